import { expect, test } from 'vitest';
import { bogATen } from '../../../games/bog-a-ten/rules';
import { readState } from '../../../games/bog-a-ten/rules/migrate';
import { chart } from './survey';
import { entrant, lagoon } from './table';

const only = (object, keys) => object && Object.fromEntries(keys.split(' ').map((key) => [key, object[key]]));

const crewKeys =
  'name colour player cards mark status wish startedOn at place men integrity tokens idol searches stonesPassed course boundFor met closed done';
const fightKeys = 'seat shooters knives foes aim cards fired';

/** A Classic state with just the fields that version 1 stored. */
const versionOne = (state, cards = state.dealt.place) => ({
  ...only(state, 'turn phase holding bogATen timeCalled straws balls'),
  crews: state.crews.map((crew) => only(crew, crewKeys)),
  fight: only(state.fight, fightKeys),
  lastFight: only(state.lastFight, fightKeys),
  shoe: only(state.shoe, 'turned seen spent'),
  dealt: { cards, lots: state.dealt.lots },
});

test.each([
  ['at the start', () => lagoon({ crews: 3 })],
  ['in a chain', () => lagoon({ cards: 'dealt' }).withCrewIn('beach').turns('Q J 2')],
  ['in a fight', () => lagoon().withCrewIn('island').turns('K 10').aims(0, 0, 1, 2).turns('2')],
  ['after a fight', () => lagoon().allStay().turns('K 5 2 2 2 2 J')],
  ['with a crew wiped out', () => lagoon({ crews: 2 }).having({ men: 1 }).allStay().turns('K 5 K 5 2 J')],
  ['with Bog-A-Ten awake', () => lagoon({ lots: 'dealt', crews: 2 }).allStay().turns('A♠').draws(1)],
  ['on the stones', () => lagoon().inTemple().draws('red')],
  ['at the end', () => lagoon().umpire('call-time')],
])('a version 1 state %s is read as the same moment of the game', (_, play) => {
  const { state } = play();
  expect(readState(versionOne(state), 1)).toEqual(state);
});

test.each([
  [77, 0, 77],
  [78, 1, 0],
  [200, 2, 44],
])('%i cards dealt under version 1 are shuffle %i, place %i', (cards, shuffle, place) => {
  expect(readState(versionOne(lagoon().state, cards), 1).dealt).toEqual({
    shuffle,
    place,
    jokers: 0,
    lots: 0,
  });
});

test('a damaged version 1 state, or one stored under the wrong version, is not read', () => {
  const { state } = lagoon();
  expect(() => readState({ ...versionOne(state), crews: [{}] }, 1)).toThrow();
  expect(() => readState(versionOne(state), 2)).toThrow();
  expect(() => readState(state, 1)).toThrow();
});

test('a version 1 set-up has no house rules, and the newer options off', () => {
  const setup = bogATen.setUp({ crews: [entrant(0)] });
  const options = only(
    setup.options,
    'swimming sharksAttackLaunches aimAfterCards elimination islandsPerCrew stonesPerTurn',
  );
  expect(bogATen.migrate.setup({ ...only(setup, 'crews straws balls'), options, chart }, 1)).toEqual(setup);
});
