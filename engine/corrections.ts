import type { Referee, GameTypes } from './game';
import { diff } from './patch';
import { commandInput, enter, type Input, type Position, type Progress } from './position';
import { isRefusal, type Refusal, assertDefined } from './refusal';
import { openKeys, pickFrom } from './waiting';

interface Correction<S extends GameTypes = GameTypes> extends Progress<S> {
  /** The later inputs that no longer fit. */
  setAside: Input[];
}

/**
 * Changes one earlier answer, and replays the later inputs by their keys, so that none slides to another
 * seat or purpose. The first entry rewinds from `now` to `before`, so one undo takes the whole of it back.
 */
export function correct<S extends GameTypes>(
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

  // Once play is back at the questions that were open, any input that still waits can no longer fit.
  const caughtUp = now.waiting.length === 0 ? openKeys(referee, now.state) : [];
  const { position, entries, setAside } = replayWaiting(referee, rewound, first, caughtUp);
  return {
    position,
    entries: [
      { by: 'person', input: null, chapter: corrected.chapter, events: [], patch: diff(now, rewound) },
      ...entries,
    ],
    setAside,
  };
}

/** After `first`, enters every waiting input whose time has come, up to a question that none answers. */
export function replayWaiting<S extends GameTypes>(
  referee: Referee<S>,
  from: Position<S>,
  first: Progress<S>,
  caughtUp: string[] = [],
): Correction<S> {
  const steps = [first];
  let { position } = first;
  let queue = position.waiting;
  const used = new Set<Input>();
  /** The inputs that were tried at a question other than their own, in vain. They may yet fit a later one. */
  const declined = new Set<Input>();

  const isImplied = (input: Input) => referee.isImplied?.(position.state, input) ?? false;

  for (;;) {
    for (const input of queue) if (input.kind === 'answer' && isImplied(input)) used.add(input);
    queue = queue.filter((input) => !used.has(input));
    const untried = queue.filter((input) => !declined.has(input));
    const { passed, due } = pickFrom(referee, position.state, untried, caughtUp);
    queue = queue.filter((input) => !passed.includes(input));
    if (!due) break;
    const { input, key } = due;
    const step = enter(referee, position, key === input.key ? input : { ...input, key }, 'replay');
    if (isRefusal(step) && key !== input.key) declined.add(input);
    else queue = queue.toSpliced(queue.indexOf(input), 1);
    if (!isRefusal(step) || isImplied(input)) used.add(input);
    if (isRefusal(step)) continue;
    declined.clear();
    position = step.position;
    steps.push(step);
  }

  const kept = new Set([...used, ...queue]);
  const setAside = first.position.waiting.filter((input) => !kept.has(input));
  const typed = setAside.filter((input) => input.typed).map(({ value }) => value);
  const value = typed.length > 0 ? referee.countSetAside?.(typed) : undefined;
  if (value) {
    const step = enter(referee, position, commandInput(referee, position.state, value), 'replay');
    if (!isRefusal(step)) steps.push(step);
  }

  // Only the last position keeps what still waits, which keeps the patches between the others small.
  let previous = from;
  const entries = steps.map(({ position: reached, entries: [entry] }, i) => {
    const next = { ...reached, waiting: i === steps.length - 1 ? queue : [] };
    const patch = diff(previous, next);
    previous = next;
    return { ...assertDefined(entry, 'an entry'), patch };
  });
  return { position: previous, entries, setAside };
}
