import { accept, answer, cards, type Guide, type ScriptStep } from '../../../../engine/guide';
import { shippedTeams } from '../setup';
import { example } from './example';
import { route, scores, thrust } from './steps';

/** A skater's thrust, and then her speed card and her strategy card. */
const plays = (tokens: number, names: string): ScriptStep[] => [thrust(tokens), ...cards(names)];

/** A whole activation. With no lanes, she takes the route that is proposed. */
const skates = (tokens: number, names: string, lanes?: string): ScriptStep[] => [
  ...plays(tokens, names),
  lanes ? route(lanes) : accept,
];

/** In round 1 everyone is level with an opponent, so each pair plays its cards, the inner first, before either moves. */
const blockersSetOff = [
  ...[...plays(1, '4C 9H'), ...plays(1, '6S JD'), route('5 5 5 5 5 5'), route('2 2 2 2')],
  ...[...plays(1, '3D QC'), ...plays(1, '2H 10S'), route('2 1 1'), route('5 5')],
  ...[...plays(1, 'AC 7D'), ...plays(1, '2S 9C'), route('5 5'), route('1')],
  ...plays(1, '3S JH'),
];

const frontOfRoundTwo = [
  ...skates(2, '4D 8C', '4 3 3 3 3 3 3 3'),
  ...skates(2, '3C 10D', '5 5 5 5 5 5'),
  ...skates(2, '3H QS', '4 5 5 5 5 5'),
  ...skates(2, '3D 9S', '3 3 3 3 3 3'),
];

const restOfRoundTwo = [
  ...skates(2, '2C JS', '1 1 1 1'),
  ...skates(2, '2D 7S', '5 5 5 5'),
  ...skates(2, '2H QH', '5 5 5 5'),
  ...skates(2, 'AD 8D', '1 1'),
  ...skates(2, '5S 9D', '2 2 2 2 2 2 2 2 2 2'),
];

const frontOfRoundThree = [...skates(2, '4S JC'), ...skates(2, 'AH 7C', '3 3')];

const toTheirLastRun = [
  ...skates(2, '2S QD', '6 6 6 6'),
  ...skates(2, 'AC 10C', '2 1'),
  ...skates(2, '8H 4H'),
];

const toTheWhistle = ['3S 9H', '4C JD', '5H KC', '6C QC'].flatMap((names) => skates(2, names));

/** One jam by the Rookie rules (D40 to D44). */
export const guide: Guide = {
  choices: {
    sides: [{ team: shippedTeams[0] }, { team: shippedTeams[1] }],
    options: { preset: 'rookie', halfLength: { jams: 1 } },
    firstHalf: 2,
  },
  opening: scores(20, 21),
  lessons: [
    {
      say: 'Last jam, and your Eagles are a point down. Your jammer, the star, scores for each blocker of theirs whom she passes. Line up with your pivot in front.',
      spot: 'seats',
      steps: [accept],
      then: [answer({ pivotAt: 0 })],
    },
    {
      say: 'These are the author’s Rookie rules: one deck, ten cards each, and one face down on every skater. Today the guide deals.',
      spot: 'board',
      steps: [accept],
      then: plays(1, '4H 2D'),
    },
    {
      say: 'Annie turns up a 3, and you add a 6 from your hand. One is her speed and one steers, and you choose which. Make the 6 her speed: type it first.',
      spot: 'prompt',
      steps: cards('6D 3C'),
    },
    {
      say: 'She is level with Veronica, whose speed card is a 4, so your 6 wins the tie. That is 6 steps and up to 3 lane changes. Take the route shown.',
      spot: 'board',
      steps: [accept],
      then: [route('3 3 3 3')],
    },
    {
      say: 'Two cards and a route: that is every move, from the front of the field to the back. The guide will move the other blockers.',
      spot: 'log',
      steps: [],
      then: blockersSetOff,
    },
    {
      say: 'Now your jammer, Ebola. She turns up a 5, and you add an 8. She needs distance, so the 8 is her speed.',
      spot: 'prompt',
      steps: cards('8S 5D'),
    },
    {
      say: 'An opponent can block her from one or two lanes away, so this route swings wide of them. Go!',
      spot: 'board',
      steps: [accept],
    },
    {
      say: 'Two blockers passed, two points, and you lead! The guide will play on to her next move.',
      spot: 'seats',
      steps: [],
      then: [route('3 3 3'), ...frontOfRoundTwo],
    },
    {
      say: 'She takes a second thrust token, which doubles her steps. A king counts only as her Speed of 8, but that is still 16 steps.',
      spot: 'prompt',
      steps: cards('KH 6H'),
    },
    { say: 'This time there is no way round. Skate at them!', spot: 'board', steps: [accept] },
    {
      say: 'They block with a 10, and you guard with a 5. A block is played on the blocker’s Strength, and a guard on the jammer’s poise.',
      spot: 'prompt',
      steps: cards('10H 5C'),
    },
    {
      say: 'Your 5 wins! It is within her poise of 7, and the 10 is over the blocker’s Strength. A card within beats a card over. Skate on.',
      spot: 'board',
      steps: [accept],
    },
    {
      say: 'Two more points. But their jammer, Zsa Zsa, has still to move. The guide will play into the last round.',
      spot: 'seats',
      steps: [],
      then: [...restOfRoundTwo, ...frontOfRoundThree],
    },
    {
      say: 'They are a point behind, and a 5 is too slow for Belle to outrun Zsa Zsa. Drop her thrust to 1, so that she stops level with Annie.',
      spot: 'prompt',
      steps: [thrust(1, '-'), ...cards('5D AS')],
    },
    { say: 'Side by side, the two of them cover all six lanes.', spot: 'board', steps: [accept] },
    {
      say: 'If Zsa Zsa gets past your wall, the Warriors win. Here she comes!',
      spot: 'board',
      steps: [],
      then: toTheirLastRun,
    },
    {
      say: 'Block with a 6, which is within any blocker’s Strength. Then see how she guards.',
      spot: 'prompt',
      steps: cards('6S 4D'),
    },
    {
      say: 'Both cards are within, so the higher wins. She is stopped dead! The guide will skate the rest to the whistle.',
      spot: 'board',
      steps: [],
      then: toTheWhistle,
    },
  ],
  closing:
    'You win by a point! Next, try Club night: one card moves all four of your blockers, and its suit is their formation. The rule book has it on one page.',
  extra: example,
};
