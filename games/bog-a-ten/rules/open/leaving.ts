import type { Seat } from '../../../../engine/game';
import { isInGame } from '../crew';
import { crewAt, type Play } from '../play';
import type { State } from '../state';
import { berthAt, changeBerth, changeTable, type Farewell, openLimits, tableOf } from './state';

export function bidFarewell(
  state: State,
  { phone, name }: { phone: string | null; name: string },
  why: Farewell['why'],
  turns = 0,
): void {
  if (phone === null) return;
  const others = tableOf(state).farewells.filter((each) => each.phone !== phone);
  changeTable(state, { farewells: [...others, { phone, name, why, turns }].slice(-openLimits.farewells) });
}

/** Frees a crew's mark. */
function vacate(state: State, seat: Seat, why: Farewell['why']): void {
  const crew = crewAt(state, seat);
  const { phone, since } = berthAt(state, seat);
  bidFarewell(state, { phone, name: crew.name }, why, state.turn - since + 1);
  changeBerth(state, seat, { hasGone: true });
  if (isInGame(crew)) Object.assign(crew, { status: 'retired', wish: null, order: null, met: [] });
}

export function sendHome({ state, events }: Play, seat: Seat, why: 'idle' | 'gave-way' | 'not-needed'): void {
  vacate(state, seat, why === 'idle' ? why : 'left');
  events.push({ type: 'sent-home', rule: 'B54', seat, why });
}

/** B54, as a turn ends. */
export function clearMarks(play: Play): void {
  const { state } = play;
  for (const [seat, crew] of state.crews.entries()) {
    if (crew.status === 'escaped') vacate(state, seat, crew.player === 'person' ? 'escaped' : 'left');
    else if (isInGame(crew) && berthAt(state, seat).idle >= openLimits.idleTurns)
      sendHome(play, seat, 'idle');
  }
}

/** For the crews that the other rules have taken out of the game (B26, B30). */
export function noteDepartures({ state }: Play): void {
  for (const [seat, crew] of state.crews.entries())
    if (!isInGame(crew) && !berthAt(state, seat).hasGone)
      vacate(state, seat, crew.status === 'eliminated' ? 'lost' : 'left');
}
