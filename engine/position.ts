import { z } from 'zod';
import type { GameEvent, Referee, GameTypes } from './game';
import { diff, type Patch } from './patch';
import { isRefusal, type Refusal, refuse } from './refusal';

/** Something that someone did. A command keeps the key of the question that was open at the time. */
export const inputSchema = z.object({
  kind: z.enum(['answer', 'command']),
  key: z.string(),
  chapter: z.number(),
  value: z.unknown(),
  /** Set for a real card, straw or ball that someone typed. */
  typed: z.literal(true).optional(),
  /** The name of the draw, if the dealer supplied the value. */
  draw: z.string().optional(),
  /** The seat that gave a command, if the umpire did not. */
  seat: z.number().optional(),
});
export type Input = z.infer<typeof inputSchema>;

export const positionSchema = z.object({
  state: z.unknown(),
  waiting: z.array(inputSchema),
  spent: z.record(z.string(), z.string()),
});

/** Everything that undo restores. */
export interface Position<S extends GameTypes = GameTypes> {
  state: S['state'];
  /** What came after a corrected answer, and waits for its question to come up again. */
  waiting: Input[];
  /** Draws that were dealt before a correction, each with the key of the question that had it. */
  spent: Record<string, string>;
}

/** Who made a journal entry. Undo stops before an entry by a person. `replay` marks one that a correction entered again. */
export const authorSchema = z.enum(['person', 'bot', 'dealer', 'clock', 'replay', 'start']);
export type Author = z.infer<typeof authorSchema>;

/** One line of a game's journal. */
export interface Entry<Event extends GameEvent = GameEvent> {
  by: Author;
  /** Null for the start of the game, and for the rewind that begins a correction. */
  input: Input | null;
  chapter: number;
  events: Event[];
  patch: Patch;
}

/** A position, and the entries that led to it from the one before. */
export interface Progress<S extends GameTypes = GameTypes> {
  position: Position<S>;
  entries: Entry<S['event']>[];
  /** The inputs that were waiting after a correction, and turned out no longer to fit. */
  setAside?: Input[];
}

export function begin<S extends GameTypes>(referee: Referee<S>): Progress<S> {
  const { state, events } = referee.start();
  return {
    position: { state, waiting: [], spent: {} },
    entries: [{ by: 'start', input: null, chapter: referee.chapter(state), events, patch: [] }],
  };
}

export function commandInput(referee: Referee, state: unknown, value: unknown): Input {
  const key = referee.questions(state)[0]?.key ?? '';
  return { kind: 'command', key, value, chapter: referee.chapter(state) };
}

export function applyInput<S extends GameTypes>(referee: Referee<S>, state: S['state'], input: Input) {
  if (input.kind === 'command') return referee.command(state, input.value, input.seat ?? 'umpire');
  const question = referee.questions(state).find(({ key }) => key === input.key);
  return question ? referee.apply(state, question, input.value) : refuse('questionNotOpen');
}

/** Applies one input, and leaves `waiting` as given. */
export function enter<S extends GameTypes>(
  referee: Referee<S>,
  from: Position<S>,
  input: Input,
  by: Author,
  waiting = from.waiting,
): Progress<S> | Refusal {
  const step = applyInput(referee, from.state, input);
  if (isRefusal(step)) return step;
  const position = { state: step.state, waiting, spent: from.spent };
  const entry = { by, input, chapter: input.chapter, events: step.events, patch: diff(from, position) };
  return { position, entries: [entry] };
}
