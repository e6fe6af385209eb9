import type { Seat } from '../../../../engine/game';
import { assertDefined } from '../../../../engine/refusal';
import { offererOf } from '../activation/block-terms';
import { type Bout, coachOf, jamOf, moverOf, of, other, strideOf } from '../bout';
import { whipFrom } from '../activation/move';
import { mostThrust } from '../activation/thrust';
import { isLastJam } from '../jam/jam';
import { atPost, attributeOf, blockersOn } from '../skaters';
import { starTaker } from '../activation/star';
import { jammerPost, lap } from '../track';
import { bestRoute, routesFor } from './route';

/** Whether a team's jammer could lap another blocker in her next move. */
export function threatens(bout: Bout, seat: Seat): boolean {
  const jam = jamOf(bout.state);
  const jammer = atPost(jam, seat, jammerPost);
  if (!jammer?.onTrack) return false;
  const reach =
    jammer.distance + Math.min(mostThrust, jammer.thrust + 1) * attributeOf(bout, jammer, 'speed');
  const lapped = of(jam.lapped, other(seat));
  return blockersOn(jam).some(
    (blocker) => blocker.seat !== seat && reach > blocker.distance + lap * ((lapped[blocker.post] ?? 0) + 1),
  );
}

/**
 * Call it off before the other jammer can score, unless she is owed a pass of her own that is within reach.
 * In the last jam, call it off only to win.
 */
export function proposeCall(bout: Bout): boolean {
  const { state } = bout;
  const { seat } = moverOf(state);
  if (isLastJam(bout)) return coachOf(state, seat).ledger.score > coachOf(state, other(seat)).ledger.score;

  const gained = (each: Seat) => coachOf(state, each).ledger.score - of(jamOf(state).before, each).score;
  const isFirstPass = gained(seat) === 0 && gained(other(seat)) === 0;
  const owed = gained(seat) < gained(other(seat)) && threatens(bout, seat);
  return threatens(bout, other(seat)) && !isFirstPass && !owed;
}

/** Take a whip only if it would get her further. */
export function proposeWhip(bout: Bout): boolean {
  const { state } = bout;
  const stride = strideOf(state);
  const reach = (steps: number) => bestRoute(bout, routesFor(bout, { ...stride, steps })).end.distance;
  return reach(stride.steps + whipFrom(bout, offererOf(state))) > reach(stride.steps);
}

/** Pass the star only to a pivot who would be quicker, and never give up the lead for it. */
export function proposeStarPass(bout: Bout): boolean {
  const { state } = bout;
  const [jammer, pivot] = [moverOf(state), assertDefined(starTaker(state), 'a pivot')];
  const pace = (skater: typeof jammer) => (skater.thrust + 1) * attributeOf(bout, skater, 'speed');
  return jamOf(state).lead !== state.activation?.skater && pace(pivot) > pace(jammer);
}
