import type { Seat } from '../../../../engine/game';
import type { Refusal } from '../../../../engine/refusal';
import { isInGame, newCrew, remove } from '../crew';
import { freshCrew } from '../gambles/relief';
import { crewAt, type Play } from '../play';
import { refuse } from '../refusals';
import { checkPlayer, clash, type Entrant, maxCrews } from '../entrants';
import type { Wish } from '../state';

/** Crews that have left keep their seats, for the log and the result. */
const maxSeats = 2 * maxCrews;

/** B30. Outside a movement phase the newcomer waits for the next, as a crew starting again does. */
export function join(play: Play, entrant: Entrant): Refusal | null {
  const { state, chart } = play;
  if (state.open) return refuse('notAtOpenTable');
  if (state.timeCalled) return refuse('tooLateToJoin');
  const present = state.crews.filter(isInGame);
  const mark = Array.from({ length: maxCrews }).findIndex(
    (_, each) => !present.some((crew) => crew.mark === each),
  );
  if (mark < 0) return refuse('marksTaken', maxCrews);
  if (state.crews.length >= maxSeats) return refuse('seatsTaken', maxSeats);
  if (entrant.veterans) return refuse('veteransCannotJoin');
  if (entrant.outfit) return refuse('outfitCannotJoin');
  const refusal = clash(entrant, present) ?? checkPlayer(chart, entrant);
  if (refusal) return refusal;

  const seat = state.crews.push(freshCrew(play, newCrew(chart, entrant, mark, state.turn), state.turn)) - 1;
  const atOnce = state.phase === 'movement';
  if (!atOnce) remove(play, seat, 'restarting');
  play.events.push({ type: 'joined', rule: 'B30', seat, atOnce });
  return null;
}

/** B28, B30. A crew on the stones is not asked for its move, so giving up is a wish too. Asking to come back also withdraws a wish that has not been granted yet. */
export function wish(play: Play, seat: Seat, wanted: Wish): Refusal | null {
  const crew = crewAt(play.state, seat);
  const out = crew.status === 'sitting-out';
  if (!isInGame(crew) || crew.status === 'escaped') return refuse('hasLeft', crew.name);
  if (wanted === 'sit-out' && out && !crew.wish) return refuse('alreadySittingOut', crew.name);
  if (wanted === 'give-up' && crew.status !== 'playing') return refuse('notOnMap', crew.name);
  if (wanted === 'return' && !out && !crew.wish) return refuse('notSittingOut', crew.name);

  crew.wish = wanted;
  const alreadySo = wanted === (out ? 'sit-out' : 'return');
  const mustWait =
    play.state.phase !== 'movement' ||
    (crew.status === 'restarting' && wanted === 'sit-out') ||
    (crew.done && wanted === 'give-up');
  if (mustWait && !alreadySo)
    play.events.push({ type: 'wish', rule: 'B30', seat, wish: wanted, granted: false });
  else grantWish(play, seat);
  return null;
}

export function grantWish(play: Play, seat: Seat): void {
  const crew = crewAt(play.state, seat);
  const wanted = crew.wish;
  if (!wanted) return;
  crew.wish = null;
  crew.order = wanted === 'give-up' ? { move: 'give-up' } : wanted === 'return' ? crew.order : null;
  if (wanted === 'give-up') return;
  if (wanted === 'retire') crew.status = 'retired';
  else if (wanted === 'sit-out') crew.status = 'sitting-out';
  else if (crew.status === 'sitting-out') crew.status = 'playing';
  play.events.push({ type: 'wish', rule: 'B30', seat, wish: wanted, granted: true });
}
