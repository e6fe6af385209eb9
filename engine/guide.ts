import { anySuit, type Card, fullDeck, isWithin, cardSchema } from './cards';
import { type Drawn, needFor } from './chance';
import type { Question, Referee } from './game';
import { same } from './json';
import { applyInput, type Input } from './position';
import { isRefusal, assertDefined } from './refusal';

/** The part of the Console that a lesson speaks of. */
export type Spot = 'board' | 'prompt' | 'cards' | 'seats' | 'log';

/** One input of a script. `keys` make it on the Console. Those of a card or a lot follow from its question. */
export type ScriptStep =
  | { is: 'drawn'; drawn: Drawn }
  | { is: 'proposal' }
  | { is: 'answer' | 'command'; value: unknown; keys: string[] };

export interface Lesson {
  /** What is happening and why. It must stay true until the last of the learner's steps. */
  say: string;
  spot: Spot;
  /** What the learner must do. If there are none, the learner only says when to skip ahead. */
  steps: ScriptStep[];
  /** What the guide then plays by itself. */
  then?: ScriptStep[];
  /** A wrong card to type first, and take back: what is said before it, and while it stands. */
  slip?: { card: Card; before: string; after: string };
}

/** A first game, played from a script through the real rules. */
export interface Guide {
  choices: unknown;
  /** What sets the position up. */
  opening: ScriptStep[];
  lessons: Lesson[];
  /** What is said once the script is over. */
  closing: string;
  /** The keys of choices that an earlier release asked in this script, and that the rules now make without asking. */
  unasked?: string[];
  extra?: ExtraGuide;
}

/** A second script, which is offered by its name beside the first game. */
export interface ExtraGuide extends Omit<Guide, 'extra'> {
  /** It follows the words "play through". */
  name: string;
  /** Whether a guided game with this set-up follows it, and not the first game's script. */
  isFor(setup: unknown): boolean;
}

/** The script that a guided game with this set-up follows. */
export const guideFor = (guide: Guide | undefined, setup: unknown): Guide | undefined =>
  guide?.extra?.isFor(setup) ? guide.extra : guide;

export const cardNamed = (name: string): Card =>
  assertDefined(
    fullDeck.find(({ rank, suits }) => rank + suits === name),
    `a card called ${name}`,
  );

/** Such as `cards('10S QH')`. */
export const cards = (names: string): ScriptStep[] =>
  names.split(' ').map((name) => ({ is: 'drawn', drawn: cardNamed(name) }));
export const lots = (ids: string): ScriptStep[] =>
  ids.split(' ').map((lot) => ({ is: 'drawn', drawn: { lot } }));
export const accept: ScriptStep = { is: 'proposal' };
export const answer = (value: unknown, ...keys: string[]): ScriptStep => ({ is: 'answer', value, keys });
export const command = (value: unknown, ...keys: string[]): ScriptStep => ({ is: 'command', value, keys });

/** A step as the journal will have it. `lesson` is -1 in the opening, and `nth` is its place in that lesson. */
export interface ScriptedInput {
  lesson: number;
  nth: number;
  step: ScriptStep;
  input: Input;
}

/** A card is entered as it would be typed, with no suit where the rules need none. */
function valueOf(step: ScriptStep, question: Question): unknown {
  if (step.is === 'proposal') return question.type === 'choice' ? question.proposal : undefined;
  if (step.is !== 'drawn') return step.value;
  const { drawn } = step;
  const ask = question.type === 'chance' ? question.ask : null;
  const byRank = 'rank' in drawn && ask?.kind === 'card' && needFor(ask, drawn.rank) === 'rank';
  return byRank ? { ...drawn, suits: anySuit } : drawn;
}

/** Plays a script through. One that the rules refuse is a bug. */
export function rehearse(referee: Referee, { opening, lessons }: Guide): ScriptedInput[] {
  let { state } = referee.start();
  const parts = [opening, ...lessons.map(({ steps, then = [] }) => [...steps, ...then])];
  return parts.flatMap((steps, part) =>
    steps.map((step, nth) => {
      const question = assertDefined(referee.questions(state)[0], 'a question for the guide');
      const input: Input = {
        kind: step.is === 'command' ? 'command' : 'answer',
        key: question.key,
        chapter: referee.chapter(state),
        value: valueOf(step, question),
      };
      const next = applyInput(referee, state, input);
      if (isRefusal(next)) throw new Error(`Lesson ${part} was refused at ${question.key}: ${next.refused}`);
      ({ state } = next);
      return { lesson: part - 1, nth, step, input };
    }),
  );
}

/** "Red" and "diamonds" are both true of the 7♦. */
export function isTypedAs(card: Card, value: unknown): boolean {
  const typed = cardSchema.safeParse(value).data;
  return typed?.rank === card.rank && isWithin(card.suits, typed.suits);
}

export function follows({ step, input }: ScriptedInput, given: Input): boolean {
  if (given.kind !== input.kind || given.key !== input.key) return false;
  return step.is === 'drawn' && 'rank' in step.drawn
    ? isTypedAs(step.drawn, given.value)
    : same(given.value, input.value);
}
