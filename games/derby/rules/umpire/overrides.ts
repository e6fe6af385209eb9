import type { Seat } from '../../../../engine/game';
import type { Refusal } from '../../../../engine/refusal';
import { beginActivation } from '../activation/activation';
import { coachOf, her, jamOf, type Play } from '../bout';
import { judge } from '../jam/scoring';
import { presetOf } from '../presets';
import { refuse } from '../refusals';
import { occupiedCells } from '../skaters';
import type { Skater, State } from '../state';
import { cellId, nearestTo } from '../track';

function skating({ phase, jam }: State, index: number): Skater | null {
  const skater = jam?.skaters[index];
  return phase === 'skating' && skater?.onTrack ? skater : null;
}

export function setScore({ state, events }: Play, seat: Seat, score: number): Refusal | null {
  const { ledger } = coachOf(state, seat);
  if (ledger.score === score) return refuse('noChange');
  events.push({ type: 'score-set', rule: null, seat, was: ledger.score, now: score });
  ledger.score = score;
  return null;
}

/** Sets a skater's thrust. If she is in mid-move, she keeps the steps that she already has. */
export function setThrust(play: Play, index: number, thrust: number): Refusal | null {
  const { state, events } = play;
  const skater = skating(state, index);
  if (!skater) return refuse('notOnTrack');
  const { most } = presetOf(play).thrust;
  if (thrust > most) return refuse('badThrust', `${most} at most`);
  if (skater.thrust === thrust) return refuse('noChange');
  events.push({ type: 'thrust-set', rule: null, ...her(skater), was: skater.thrust, now: thrust });
  skater.thrust = thrust;
  if (state.activation?.skater === index && state.activation.stage === 'speed') {
    const { confused, declaring } = state.activation;
    skater.confused = confused;
    state.activation = null;
    beginActivation(play, index, declaring);
  }
  return null;
}

/** Moves a skater to a cell. She stays on the lap that she was on, as nearly as can be. */
export function placeSkater(play: Play, index: number, segment: number, lane: number): Refusal | null {
  const { state } = play;
  const { activation } = state;
  const skater = skating(state, index);
  if (!skater) return refuse('notOnTrack');
  if (occupiedCells(jamOf(state)).has(cellId(segment, lane))) return refuse('cellTaken');
  if (activation?.offers.some(({ by }) => by === index || activation.skater === index)) {
    return refuse('blockUnfinished');
  }
  const cell = { distance: nearestTo(skater.distance, segment), lane };
  Object.assign(skater, cell);
  if (activation?.skater === index && activation.stride)
    Object.assign(activation.stride, cell, { flung: false });
  play.events.push({ type: 'placed', rule: null, ...her(skater) });
  judge(play);
  return null;
}
