import type { Referee, Shapes } from './game';
import { diff } from './patch';
import { enter, type Input, type Position, type Progress } from './position';
import { isRefusal, type Refusal, sure } from './refusal';

export interface Correction<S extends Shapes = Shapes> extends Progress<S> {
  /** The later inputs that no longer fit. */
  setAside: Input[];
}

/**
 * Changes one earlier answer, and replays the later inputs by their keys, so that none slides to another
 * seat or purpose. The first entry rewinds from `now` to `before`, so one undo takes the whole of it back.
 */
export function correct<S extends Shapes>(
  referee: Referee<S>,
  past: { now: Position<S>; before: Position<S>; later: Input[] },
  corrected: Input,
): Correction<S> | Refusal {
  const { now, before } = past;
  const waiting = [...past.later, ...now.waiting];
  const spent = { ...now.spent };
  for (const { draw, key } of waiting) if (draw) spent[draw] ??= key;

  const rewound = { state: before.state, waiting: [], spent };
  const first = enter(referee, rewound, corrected, 'replay', waiting);
  if (isRefusal(first)) return first;

  // Back at the questions that were open, whatever is still waiting has been passed by.
  const caughtUp = now.waiting.length === 0 ? openKeys(referee, now) : [];
  const { position, entries } = replayWaiting(referee, rewound, first, caughtUp);
  const kept = new Set([...entries.map((entry) => entry.input), ...position.waiting]);
  return {
    position,
    entries: [
      { by: 'person', input: null, chapter: corrected.chapter, events: [], patch: diff(now, rewound) },
      ...entries,
    ],
    setAside: waiting.filter((input) => !kept.has(input)),
  };
}

/** After `first`, enters every waiting input whose time has come, up to a question that none answers. */
export function replayWaiting<S extends Shapes>(
  referee: Referee<S>,
  from: Position<S>,
  first: Progress<S>,
  caughtUp: string[] = [],
): Progress<S> {
  const steps = [{ position: first.position, entry: sure(first.entries[0], 'an entry') }];
  let { position } = first;
  let queue = position.waiting;

  for (;;) {
    queue = withoutPassed(referee, position, queue, caughtUp);
    const [next, ...rest] = queue;
    if (!next || !isDue(referee, position, queue)) break;
    queue = rest;
    const step = enter(referee, position, next, 'replay');
    if (isRefusal(step)) continue;
    position = step.position;
    steps.push({ position, entry: sure(step.entries[0], 'an entry') });
  }

  const kept = new Set([...steps.map(({ entry }) => entry.input), ...queue]);
  const typed = first.position.waiting
    .filter((input) => input.typed && !kept.has(input))
    .map(({ value }) => value);
  const value = typed.length > 0 ? referee.setAside?.(typed) : undefined;
  if (value) {
    const input = {
      kind: 'command' as const,
      key: openKeys(referee, position)[0] ?? '',
      chapter: referee.chapter(position.state),
      value,
    };
    const step = enter(referee, position, input, 'replay');
    if (!isRefusal(step)) steps.push({ position: step.position, entry: sure(step.entries[0], 'an entry') });
  }

  // Only the last position keeps what still waits, which keeps the patches between the others small.
  let previous = from;
  const entries = steps.map(({ position: reached, entry }, i) => {
    const next = { ...reached, waiting: i === steps.length - 1 ? queue : [] };
    const patch = diff(previous, next);
    previous = next;
    return { ...entry, patch };
  });
  return { position: previous, entries };
}

const openKeys = <S extends Shapes>(referee: Referee<S>, position: Position<S>) =>
  referee.questions(position.state).map(({ key }) => key);

/** Drops the answers whose questions play has gone past. Commands are never dropped, only tried. */
function withoutPassed<S extends Shapes>(
  referee: Referee<S>,
  position: Position<S>,
  queue: Input[],
  caughtUp: string[],
): Input[] {
  const open = openKeys(referee, position);
  const chapter = referee.chapter(position.state);
  const due = queue.findIndex(({ key }) => open.includes(key));
  const ended = due < 0 && open.every((key) => caughtUp.includes(key));
  return queue.filter(
    (input, i) => input.kind === 'command' || (!ended && i >= due && input.chapter >= chapter),
  );
}

/** An answer is due when its question is open. A command is due unless it was given at a question to come. */
function isDue<S extends Shapes>(referee: Referee<S>, position: Position<S>, queue: Input[]): boolean {
  const open = openKeys(referee, position);
  return (
    queue.some(({ key }) => open.includes(key)) ||
    queue.every(({ kind }) => kind === 'command') ||
    sure(queue[0], 'a waiting input').chapter < referee.chapter(position.state)
  );
}
