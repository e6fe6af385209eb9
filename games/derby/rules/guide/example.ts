import { accept, answer, cards, command, type ExtraGuide, lots } from '../../../../engine/guide';
import { presetOf } from '../presets';
import { setupSchema, shippedTeams } from '../setup';
import { route, scores, thrust } from './steps';

const letBy = lots('none');

const toTheBlock = [
  ...[...cards('3H 7H 3C'), route('5 5 5 5 4 4 4')],
  ...[...cards('2H'), route('2 1 1')],
  ...[...cards('7S 6C 5D'), route('3 3 3 3 3 4 4')],
  ...[...cards('4H'), route('4 4 4 3 4 5'), ...letBy],
  ...[...cards('8C 5S 3D'), route('2 2 2 2 2 3 3 3')],
];

const toRoundTwo = [
  route('3'),
  ...[...cards('2D'), route('5 5 5 4 4')],
  ...[...cards('9D 8D 5C'), route('4 5 6 6 6 6 6 6 6'), ...letBy],
  ...[...cards('4C'), route('4 4 4 4 4 4 3 3'), ...letBy],
  ...cards('2D 4D'),
];

const toTheEnd = [
  ...[thrust(2), ...cards('AC'), route('3 3 3 4')],
  ...[...cards('7D 7C 5S'), route('2 2 2 2 1 1 1 1 1')],
  ...[...cards('3H'), route('3 2 1 1 1 1 1 1')],
];

/**
 * Michael Wenman's published example. The skaters, cards and distances are his, and the lanes and the score are ours.
 * Guided games stored before there were presets follow these same inputs, so they must not change.
 */
export const example: ExtraGuide = {
  name: 'the author’s example',
  isFor: (setup) => !presetOf(setupSchema.parse(setup)).setSkaters,
  choices: {
    sides: [{ team: shippedTeams[0] }, { team: shippedTeams[1] }],
    options: { preset: 'full', halfLength: { jams: 1 } },
    firstHalf: 2,
  },
  opening: [
    ...scores(27, 30),
    ...[0, 1].map((seat) => command({ do: 'orders', seat, block: 'always', whip: 'never' })),
    ...[0, 1].map(() => answer({ skaters: [0, 1, 2, 3, 4], trained: null })),
  ],
  lessons: [
    {
      say: 'This is the author’s published example, by the Full rules. The skaters, cards and distances are his. The lanes and the score are ours.',
      spot: 'seats',
      steps: [accept],
    },
    {
      say: 'The front skaters go first. Two are level, so both show their speed cards: type each rank.',
      spot: 'board',
      steps: cards('4S 6D'),
    },
    {
      say: 'Annie’s 6 is higher, and gives her 6 steps. Her strategy card says how often she can change lane.',
      spot: 'prompt',
      steps: cards('5C'),
    },
    { say: 'She can end on any white cell. Turncard proposes a route.', spot: 'board', steps: [accept] },
    {
      say: 'Veronica gambles: her strategy card comes unseen from the deck.',
      spot: 'prompt',
      steps: [command({ do: 'from-deck', fromDeck: true }, '/'), ...cards('10D')],
    },
    {
      say: 'That is over her Strategy of 8, so she is confused. A still higher card keeps her steering.',
      spot: 'seats',
      steps: cards('QH'),
      then: [route('2 1 1 1')],
    },
    {
      say: 'Speed card, strategy card, route: that is every move. The guide will play the author’s next five.',
      spot: 'log',
      steps: [],
      then: toTheBlock,
    },
    {
      say: 'Yvonne passes close to Candy, who blocks with one card. Yvonne guards with two. Here suits matter.',
      spot: 'prompt',
      steps: cards('10S 10H JS'),
    },
    {
      say: 'A spade met a spade, so she dodged. The guide will finish the round.',
      spot: 'board',
      steps: [],
      then: toRoundTwo,
    },
    {
      say: 'Thrust multiplies the speed card. Give Belle a second token, and her 4 is worth 8 steps.',
      spot: 'prompt',
      steps: [thrust(2, '+'), ...cards('4C')],
      then: [route('4 4 3 2 2 2 2 2 2')],
    },
    {
      say: 'A red mark gave her a ninth. The guide will play the author’s last three moves.',
      spot: 'board',
      steps: [],
      then: toTheEnd,
    },
  ],
  closing:
    'The guide goes no further than the author’s example, which stops before anyone scores. With two decks you can play this jam out alone.',
};
