import { expect, test } from 'vitest';
import { copy } from '../../../engine/json';
import { Loop } from '../../../engine/loop';
import { derbyBots } from '../../../games/derby/bots';
import { derby } from '../../../games/derby/rules';
import { soloCareer } from '../../../games/derby/rules/career/board';
import { rivalryInWords, whatMatters } from '../../../games/derby/rules/career/matters';
import { recordsOf } from '../../../games/derby/rules/career/records';
import { cardOf } from '../../../games/derby/rules/cards/cards';
import { playOut } from '../../../host/workers/play-out';
import { amongPeople, Career, eagles, furies, harpies, terms } from './career-books';

const [ebola, dina] = ['Ebola Effie', 'Dina Might'];

/** The Eagles and the Furies have met once, and are to meet again. */
const rivals = () =>
  new Career({ ...amongPeople(), terms: { ...terms, legs: 2 } }).skates(eagles, furies, '22-15', {
    [ebola]: { points: 22 },
    [dina]: { hurt: ['speed', 'Q', 'Dot Weld'] },
    'Dot Weld': { hits: 3 },
  });

/** What matters in their next bout, with Ebola jamming on so many points. Without `points`, it is before the first jam. */
function mattersWith(points?, blockers = [], hits = 0) {
  const { setup, seat } = rivals().sideOf(eagles, furies);
  const referee = derby.referee(setup);
  const state = copy(referee.start().state);
  if (points !== undefined) {
    const skaters = [ebola, ...blockers].map((name, i) => {
      const side = setup.sides.findIndex(({ team }) => team.skaters.some((her) => her.name === name));
      const member = setup.sides[side].team.skaters.findIndex((her) => her.name === name);
      return { seat: side, member, post: i === 0 ? 4 : i };
    });
    Object.assign(state, {
      phase: 'skating',
      jam: { skaters, before: state.coaches.map(({ ledger }) => copy(ledger)) },
    });
    state.coaches[seat].ledger.forms[skaters[0].member].points = points;
    for (const { seat, member } of skaters.slice(1)) state.coaches[seat].ledger.forms[member].hits = hits;
  }
  return whatMatters({ ...referee.staticData, state })
    .filter(({ kind }) => kind !== 'farewell')
    .map(({ text }) => text);
}

test('D49: a record must be beaten, and the chronicle tells of it', () => {
  const career = rivals().skates(eagles, harpies, '22-1', {
    [dina]: { hits: 4 },
    'Fay Talitee': { points: 22 },
  });
  expect(recordsOf(career).map(({ kind, value, holder }) => [kind, value, holder])).toEqual([
    ['points', 22, ebola],
    ['hits', 4, dina],
    ['score', 22, 'the Eagles'],
  ]);
  expect(career.story.chronicle.at(-1).paragraphs.join(' ')).toContain(
    'Dina Might raised the league’s record for hits in a bout to 4, from 3 by Dot Weld.',
  );
});

test('D49: a bout says what matters as it comes within reach', () => {
  expect(mattersWith()).toEqual(['When these two last met, the Eagles won 22–15.']);
  expect(mattersWith(1)).toEqual(['2 more points and Ebola Effie has 25 in her career.']);
  expect(mattersWith(4)).toEqual(['Ebola Effie has 25 career points.']);
  expect(mattersWith(21)).toContain(
    '2 more points and Ebola Effie beats her own record of 22 for a skater’s points in a bout.',
  );
  expect(mattersWith(0, [dina], 3)).toContain(
    '1 more hit and Dina Might has the league’s record for hits in a bout. It is 3, by Dot Weld.',
  );
  expect(mattersWith(23)[0]).toBe('Ebola Effie has the league’s record for a skater’s points in a bout: 23.');
});

test('D49: a grudge gives Soul against that team alone, until she has faced them', () => {
  const career = rivals();
  expect([furies, harpies].map((team) => career.sideOf(eagles, team).sheet(dina).soul)).toEqual([7, 6]);
  expect(mattersWith(0, [dina, 'Dot Weld']).at(-1)).toMatch(/^Dina Might has not forgotten that Dot Weld/);
  expect(mattersWith(0, [dina]).join()).not.toMatch(/forgotten/);
  expect(career.skates(eagles, furies, '1-0', { [dina]: {} }).her(eagles, dina).grudges).toEqual([]);
});

test.each([
  [[0, 1], 'These two are level at 1 win each. Last time the Owls won 9–4.'],
  [[0, 0, null], 'The Owls have not beaten the Larks in 3 tries. Last time they drew 4–4.'],
  [[1, 0, 1], 'The Owls lead this rivalry by 2 wins to 1. Last time the Owls won 9–4.'],
])('a rivalry that went %j is told', (winners, words) => {
  const meetings = winners.map((winner) => ({
    winner,
    scores: [winner === 0 ? 9 : 4, winner === 1 ? 9 : 4],
  }));
  expect(rivalryInWords(['Larks', 'Owls'], meetings)).toBe(words);
});

test('Previously tells of the last bout and the next, and epilogues wait for a champion', () => {
  const career = rivals();
  const { previously, epilogues } = career.story;
  expect(previously.lastTime).toEqual([
    expect.stringMatching(/22–15.*Ebola Effie .* 22 points.*Dot Weld .* 3 hits/),
    expect.stringContaining('Dina Might was hurt by Dot Weld'),
  ]);
  expect(previously.atStake[0]).toMatch(/^Round 1: the Harpies against the Warriors/);
  expect(epilogues).toEqual([]);
  const [first] = career.finishes().story.epilogues;
  expect(first.heading).toBe('East Side Eagles');
  expect(first.paragraphs[0]).toMatch(/won 6 of their 6 .*Ebola Effie led the scoring with 22/);
});

/** The choices of the rival with a style, in a short bout against the player's team. */
function choicesOf(member) {
  const { setup, seat } = new Career(soloCareer('dealt', 'one').choices).sideOf(member, 0);
  const sides = setup.sides.with(1 - seat, { ...setup.sides[1 - seat], player: 'novice' });
  const referee = derby.referee({ ...setup, sides, options: { ...setup.options, halfLength: { jams: 2 } } });
  const bots = { ...derbyBots, summary: ({ steps }) => steps };
  const { summary } = playOut(new Loop(referee, { dealer: 'style', bots: 'style' }, bots.levels), {
    game: derby,
    bots,
  });
  return (purpose) => {
    const steps = summary.filter(({ question }) => question.seat === seat && question.for === purpose);
    expect(steps.length).toBeGreaterThan(0);
    return steps.map(({ state, entries }) => ({ state, seat, answer: entries[0].input.value }));
  };
}

test('D50: the wall-builder plays a club whenever she has one', () => {
  const isClub = (held) => cardOf(held).suits === 'C';
  for (const { state, seat, answer } of choicesOf(1)('pace'))
    expect(isClub(answer.cards[0])).toBe(state.coaches[seat].deck.hand.some(isClub));
});

test('D50: the fouler always fouls', () => {
  expect(choicesOf(2)('foul').map(({ answer }) => answer)).not.toContain(false);
});

test('D50: the speed merchant never slows, and never calls it off', () => {
  const asked = choicesOf(3);
  expect(asked('call').map(({ answer }) => answer)).not.toContain(true);
  for (const { state, answer } of asked('play'))
    expect(answer.thrust).toBeGreaterThanOrEqual(
      Math.min(3, state.jam.skaters[state.activation.skater].thrust + 1),
    );
});
