import { z } from 'zod';
import type { Seat } from '../../../../engine/game';
import type { Refusal } from '../../../../engine/refusal';
import { isAtLarge, seatsWhere } from '../crew';
import { refuse } from '../refusals';
import { withinReachOfBogATen } from '../turn/encounters';
import { crewAt, type Play } from '../play';
import type { State } from '../state';
import { spendJoker } from './holding';

/** `encounter` is its place in the chain. Bog-A-Ten has no chain, and is 0. */
export const passSchema = z.union([
  z.literal('keep'),
  z.strictObject({ encounter: z.int().min(0), to: z.int().min(0) }),
]);
export type Pass = z.infer<typeof passSchema>;

/** B36. */
export const receiversFor = (state: State, seat: Seat): Seat[] =>
  (state.bogATen ? withinReachOfBogATen(state) : seatsWhere(state, isAtLarge)).filter(
    (other) => other !== seat,
  );

function mayPass(state: State, seat: Seat): boolean {
  const { jokers, met, status } = crewAt(state, seat);
  if (jokers.length === 0 || status !== 'playing' || state.passing.declined.includes(seat)) return false;
  const threatened = state.bogATen ? state.bogATen.victim === seat : met.length > 0;
  return threatened && receiversFor(state, seat).length > 0;
}

/** B36: holders are asked in seat order, round and round until nobody passes. */
export function seatToPass(state: State): Seat | null {
  const asked = [...state.crews.keys()].filter((seat) => mayPass(state, seat));
  return asked.find((seat) => seat >= state.passing.next) ?? asked[0] ?? null;
}

export function passOn(play: Play, seat: Seat, pass: Pass): Refusal | null {
  const { state, events } = play;
  const { passing } = state;
  const next = seat + 1;
  if (pass === 'keep') {
    state.passing = { ...passing, next, declined: [...passing.declined, seat] };
    events.push({ type: 'joker-unplayed', rule: 'B36', seat });
    return null;
  }
  const { to } = pass;
  if (!receiversFor(state, seat).includes(to))
    return refuse(state.bogATen ? 'cannotPassBogATen' : 'cannotPassEncounter');
  const [giver, receiver] = [crewAt(state, seat), crewAt(state, to)];
  const met = giver.met[pass.encounter];
  giver.met = giver.met.toSpliced(pass.encounter, 1);
  if (state.bogATen) state.bogATen = { victim: to };
  else if (met) Object.assign(receiver, { met: [...receiver.met, met], stance: null });
  else return refuse('noSuch', 'encounter');

  state.passing = { passes: passing.passes + 1, next, declined: [] };
  spendJoker(play, seat, 'pass');
  const encounter = met ? { creature: met.creature, count: met.count ?? 1 } : null;
  events.push({ type: 'passed', rule: 'B36', seat, to, encounter });
  return null;
}
