import type { Ordering } from '../../../engine/ordering';
import type { Input } from '../../../engine/position';
import { commandSchema } from './umpire/commands';
import { pilesOf } from './cards/deck';
import type { State } from './state';

/** The questions that a skater is asked before she moves, and after. The key of any between them names her move. */
const beforeMove = ['tie', 'speed', 'strategy', 'play', 'coherence', 'recover'];
const afterMove = ['star', 'call'];

/** Parses a question's key, as made by `keyOf` in `questions.ts`. */
function partsOf(key: string) {
  const [when = '', round = '', seat, skater, purpose = '', ...rest] = key.split('/');
  const isInMove = !['lay', 'lay-out'].includes(purpose) && rest.length > 0;
  const mover = isInMove ? rest[0] : [...beforeMove, ...afterMove].includes(purpose) ? skater : undefined;
  return { when, round, seat, skater, purpose, rest, isInMove, mover };
}

/** What a question asks, whether or not it is for a tie, and at whichever step of a move it comes. */
function subjectOf(key: string): string {
  const { when, round, seat, skater, purpose, rest, isInMove } = partsOf(key);
  if (purpose === 'break') return `${when}/break`;
  if (purpose === 'tie') return [when, round, seat, skater, 'speed'].join('/');
  if (!isInMove) return key;
  const hasSetOff = rest[1] !== '0';
  return [when, round, seat, skater, purpose, ...rest.with(1, String(hasSetOff))].join('/');
}

const commandOf = ({ kind, value }: Input) =>
  kind === 'command' ? commandSchema.safeParse(value).data : undefined;

function isBound(input: Input): boolean {
  const command = commandOf(input)?.do;
  return command === 'thrust' || command === 'from-deck';
}

/** Thrust comes before her speed card counts, which is with her strategy card if it was turned up for a tie. */
function fits(input: Input, key: string): boolean {
  if (!isBound(input)) return subjectOf(input.key) === subjectOf(key);
  const [given, open] = [partsOf(input.key), partsOf(key)];
  if (given.mover === undefined) return input.key === key;
  const isEarly = commandOf(input)?.do === 'thrust' || given.purpose === 'speed';
  const isHers = given.when === open.when && given.round === open.round && given.mover === open.mover;
  return isHers && (open.purpose === 'strategy' || (isEarly && open.purpose === 'speed'));
}

/** One skater's activation. An override is part of the activation of the skater whom it names. */
function goOf(input: Input): string | null {
  const { when, round, mover } = partsOf(input.key);
  const command = commandOf(input);
  const skater = command && 'skater' in command ? command.skater : mover;
  return skater === undefined ? null : `${when}/${round}/${skater}`;
}

/** Negative if the first is the earlier, as words are ordered. */
const compare = (first: number[], second: number[]): number =>
  first.map((part, i) => part - (second[i] ?? 0)).find((gap) => gap !== 0) ?? 0;

function isPassed({ key, chapter }: Input, state: State): boolean {
  if (chapter !== state.number) return chapter < state.number;
  const isSkated = state.results.length >= state.number;
  if (key.startsWith('deck/')) {
    const [seat = 0, ...place] = key.split('/').slice(1).map(Number);
    const { shuffle, drawn } = pilesOf(state, seat);
    return isSkated || compare(place, [shuffle, drawn]) < 0;
  }
  const { when, round, purpose, isInMove, mover } = partsOf(key);
  const { number, half, take, jam, activation } = state;
  if (purpose === 'break') return false;
  if (isSkated) return true;
  const gap = compare([...when.split('.'), round].map(Number), [number, half, take, jam?.round ?? 0]);
  if (gap !== 0 || !jam || mover === undefined) return gap < 0;
  // D37: a round has no order until its pace is set.
  if (jam.bids) return false;
  if (activation?.skater !== Number(mover)) return !jam.order.flat().includes(Number(mover));
  if (activation.stage === 'moving') return beforeMove.includes(purpose);
  return afterMove.includes(activation.stage) && (isInMove || beforeMove.includes(purpose));
}

/** Cards and positions settle who goes first, so any correction can change the order of a round (D13, D37, D42). */
export const ordering: Ordering<State> = { fits, isBound, goOf, isPassed };
