import type { Seat } from '../../../../engine/game';
import { packPace } from '../../rules/advice/station';
import { assertDefined } from '../../../../engine/refusal';
import { offererOf } from '../../rules/activation/block-terms';
import { activationOf, type Bout, coachOf, jamOf, moverOf, other, skaterAt } from '../../rules/bout';
import { whipFrom } from '../../rules/activation/move';
import { isLastJam, jamsLeftInHalf } from '../../rules/jam/jam';
import { attributeOf, isJammer } from '../../rules/skaters';
import { roundsInJam } from '../../rules/setup';
import { starTaker } from '../../rules/activation/star';
import type { Skater, State } from '../../rules/state';
import { nearestTo } from '../../rules/track';
import { injuryAtStake, trialOf } from '../../rules/activation/trials';
import { isYetToMove, jammerOf, slowness } from '../../rules/advice/race';
import { prizes, progressFor } from '../../rules/advice/stakes';
import { pointsInSight } from './race';
import { weights } from './weights';
import { worthOfWhip } from './zones';

export const marginOf = (state: State, seat: Seat): number =>
  coachOf(state, seat).ledger.score - coachOf(state, other(seat)).ledger.score;

/** D13, D32: the points that each jammer can expect before the lead jammer can next call it off. */
export function pointsBeforeNextCall(bout: Bout): { ours: number; theirs: number } {
  const jam = jamOf(bout.state);
  const mover = moverOf(bout.state);
  const { seat } = mover;
  const rival = jammerOf(jam, other(seat));
  const more = jam.round < roundsInJam(bout);
  const ours = pointsInSight(bout, seat, Number(more), seat);
  if (!rival) return { ours, theirs: 0 };
  const due = isYetToMove(jam, rival);
  const placeOf = ({ distance }: Skater) => nearestTo(jam.middle + packPace, distance);
  const moves = due ? 1 : Number(more && (jam.pace !== null || placeOf(rival) >= placeOf(mover)));
  const twice = due && more ? pointsInSight(bout, rival.seat, 2, seat) : null;
  const once = pointsInSight(bout, rival.seat, moves, seat);
  // D37: who goes first in the next round is not yet known.
  if (jam.pace && !due) return { ours, theirs: once / 2 };
  return { ours, theirs: twice === null ? once : 0.7 * once + 0.3 * twice };
}

/** In the last jam only the result counts. */
export function worthOfCall(bout: Bout): number {
  const margin = marginOf(bout.state, moverOf(bout.state).seat);
  if (isLastJam(bout) && margin !== 0) return 100 * margin;
  const { ours, theirs } = pointsBeforeNextCall(bout);
  return prizes.point * (theirs - ours - weights.patience);
}

/** D28. A blocker never takes a whip, because it would carry her out of her place in the pack. */
export function worthOfTakingWhip(bout: Bout): number {
  const { state } = bout;
  const [mover, giver] = [moverOf(state), offererOf(state)];
  if (!isJammer(mover)) return -1;
  const progress = progressFor(bout, mover.seat);
  const end = mover.distance + (activationOf(state).stride?.steps ?? 0);
  const steps = whipFrom(bout, giver);
  return progress(end + steps) - progress(end) - steps + worthOfWhip(bout, giver);
}

/** D33: how much further the pivot would get with the star in a few moves, less the lead if that is given up. */
export function worthOfStarPass(bout: Bout): number {
  const { state } = bout;
  const jam = jamOf(state);
  const [jammer, pivot] = [moverOf(state), assertDefined(starTaker(state), 'a pivot')];
  function reach(skater: Skater): number {
    const speed = attributeOf(bout, skater, 'speed');
    const moves = 2 + Number(isYetToMove(jam, skater));
    return 3 * moves * speed - slowness(skater.thrust, speed) + attributeOf(bout, skater, 'strategy');
  }
  return reach(pivot) - reach(jammer) - 3 - (jam.lead === activationOf(state).skater ? prizes.lead : 0);
}

/** D4: once a half, so early in one the medic is kept for an injury that would tell. */
export function worthOfMedic(bout: Bout): number {
  const { skater } = trialOf(bout.state);
  const hurt = injuryAtStake(bout.state);
  const tells = isJammer(skaterAt(bout.state, skater)) ? hurt !== 'soul' : hurt === 'strength';
  return tells || jamsLeftInHalf(bout) <= 0 ? 1 : -1;
}
