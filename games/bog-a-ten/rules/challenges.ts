import type { Challenge, ChallengeResult } from '../../../engine/challenge';
import type { Player, Source } from '../../../engine/game';
import { count } from '../../../engine/words';
import type { BogATen } from '.';
import { withFormerStarts } from './lagoons/designed';
import { presets, usualPreset } from './options';
import { rank } from './ranking';
import type { State } from './state';

const crews = (cards: Source, ...rivals: Player[]) => [
  { name: 'Red', colour: 'red', cards },
  ...rivals.map((player) => ({ name: 'Black Jack', colour: 'white', player, cards: 'dealt' })),
];

/** Out first, in as few turns as can be, and then with as many men. */
function escape(state: State): ChallengeResult | null {
  const [crew] = state.crews;
  if (crew?.status !== 'escaped' || !rank(state).winners.includes(0)) return null;
  return {
    score: crew.men / 10 - state.turn,
    words: `Out in ${count(state.turn, 'turn')}, with ${count(crew.men, 'man', 'men')}`,
  };
}

const limpHome = 'bog-a-ten/limp-home';

/** Whether a crew that starts again has failed the challenge. */
export const hasOneTry = (challenge?: string): boolean => challenge === limpHome;

/** A challenge keeps its terms, and so its start marks, since best scores are kept under its id. */
export const challenges: Challenge<BogATen>[] = [
  {
    id: limpHome,
    name: 'Limp home',
    about:
      'You have the idol, three men, a joker and a wreck of a launch. Reach the exit without starting again.',
    choices: (cards) => ({
      crews: crews(cards),
      options: { elimination: true, jokers: 2 },
      lagoon: { chart: withFormerStarts('lost-lagoon') },
    }),
    opening: [
      { do: 'place', seat: 0, at: [150, 126] },
      { do: 'override', seat: 0, set: { idol: true, men: 3, integrity: 12, jokers: 1 } },
    ],
    resultOf: (state) => (state.crews[0]?.startedOn === 1 ? escape(state) : null),
  },
  {
    id: 'bog-a-ten/stop-thief',
    name: 'Stop, thief!',
    about:
      'Black Jack is making off with an idol in a leaking launch. Catch him, take it hand to hand, and get it out.',
    choices: (cards) => ({
      crews: crews(cards, 'club'),
      options: { rivalry: true, elimination: true, stonesPerTurn: 5 },
      lagoon: { chart: withFormerStarts('lost-lagoon') },
    }),
    opening: [
      { do: 'place', seat: 0, at: [72, 84] },
      { do: 'place', seat: 1, at: [150, 126] },
      { do: 'override', seat: 1, set: { idol: true, men: 3, integrity: 13 } },
    ],
    resultOf: escape,
  },
  {
    id: 'bog-a-ten/crown',
    name: 'Race for the Crown',
    about: 'Every rule, a small lagoon and five stones a turn. Beat the expert to the exit.',
    choices: (cards) => ({
      crews: crews(cards, 'expert'),
      options: { ...presets.everything.options, stonesPerTurn: 5 },
      lagoon: { chart: withFormerStarts('small') },
    }),
    opening: [],
    resultOf: escape,
  },
  {
    id: 'bog-a-ten/temple-door',
    name: 'At the temple door',
    about:
      'Club night. Black Jack has fuller pockets and the faster launch, but yours lies nearer the exit. Creep or run, and get out first.',
    choices: (cards) => ({ crews: crews(cards, 'club'), options: usualPreset.options }),
    opening: [
      { do: 'place', seat: 0, at: [179, 92] },
      { do: 'override', seat: 0, set: { red: 3, black: 2, integrity: 22 } },
      { do: 'place', seat: 1, at: [124, 92] },
      { do: 'override', seat: 1, set: { red: 4, black: 4 } },
    ],
    resultOf: escape,
  },
  {
    id: 'bog-a-ten/late-start',
    name: 'A late start',
    about:
      'Club night. Black Jack has his idol, and is limping home from the far side of the lagoon. You have nothing yet. Dig, run and steam to beat him.',
    choices: (cards) => ({ crews: crews(cards, 'novice'), options: usualPreset.options }),
    opening: [
      { do: 'place', seat: 1, at: [20, 95] },
      { do: 'override', seat: 1, set: { idol: true, integrity: 23, jokers: 0 } },
    ],
    resultOf: escape,
  },
];
