import type { Challenge, ChallengeResult } from '../../../engine/challenge';
import type { Player } from '../../../engine/game';
import { count } from '../../../engine/words';
import type { Derby } from '.';
import { scoresOf, winnerOf } from './jam/jam';
import { type PresetId, presets } from './presets';
import { shippedTeams } from './setup';
import type { State } from './state';

/** The last jams of a bout. Best results are stored under its id, so its terms never change. */
interface Ending extends Pick<Challenge, 'id' | 'name' | 'about' | 'retired'> {
  preset: PresetId;
  jams: 1 | 2;
  against: Player;
  /** The person's comes first, in both of these. The teams are places among the shipped ones. */
  teams: [number, number];
  scores?: [number, number];
  /** The least margin that meets it, if any win will not do. */
  margin?: number;
}

const endings: Ending[] = [
  {
    id: 'derby/first-whistle',
    name: 'First whistle',
    about: 'One jam against a novice coach, and you are a point behind. Win the bout.',
    ...{ preset: 'rookie', jams: 1, against: 'novice', teams: [0, 1], scores: [11, 12] },
  },
  {
    id: 'derby/clear-water',
    name: 'Clear water',
    about: 'Two jams against a novice coach. Win by five points or more.',
    ...{ preset: 'club-night', jams: 2, against: 'novice', teams: [1, 0], margin: 5 },
  },
  {
    id: 'derby/last-gasp',
    name: 'Last gasp',
    about: 'It is the last jam, and you are three points down to a club coach. Win the bout.',
    ...{ preset: 'club-night', jams: 1, against: 'club', teams: [0, 1], scores: [17, 20] },
  },
  {
    id: 'derby/shut-the-door',
    name: 'Shut the door',
    about: 'You lead the expert by one point, with two jams to go. Still be ahead at the whistle.',
    ...{ preset: 'club-night', jams: 2, against: 'expert', teams: [2, 3], scores: [16, 15] },
  },
  {
    id: 'derby/long-way-back',
    name: 'A long way back',
    about: 'You are four points down to a club coach, with two jams to go. Win the bout.',
    ...{ preset: 'club-night', jams: 2, against: 'club', teams: [1, 3], scores: [14, 18] },
  },
  {
    id: 'derby/comeback',
    name: 'Four down',
    about: 'It is the last jam, and you are four points down to a club coach. Win the bout.',
    ...{ preset: 'full', jams: 1, against: 'club', teams: [0, 1], scores: [27, 31] },
  },
  {
    id: 'derby/rout',
    name: 'Run up the score',
    about: 'Two jams against a novice coach. Win by ten points or more.',
    ...{ preset: 'full', jams: 2, against: 'novice', teams: [1, 0], margin: 10, retired: true },
  },
  {
    id: 'derby/hold-on',
    name: 'Hold on',
    about: 'You lead the expert by three points, with two jams to go. Still be ahead at the whistle.',
    ...{ preset: 'full', jams: 2, against: 'expert', teams: [2, 3], scores: [24, 21], retired: true },
  },
];

/** The least margin that meets a challenge. Any win does where there is none. */
export const marginFor = (challenge?: string): number =>
  endings.find(({ id }) => id === challenge)?.margin ?? 1;

function winBy(least: number, state: State): ChallengeResult | null {
  const [ours, theirs] = scoresOf(state);
  const score = ours - theirs;
  return winnerOf(state) === 0 && score >= least ? { score, words: `Won by ${count(score, 'point')}` } : null;
}

export const challenges = endings.map(
  ({ id, name, about, retired, preset, jams, against, teams, scores }): Challenge<Derby> => ({
    ...{ id, name, retired },
    about: `${presets[preset].name}. ${about}`,
    choices: (cards) => ({
      sides: [
        { team: shippedTeams[teams[0]], cards },
        { team: shippedTeams[teams[1]], player: against, cards: 'dealt' },
      ],
      options: { preset, halfLength: { jams } },
      firstHalf: 2,
    }),
    opening: scores?.map((score, seat) => ({ do: 'set-score', seat, score })) ?? [],
    allows: ['stopping'],
    resultOf: (state) => winBy(marginFor(id), state),
  }),
);
