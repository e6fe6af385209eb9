import type { Challenge, ChallengeResult } from '../../../engine/challenge';
import type { Player, Source } from '../../../engine/game';
import { count } from '../../../engine/words';
import type { Derby } from '.';
import { scoresOf, winnerOf } from './jam/jam';
import { shippedTeams } from './setup';
import type { State } from './state';

const lastJams = (jams: 1 | 2, player: Player, teams: [number, number]) => (cards: Source) => ({
  sides: [
    { team: shippedTeams[teams[0]], cards },
    { team: shippedTeams[teams[1]], player, cards: 'dealt' },
  ],
  options: { halfLength: { jams } },
  firstHalf: 2,
});

const scores = (...both: number[]) => both.map((score, seat) => ({ do: 'set-score', seat, score }));

const winBy =
  (least: number) =>
  (state: State): ChallengeResult | null => {
    const [ours, theirs] = scoresOf(state);
    const score = ours - theirs;
    return winnerOf(state) === 0 && score >= least
      ? { score, words: `Won by ${count(score, 'point')}` }
      : null;
  };

const rout = { id: 'derby/rout', margin: 10 };

/** The least margin that meets a challenge. Any win does where there is none. */
export const marginFor = (challenge?: string): number => (challenge === rout.id ? rout.margin : 1);

const allows = ['stopping'];

export const challenges: Challenge<Derby>[] = [
  {
    id: rout.id,
    name: 'Run up the score',
    about: 'Two jams against a novice coach. Win by ten points or more.',
    choices: lastJams(2, 'novice', [1, 0]),
    opening: [],
    allows,
    resultOf: winBy(rout.margin),
  },
  {
    id: 'derby/comeback',
    name: 'Four down',
    about: 'It is the last jam, and you are four points down to a club coach. Win the bout.',
    choices: lastJams(1, 'club', [0, 1]),
    opening: scores(27, 31),
    allows,
    resultOf: winBy(1),
  },
  {
    id: 'derby/hold-on',
    name: 'Hold on',
    about: 'You lead the expert by three points, with two jams to go. Still be ahead at the whistle.',
    choices: lastJams(2, 'expert', [2, 3]),
    opening: scores(24, 21),
    allows,
    resultOf: winBy(1),
  },
];
