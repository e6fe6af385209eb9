import { assertDefined, type Refusal } from '../../../../engine/refusal';
import { coachOf, formOf, formToChange, her, jamOf, other, type Play } from '../bout';
import { choresOf } from '../cards/chores';
import { deckOf, discardSpeedCard, isReal } from '../cards/deck';
import { refuse } from '../refusals';
import { judge } from './scoring';
import { blockersOn, isFit, isJammer, occupiedCells, onTrack } from '../skaters';
import type { Jam, Skater, State } from '../state';
import { allLanes, cellId, segmentOf } from '../track';

/** D27: the rest of this round, and two more. */
export const roundsInBox = 3;

/** D26, D27, D30. */
export function penalise(play: Play, skater: Skater): void {
  const { state, events } = play;
  const jam = jamOf(state);
  const form = formToChange(state, skater);
  const index = jam.skaters.indexOf(skater);
  form.penalties += 1;
  form.box = isFit(form) ? { rounds: roundsInBox, post: skater.post } : null;
  coachOf(state, other(skater.seat)).ledger.score += 1;
  const expelled = !isFit(form);
  events.push({ type: 'penalty', rule: 'D26', ...her(skater), count: form.penalties, expelled });

  const discarded = discardSpeedCard(state, skater, skater.shown !== null);
  if (discarded && isReal(state, skater.seat)) choresOf(play, skater.seat).discard.push(skater.place);
  Object.assign(skater, { onTrack: false, sentOff: true, thrust: 0, down: false, outOfPlay: null });
  jam.order = jam.order
    .map((group) => group.filter((each) => each !== index))
    .filter((group) => group.length > 0);
  if (jam.lead === index) jam.lead = null;
  if (state.activation?.skater === index)
    Object.assign(state.activation, { stride: null, route: null, offers: [] });
  judge(play);
}

/** D27, at the end of every round, even one that was called off. */
export function serveRound(state: State): void {
  for (const skater of jamOf(state).skaters) {
    const { box } = formOf(state, skater);
    if (box) formToChange(state, skater).box = box.rounds === 1 ? null : { ...box, rounds: box.rounds - 1 };
  }
}

/** The first skater who has served her time, and is due back at the start of a round. */
export const dueBack = (state: State): number =>
  jamOf(state).skaters.findIndex(
    (skater) => !skater.onTrack && !formOf(state, skater).box && isFit(formOf(state, skater)),
  );

/** D27: the segment where a skater comes back, and its free lanes. */
export function wayBack(jam: Jam): { distance: number; lanes: number[] } {
  const inPlay = blockersOn(jam).filter(({ outOfPlay }) => !outOfPlay);
  // D37: a pack that moves as one has its place even with nobody in it.
  const behind = (inPlay.length > 0 || jam.pace ? inPlay : onTrack(jam)).map(({ distance }) => distance);
  const occupied = occupiedCells(jam);
  for (let distance = (behind.length > 0 ? Math.min(...behind) : jam.middle) - 2; ; distance--) {
    const lanes = allLanes.filter((lane) => !occupied.has(cellId(distance, lane)));
    if (lanes.length > 0) return { distance, lanes };
  }
}

export const middleOf = (lanes: number[]): number =>
  assertDefined(lanes[Math.floor(lanes.length / 2)], 'a free lane');

/** D27. */
export function comeBack(play: Play, skater: Skater, lane: number): Refusal | null {
  const { distance, lanes } = wayBack(jamOf(play.state));
  if (!lanes.includes(lane)) return refuse('laneTaken', lanes.join(', '));
  const had = skater.distance;
  skater.distance = isJammer(skater) && skater.sentOff ? had - segmentOf(had - distance) : distance;
  Object.assign(skater, { lane, onTrack: true });
  deckOf(play.state, skater.seat).chores.push('lay');
  play.events.push({ type: 'returned', rule: 'D27', ...her(skater) });
  judge(play);
  return null;
}
