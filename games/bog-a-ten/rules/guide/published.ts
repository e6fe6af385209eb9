import {
  accept,
  answer,
  cardNamed,
  cards,
  type ScriptStep,
  type ExtraGuide,
  lots,
} from '../../../../engine/guide';
import { withFormerStarts } from '../lagoons/designed';
import { presets } from '../options';
import { setupSchema } from '../setup';

const headFor = (island: number | 'temple') => ({ goal: { to: 'island', island }, via: [] });
const boneCay = 4;

/** A turn for each card, in which the crew goes on as proposed and meets nothing. */
const quietTurns = (names: string): ScriptStep[] => cards(names).flatMap((card) => [accept, card]);

/** A whole voyage by the published rules. It was the only guide of earlier releases, whose stored games follow it. */
export const publishedVoyage: ExtraGuide = {
  name: 'a voyage by the published rules',
  isFor: (setup) => setupSchema.safeParse(setup).data?.options.fullSteam === false,
  unasked: ['9/0/move'],
  choices: {
    crews: [{ name: 'Red', colour: 'red', cards: 'real' }],
    options: presets['short-evening'].options,
    lagoon: { chart: withFormerStarts('lost-lagoon') },
    straws: 'real',
    balls: 'real',
  },
  opening: [],
  lessons: [
    {
      say: 'Fetch an idol from the temple and get it out through the exit. The temple is full of traps, so first sail to Bone Cay, island 5, for tokens.',
      spot: 'board',
      steps: [answer({ move: 'sail', ...headFor(boneCay) }, '5', 'Enter')],
    },
    {
      say: 'After each move you turn a card to see what finds you. Today the guide turns them: just type the rank.',
      spot: 'prompt',
      steps: cards('4C'),
    },
    {
      say: 'Nothing: number cards are quiet. Turncard always proposes a move, and now it is to keep your course.',
      spot: 'prompt',
      steps: [accept],
    },
    {
      say: 'Ashore. A jack or higher means trouble, and for an ace the suit matters too.',
      spot: 'prompt',
      steps: cards('AH'),
    },
    {
      slip: {
        card: cardNamed('JD'),
        before:
          'A Tyrannosaur! You keep turning until a card is quiet. But first make a mistake, on purpose.',
        after: 'That brought Pteranodons as well. No matter: any card can be taken back.',
      },
      say: 'One monster is plenty. The real card is a quiet one.',
      spot: 'cards',
      steps: cards('5S'),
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
    { say: 'A miss, and it leaves. Now climb the island.', spot: 'board', steps: [accept] },
    {
      say: 'If the first card is quiet, the second is your search. Its colour matters, so type its suit too.',
      spot: 'prompt',
      steps: cards('7C AD'),
    },
    {
      say: 'A red ace: three red tokens. The guide will search again, and put to sea for the temple.',
      spot: 'seats',
      steps: [],
      then: [
        ...quietTurns('2H'),
        ...cards('AC'),
        answer({ move: 'descend', then: headFor('temple') }),
        ...cards('8S'),
        accept,
      ],
    },
    { say: 'Three black tokens too. Deep water, and all is very still…', spot: 'board', steps: cards('AS') },
    {
      say: 'The ace of spades wakes Bog-A-Ten! A ball from the bag says how many tentacles rise.',
      spot: 'board',
      steps: lots('2'),
    },
    { say: 'With more than one foe, you aim first. Take the aim proposed.', spot: 'board', steps: [accept] },
    { say: 'Each tentacle has 10 hits. Fire!', spot: 'board', steps: cards('9H 6C QD 8D') },
    {
      say: 'Both sink from sight. The guide will sail you to the temple.',
      spot: 'board',
      steps: [],
      then: quietTurns('9C'),
    },
    {
      say: 'Ten stones lead in and out, five a turn in this short game. Go in.',
      spot: 'board',
      steps: [accept],
    },
    {
      say: 'Draw a straw on each stone. Clear is safe. Red or black takes a token of that colour, or else a man.',
      spot: 'seats',
      steps: lots('red clear black red red'),
    },
    {
      say: 'The idol is yours! The guide will draw the last five straws, and run for the exit.',
      spot: 'seats',
      steps: [],
      then: [...lots('black clear red black clear'), ...quietTurns('6H 7D 2C 9S 8H 5C')],
    },
    { say: 'One trap cost you a man, but the exit is in reach. Go!', spot: 'board', steps: [accept] },
  ],
  closing: 'Out with the idol! That is the whole game. With more crews, the first one out wins.',
};
