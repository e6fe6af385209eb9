import { isWithin } from '../../engine/cards';
import type { Outline } from '../finding';
import { type Box, contains, distance, length, pointsOver, shareOf } from '../geometry';
import type { Index } from '../indices';
import type { Sight } from '../reader';
import { unreadable, type Verdict } from '../verdict';

/** A face-up card in one picture, whether or not it could be read. */
export interface Sighting extends Verdict {
  box: Box;
  corners: Index[];
  /** Whether most of it is in view, as the top card of a pile is. */
  isClear: boolean;
}

/** How far apart two cards lie, in card lengths. */
export const gapBetween = (a: Box, b: Box): number => distance(a.middle, b.middle) / length(a.down);

export const overlap = (box: Box, over: Box): number =>
  shareOf(pointsOver(box, 5), (point) => contains(over, point));

export function sightingsIn({ cards, outlines }: Sight): Sighting[] {
  const faces = outlines.filter(({ side }) => side === 'face');
  const isOf = (face: Outline, { box }: { box: Box }) => gapBetween(face.box, box) < 0.22;
  const read = cards
    .map((card) => ({ ...card, isClear: card.isWhole || faces.some((face) => isOf(face, card)) }))
    .filter(({ sure, isClear }) => sure || isClear);
  const unread = faces.filter(
    (face) =>
      face.score > 0.7 && !read.some((card) => gapBetween(face.box, card.box) < (card.isWhole ? 0.4 : 0.22)),
  );
  return [...read, ...unread.map(({ box }) => ({ ...unreadable, box, corners: [], isClear: true }))];
}

/** Whether the two could be the same card of a deck. One that was not read is like only another such. */
export function mayBeAlike(a: Verdict, b: Verdict): boolean {
  const ranksOf = ({ sure, guesses }: Verdict) => (sure ? [sure.rank] : guesses.map(({ rank }) => rank));
  const [ours, theirs] = [ranksOf(a), ranksOf(b)];
  if (ours.length + theirs.length === 0) return true;
  return (
    ours.some((rank) => theirs.includes(rank)) && (isWithin(a.suits, b.suits) || isWithin(b.suits, a.suits))
  );
}

/** Whether an index of one is where the other had one, to a millimetre or two. */
export const sharesCorner = (a: Sighting, b: Sighting): boolean =>
  a.corners.some(({ middle, up }) =>
    b.corners.some((other) => distance(middle, other.middle) < 0.11 * length(up)),
  );
