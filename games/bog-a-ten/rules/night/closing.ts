import type { Crew, State } from '../state';
import type { Play } from '../play';

const isInside = ({ status }: Crew): boolean => ['playing', 'restarting', 'sitting-out'].includes(status);

/** B56: how many more moves the crews have to get out, once one has. Null until then. */
export const movesLeft = ({ closesOn, turn, phase }: State): number | null =>
  closesOn === undefined || phase === 'over' ? null : closesOn - turn + Number(phase === 'movement');

/** B29, B56, after the moves of a turn in which someone is out: whether the others play on. */
export function playsOnAfterEscape({ state, night, events }: Play): boolean {
  if (!night?.grace) return false;
  for (const crew of state.crews) if (crew.status === 'escaped') crew.outOn ??= state.turn;
  const inside = state.crews.filter(isInside);
  if (inside.every(({ status }) => status === 'sitting-out')) return false;
  if (state.closesOn === undefined) {
    state.closesOn = state.turn + night.grace;
    events.push({ type: 'closing', rule: 'B56', turns: night.grace });
  }
  if (state.turn < state.closesOn) return true;
  const seats = inside.map((crew) => state.crews.indexOf(crew));
  events.push({ type: 'shut-in', rule: 'B56', seats });
  return false;
}
