import { sure } from '../../../engine/refusal';
import { type Bout, coachOf, jamOf, moverOf, of, other } from '../bout';
import { mostThrust } from '../opening';
import { atPost, attributeOf, blockersOn } from '../skaters';
import { starTaker } from '../star';
import { jammerPost, lap } from '../track';

/** Call it off when the other jammer could score in her next move, unless that would end the jam behind. */
export function proposeCall(bout: Bout): boolean {
  const { state } = bout;
  const jam = jamOf(state);
  const { seat } = moverOf(state);
  const gained = (each: number) => coachOf(state, each).ledger.score - of(jam.before, each).score;
  const rival = atPost(jam, other(seat), jammerPost);
  if (!rival?.onTrack || gained(seat) <= gained(other(seat))) return false;
  const reach = rival.distance + Math.min(mostThrust, rival.thrust + 1) * attributeOf(bout, rival, 'speed');
  return blockersOn(jam).some(
    (blocker) =>
      blocker.seat === seat &&
      reach > blocker.distance + lap * ((of(jam.lapped, seat)[blocker.post] ?? 0) + 1),
  );
}

/** Pass the star only to a pivot who would be quicker, and never give up the lead for it. */
export function proposeStarPass(bout: Bout): boolean {
  const { state } = bout;
  const [jammer, pivot] = [moverOf(state), sure(starTaker(state), 'a pivot')];
  const pace = (skater: typeof jammer) => (skater.thrust + 1) * attributeOf(bout, skater, 'speed');
  return jamOf(state).lead !== state.activation?.skater && pace(pivot) > pace(jammer);
}
