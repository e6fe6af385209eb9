import { assertDefined } from '../../../../engine/refusal';
import { activationOf, her, jamOf, moverOf, of, type Play } from '../bout';
import { judge } from '../jam/scoring';
import { atPost, isJammer } from '../skaters';
import type { Skater, State } from '../state';
import { jammerPost, nearestTo, pivotPost } from '../track';

/** D33: the pivot who could take the star from the mover. */
export function starTaker(state: State): Skater | null {
  const jam = jamOf(state);
  const jammer = moverOf(state);
  const pivot = atPost(jam, jammer.seat, pivotPost);
  if (!isJammer(jammer) || !jammer.onTrack || jammer.down || of(jam.starPassed, jammer.seat)) return null;
  if (!pivot?.onTrack || pivot.down || pivot.outOfPlay) return null;
  const apart = Math.abs(nearestTo(jammer.distance, pivot.distance) - jammer.distance);
  return apart <= 1 && Math.abs(pivot.lane - jammer.lane) <= 1 ? pivot : null;
}

/** D30, D33. Laps are recorded by post, so they change hands with it. */
export function passStar(play: Play): void {
  const { state } = play;
  const jam = jamOf(state);
  const [jammer, pivot] = [moverOf(state), assertDefined(starTaker(state), 'a pivot to take the star')];
  [jammer.distance, pivot.distance] = [
    nearestTo(pivot.distance, jammer.distance),
    nearestTo(jammer.distance, pivot.distance),
  ];
  [jammer.post, pivot.post] = [pivotPost, jammerPost];
  jam.starPassed[jammer.seat] = true;
  if (jam.lead === activationOf(state).skater) jam.lead = null;
  play.events.push({ type: 'star-pass', rule: 'D33', ...her(jammer), to: pivot.member });
  judge(play);
}
