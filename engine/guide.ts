import { anySuit, type Card, fullDeck, isWithin, cardSchema } from './cards';
import { type Drawn, needFor } from './chance';
import type { Question, Referee } from './game';
import { same } from './json';
import { applyInput, type Input } from './position';
import { isRefusal, assertDefined } from './refusal';

/** The part of the Console that a lesson speaks of. */
export type Spot = 'board' | 'prompt' | 'cards' | 'seats' | 'log';

/** One input of a script. `keys` make it on the Console. Those of a card or a lot follow from its question. */
export type Deed =
  | { is: 'drawn'; drawn: Drawn }
  | { is: 'proposal' }
  | { is: 'answer' | 'command'; value: unknown; keys: string[] };

export interface Lesson {
  /** What is happening and why. It must hold until the last of the learner's deeds. */
  say: string;
  spot: Spot;
  /** The learner's. With none, the learner only gives the word to skip ahead. */
  deeds: Deed[];
  /** What the guide then plays by itself. */
  then?: Deed[];
  /** A wrong card to type first, and take back: what is said before it, and while it stands. */
  slip?: { card: Card; before: string; after: string };
}

/** A first game, played from a script through the real rules. */
export interface Guide {
  choices: unknown;
  /** What sets the position up. */
  opening: Deed[];
  lessons: Lesson[];
  /** What is said once the game is over. */
  closing: string;
}

export const cardNamed = (name: string): Card =>
  assertDefined(
    fullDeck.find(({ rank, suits }) => rank + suits === name),
    `a card called ${name}`,
  );

/** Such as `cards('10S QH')`. */
export const cards = (names: string): Deed[] =>
  names.split(' ').map((name) => ({ is: 'drawn', drawn: cardNamed(name) }));
export const lots = (ids: string): Deed[] => ids.split(' ').map((lot) => ({ is: 'drawn', drawn: { lot } }));
export const accept: Deed = { is: 'proposal' };
export const answer = (value: unknown, ...keys: string[]): Deed => ({ is: 'answer', value, keys });
export const command = (value: unknown, ...keys: string[]): Deed => ({ is: 'command', value, keys });

/** A deed as the journal will have it. `lesson` is -1 in the opening, and `nth` is its place in that lesson. */
export interface Cue {
  lesson: number;
  nth: number;
  deed: Deed;
  input: Input;
}

/** A card is entered as it would be typed, with no suit where the rules need none. */
function valueOf(deed: Deed, question: Question): unknown {
  if (deed.is === 'proposal') return question.type === 'choice' ? question.proposal : undefined;
  if (deed.is !== 'drawn') return deed.value;
  const { drawn } = deed;
  const ask = question.type === 'chance' ? question.ask : null;
  const byRank = 'rank' in drawn && ask?.kind === 'card' && needFor(ask, drawn.rank) === 'rank';
  return byRank ? { ...drawn, suits: anySuit } : drawn;
}

/** Plays a script through. One that the rules refuse is a bug. */
export function rehearse(referee: Referee, { opening, lessons }: Guide): Cue[] {
  let { state } = referee.start();
  const parts = [opening, ...lessons.map(({ deeds, then = [] }) => [...deeds, ...then])];
  return parts.flatMap((deeds, part) =>
    deeds.map((deed, nth) => {
      const question = assertDefined(referee.questions(state)[0], 'a question for the guide');
      const input: Input = {
        kind: deed.is === 'command' ? 'command' : 'answer',
        key: question.key,
        chapter: referee.chapter(state),
        value: valueOf(deed, question),
      };
      const step = applyInput(referee, state, input);
      if (isRefusal(step)) throw new Error(`Lesson ${part} was refused at ${question.key}: ${step.refused}`);
      ({ state } = step);
      return { lesson: part - 1, nth, deed, input };
    }),
  );
}

/** "Red" and "diamonds" are both true of the 7♦. */
export function isTypedAs(card: Card, value: unknown): boolean {
  const typed = cardSchema.safeParse(value).data;
  return typed?.rank === card.rank && isWithin(card.suits, typed.suits);
}

export function follows({ deed, input }: Cue, given: Input): boolean {
  if (given.kind !== input.kind || given.key !== input.key) return false;
  return deed.is === 'drawn' && 'rank' in deed.drawn
    ? isTypedAs(deed.drawn, given.value)
    : same(given.value, input.value);
}
