import { expect, test } from 'vitest';
import { seasonOf } from '../../games/derby/rules/league/table';
import { notesInBout } from '../../games/derby/ui/career/notes';
import { rivalriesOf } from '../../games/derby/ui/career/rivals';
import { inSpotlight } from '../../games/derby/ui/career/spotlight';
import { missingFor, tilesOf } from '../../games/derby/ui/career/squad-view';
import { setSheetsIn } from '../../games/derby/ui/league/set-sheets';
import { amongPeople, Career, eagles, furies, harpies } from '../rules/derby/career-books';

const ebola = 'Ebola Effie';
const hurtBy = (rank, career = new Career()) =>
  career.skates(eagles, furies, '5-10', { [ebola]: { points: 4, hurt: ['speed', rank, 'Dot Weld'] } });

test('a tile has her figures for the next bout, and says which are up or down', () => {
  const career = new Career().skates(eagles, furies, '10-5', { [ebola]: { points: 10 } });
  career.presses(eagles, `grow/${ebola}/strategy`);
  const tile = tilesOf(career.squad(eagles)).find(({ name }) => name === ebola);
  expect(tile).toMatchObject({ position: 'jammer', experience: 0, price: 8, deeds: '10 points in 1 bout' });
  expect(tile.figures.map(({ isUp, isDown }) => (isDown ? 'down' : isUp ? 'up' : ''))).toEqual([
    '',
    'down',
    'up',
    'down',
  ]);
  expect(tile.figures[1].value).toBe(career.her(eagles, ebola).sheet.speed - 1);
});

test('a fixture names who is out, until a rest makes her fit', () => {
  const career = hurtBy('K');
  const { clubs } = career.plan.seasons[0];
  const missing = () => missingFor(career, seasonOf(career), clubs[eagles], clubs[harpies]);
  expect(missing()).toEqual([ebola]);
  career.presses(eagles, 'rest');
  expect(missing()).toEqual([]);
});

test('a rivalry is told from the side of the team that is shown', () => {
  const career = hurtBy('Q');
  const against = (own, other) =>
    rivalriesOf(career, career.squad(own)).find(({ club }) => club.id === other);
  expect(against(eagles, furies)).toMatchObject({
    results: [{ is: 'Lost', score: '5–10' }],
    grudges: [`${ebola} has a score to settle with Dot Weld.`],
  });
  expect(against(furies, eagles)).toMatchObject({
    standing: '1 win in 1',
    results: [{ is: 'Won', score: '10–5' }],
    grudges: [],
  });
  expect(against(eagles, harpies).standing).toBe('Yet to meet');
});

test('a line-up says what a skater is carrying', () => {
  const { setup, seat, team } = hurtBy('Q').sideOf(eagles, harpies);
  const member = team.skaters.findIndex(({ name }) => name === ebola);
  expect(notesInBout(setup, seat, member)).toContain('Hurt: −1 Speed for 2 weeks');
  expect(notesInBout({}, seat, member)).toEqual([]);
});

test('only the sheets that have played in a career are set', () => {
  expect(setSheetsIn(hurtBy('Q'))).toEqual([eagles, furies]);
  expect(setSheetsIn(hurtBy('Q', new Career({ ...amongPeople(), career: undefined })))).toEqual([]);
});

test('news takes the spotlight, and keeps it until it is stale or there is more', () => {
  const [record, grudge] = [
    { text: 'A record', reached: true },
    { text: 'A grudge', reached: false },
  ];
  expect(inSpotlight([record, grudge], [grudge], grudge)).toBe(record);
  expect(inSpotlight([record, grudge], [record], record)).toBe(grudge);
  expect(inSpotlight([record, grudge], [record, grudge], record)).toBe(record);
  expect(inSpotlight([], [record], record)).toBeNull();
});
