import type { Referee, GameTypes } from './game';
import type { Ordering } from './ordering';
import type { Input } from './position';

/** What to do next with the inputs that wait after a correction. */
interface NextInput {
  /** Those whose questions play has gone past. */
  passed: Input[];
  /** The one to enter now, if any, and the key to enter it under. */
  due: { input: Input; key: string } | null;
}

export const openKeys = <S extends GameTypes>(referee: Referee<S>, state: S['state']): string[] =>
  referee.questions(state).map(({ key }) => key);

/** Chooses the next of the waiting inputs. `caughtUp` are the keys of the questions that were open before the correction. */
export function pickFrom<S extends GameTypes>(
  referee: Referee<S>,
  state: S['state'],
  queue: Input[],
  caughtUp: string[],
): NextInput {
  const open = openKeys(referee, state);
  const [first] = queue;
  // Most inputs come up just as they did, and a long bout has thousands.
  if (first && open.includes(first.key)) return { passed: [], due: { input: first, key: first.key } };
  const chapter = referee.chapter(state);
  if (!referee.ordering)
    return pickInOrder(chapter, open, queue, caughtUp, (key) => referee.mayYetAsk?.(state, key) ?? false);
  const reached = open.length > 0 ? queue.filter((input) => input.chapter <= chapter) : queue;
  const hasNoAnswers = queue.every(({ kind }) => kind === 'command');
  return pickByOwner(referee.ordering, state, open, reached, hasNoAnswers);
}

/**
 * Where the order of play is fixed, whatever stands before an answer that is due has been passed by. The exception
 * is an answer that its seat may yet be asked for, which is overtaken and goes on waiting.
 */
function pickInOrder(
  chapter: number,
  open: string[],
  queue: Input[],
  caughtUp: string[],
  mayYetAsk: (key: string) => boolean,
): NextInput {
  const first = queue.findIndex(({ key }) => open.includes(key));
  const ended = first < 0 && open.every((key) => caughtUp.includes(key));
  const isOvertaken = ({ kind, key }: Input, i: number) => i < first && kind === 'answer' && mayYetAsk(key);
  const isPassed = (input: Input, i: number) =>
    input.kind === 'answer' && (ended || i < first || input.chapter < chapter) && !isOvertaken(input, i);
  const left = queue.filter((input, i) => !isPassed(input, i) && !isOvertaken(input, i));
  const [input] = left;
  const isDue =
    input &&
    (left.some(({ key }) => open.includes(key)) ||
      left.every(({ kind }) => kind === 'command') ||
      input.chapter < chapter);
  return { passed: queue.filter(isPassed), due: isDue ? { input, key: input.key } : null };
}

/**
 * Each open question takes its own input, wherever that stands. Other commands go before whatever followed them,
 * or at once if no answer is left to wait for.
 */
function pickByOwner<State>(
  ordering: Ordering<State>,
  state: State,
  open: string[],
  queue: Input[],
  hasNoAnswers: boolean,
): NextInput {
  const isFree = (input: Input) => input.kind === 'command' && !ordering.isBound(input);
  const isPast = (input: Input) => open.length === 0 || ordering.isPassed(input, state);
  const passed = queue.filter((input) => !isFree(input) && isPast(input));
  const left = queue.filter((input) => !passed.includes(input));
  const keyFor = (input: Input) => open.find((key) => ordering.fits(input, key));

  const fitting = left.filter((input) => !isFree(input) && keyFor(input) !== undefined);
  const next =
    fitting.find(({ kind }) => kind === 'command') ??
    fitting.find(({ key }) => open.includes(key)) ??
    fitting[0];

  /** Whether a command must wait, because its go now comes later and earlier inputs of that go are still to enter. */
  function isHeld(command: Input, place: number): boolean {
    const go = ordering.goOf(command);
    if (go === null || (next && ordering.goOf(next) === go)) return false;
    return left.slice(0, place).some((input) => !isFree(input) && ordering.goOf(input) === go);
  }
  const hasPlace = (command: Input, place: number) =>
    next ? place < left.indexOf(next) : keyFor(command) !== undefined || isPast(command) || hasNoAnswers;

  const command = left.find((input, i) => isFree(input) && hasPlace(input, i) && !isHeld(input, i));
  if (command) return { passed, due: { input: command, key: command.key } };
  return { passed, due: next ? { input: next, key: keyFor(next) ?? next.key } : null };
}
