import type { Seat } from '../../engine/game';
import { sure } from '../../engine/refusal';
import type { Chart } from './chart/chart';
import type { Event } from './events';
import type { Options } from './setup';
import type { Crew, State } from './state';

/** The facts of a game that never change. */
export interface Scenery {
  chart: Chart;
  options: Options;
}

/** One step being worked out: a private copy of the state to change, and the events so far. */
export interface Play extends Scenery {
  state: State;
  events: Event[];
}

export const crewAt = (state: State, seat: Seat): Crew => sure(state.crews[seat], `a crew in seat ${seat}`);

/** B6: within a phase the crews act in seat order. -1 when all have. */
export const seatToAct = (state: State): Seat =>
  state.crews.findIndex((crew) => crew.status === 'playing' && !crew.done);
