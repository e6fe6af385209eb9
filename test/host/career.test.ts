import { expect, test } from 'vitest';
import { optionsOf } from '../../engine/interlude';
import { leagues } from '../../games/derby/rules/league';
import { shippedTeams } from '../../games/derby/rules/setup';
import { Laptop } from './laptop';

const terms = { league: 'minor', legs: 2, options: { preset: 'club-night', halfLength: { jams: 2 } } };

const coachedBy = (player) => (roster) =>
  roster.map(({ id, entry }) => ({ id, entry: { ...entry, player } }));

/** Two laptops with a career of two people's teams, whose first bout bots have played for them. */
async function afterOneBout() {
  const a = await Laptop.open();
  const entries = shippedTeams.slice(0, 2).map((team) => ({ team, player: 'novice', cards: 'dealt' }));
  const choices = { terms, entries, career: { seed: 'one' } };
  a.id = (await a.ask('begin-campaign', { kind: 'derby', name: 'Tuesdays', choices })).id;
  await a.ask('simulate-fixture', { campaign: a.id, choices: leagues.next(await a.books()), seed: 'one' });
  await a.revisesLeague({}, coachedBy('person'));
  const b = await Laptop.open(a.id);
  await b.takes(a);
  return [a, b];
}

async function presses(laptop, member, start) {
  const week = leagues.interludes(await laptop.books()).find((each) => each.member === member);
  await laptop.amends(optionsOf(week).find(({ id }) => id.startsWith(start)).amendment);
}

const chosenOn = async (laptop) =>
  (await laptop.books()).plan.career.choices.map(({ member, act }) => `${member} ${act.kind}`);

test("two laptops' choices are joined, survive a restart, and can be taken back on either", async () => {
  const [a, b] = await afterOneBout();
  await presses(a, 0, 'sign');
  await presses(b, 1, 'scout');
  expect((await a.takes(b)).result).toBe('merged');
  await a.club.restart();
  expect(await chosenOn(a)).toEqual(['0 sign', '1 scout']);

  await b.takes(a);
  await presses(b, 0, 'sign');
  await a.takes(b);
  expect(await chosenOn(a)).toEqual(['1 scout']);

  const fresh = await Laptop.open(a.id);
  await fresh.takes(a);
  const [here, there] = [await a.books(), await fresh.books()];
  expect(leagues.interludes(there)).toEqual(leagues.interludes(here));
  expect(leagues.story(there, 1)).toEqual(leagues.story(here, 1));
});

test('a team that chose differently on two laptops is asked about, and keeps one choice', async () => {
  const [a, b] = await afterOneBout();
  await presses(a, 0, 'train');
  await presses(b, 0, 'scout');
  expect((await a.takes(b)).conflicts).toMatchObject([
    { about: 'East Side Eagles, in week 2 of season 1, first choice', file: 'They scouted the opposition' },
  ]);
  await a.settles(b, 'file');
  expect(await chosenOn(a)).toEqual(['0 scout']);
});
