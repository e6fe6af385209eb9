import {
  accept,
  answer,
  cardNamed,
  cards,
  type Guide,
  lots,
  type ScriptStep,
} from '../../../../engine/guide';
import { skipTheCards } from '../chances';
import { fullSteam } from '../gambles/hurry';
import { usualPreset } from '../options';
import { publishedVoyage } from './published';

const headFor = (island: number | 'temple') => ({ goal: { to: 'island', island }, via: [] });
const screechRock = 2;

/** What the guide plays by itself is given outright, so that a stored game does not depend on what is proposed. */
const keep = answer({ move: 'keep' }, 'Enter');
const quietTurns = (names: string): ScriptStep[] => cards(names).flatMap((card) => [keep, card]);

export const guide: Guide = {
  choices: {
    crews: [{ name: 'Red', colour: 'red', cards: 'real' }],
    options: usualPreset.options,
    straws: 'real',
    balls: 'real',
  },
  opening: [],
  lessons: [
    {
      say: 'Fetch an idol from the temple and get it out through the exit. The temple is full of traps, so first sail to Screech Rock, island 3, for tokens.',
      spot: 'board',
      steps: [answer({ move: 'sail', ...headFor(screechRock) }, '3', 'Enter')],
    },
    {
      say: 'After each move you turn a card to see what finds you. Today the guide turns them: just type the rank.',
      spot: 'prompt',
      steps: cards('4C'),
    },
    {
      say: 'Nothing: number cards are quiet. Turncard always proposes a move, and now it is to climb the island.',
      spot: 'prompt',
      steps: [accept],
    },
    {
      say: 'If the first card is quiet, the second is your search. Its colour matters, so type its suit too.',
      spot: 'prompt',
      steps: cards('7C 3D'),
    },
    {
      say: 'One red token. You may dig deeper: a higher card finds more, and any other loses this turn’s finds. A 3 is easy to beat, so dig.',
      spot: 'prompt',
      steps: [answer(true, 'Y'), ...cards('KC')],
    },
    {
      say: 'A king: two black tokens. Stay for a second search. A jack or higher means trouble, and you keep turning until a card is quiet.',
      spot: 'prompt',
      steps: [accept, ...cards('KH')],
    },
    {
      slip: {
        card: cardNamed('JD'),
        before: 'Velociraptors! Before you turn the next card, make a mistake, on purpose.',
        after: 'That brought Pteranodons as well. No matter: any card can be taken back.',
      },
      say: 'The real card is a quiet one, and it says how many there are.',
      spot: 'cards',
      steps: cards('9S'),
    },
    {
      say: 'Three of them. You can fight, flee, or throw a token as bait. Only bait saves your search, so throw the red one.',
      spot: 'prompt',
      steps: [answer('red', 'R', 'Enter'), ...cards('AD')],
    },
    {
      say: 'A red ace: three red tokens. The guide will take you back down to the beach.',
      spot: 'seats',
      steps: [],
      then: [answer({ move: 'descend', then: headFor('temple') }), ...cards('AH 5S')],
    },
    {
      say: 'A Tyrannosaur! To flee is safe, but undoes your move. This time, stand and fight.',
      spot: 'prompt',
      steps: [answer('fight', 'F')],
    },
    {
      say: 'You shoot first, a card for each man. The hero adds 6 and the others 4, and the total must beat its 48 hits.',
      spot: 'board',
      steps: cards('8H 7S 9D 6H'),
    },
    {
      say: 'Equal is not enough, so it strikes back. A jack or higher would kill a man.',
      spot: 'board',
      steps: cards('3S'),
    },
    {
      say: 'A miss, and it leaves. Now put to sea for the temple, over deep water, where all is very still…',
      spot: 'board',
      steps: [accept, ...cards('AS')],
    },
    {
      say: 'The ace of spades wakes Bog-A-Ten! Nobody can flee from it. A ball from the bag says how many tentacles rise.',
      spot: 'board',
      steps: lots('2'),
    },
    {
      say: 'With more than one foe, you aim first. Take the aim proposed. Two men to a tentacle cannot miss, so then skip the cards.',
      spot: 'board',
      steps: [accept, answer({ lot: skipTheCards.id }, skipTheCards.key)],
    },
    {
      say: 'Both sink from sight. The guide will sail you to the temple.',
      spot: 'board',
      steps: [],
      then: quietTurns('9C'),
    },
    {
      say: 'Ten stones lead in and out. You can creep over one a turn, or run over two for one extra straw. Run!',
      spot: 'prompt',
      steps: [answer({ move: 'climb', island: 'temple', hurry: true }, 'F', 'Enter')],
    },
    {
      say: 'Draw a straw on each stone. Clear is safe. Red or black takes a token of that colour, or else a man.',
      spot: 'seats',
      steps: lots('red clear black'),
    },
    {
      say: 'Few tokens are left, so the guide will creep the rest of the way, and take you down to your launch.',
      spot: 'seats',
      steps: [],
      then: [
        ...lots('clear red black red clear black clear').flatMap((straw) => [keep, straw]),
        ...lots('clear'),
        answer({ move: 'descend', then: { goal: { to: 'exit' }, via: [] } }),
        ...cards('6H'),
      ],
    },
    {
      say: `The idol is yours, for the loss of one man. Full steam goes ${fullSteam.further} further, but a card of ${fullSteam.burstsOn} or less then bursts a pipe. Risk it!`,
      spot: 'prompt',
      steps: [answer({ move: 'keep', hurry: true }, 'F', 'Enter'), ...cards('2C')],
    },
    {
      say: 'Bang! A damaged launch is slower. The guide will nurse it towards the exit.',
      spot: 'seats',
      steps: [],
      then: quietTurns('9S 8H'),
    },
    { say: 'The exit is in reach. Go!', spot: 'board', steps: [accept] },
  ],
  closing:
    'Out with the idol! With more crews, all choose their moves at once and the first one out wins. Each has a joker, to send a creature after a rival, and a lost crew comes back on its last beach.',
  extra: publishedVoyage,
};
