import { isWithin } from '../../engine/cards';
import { type Box, contains, distance, dot, length, pointsOver, shareOf } from '../geometry';
import { type Index, indexBox } from '../indices';
import type { Sight } from '../reader';
import type { Changes } from './motion';
import { unreadable, type Verdict } from '../verdict';

/** A face-up card in one picture, whether or not it could be read. */
export interface Sighting extends Verdict {
  box: Box;
  corners: Index[];
  /** Whether both ends of a diagonal are in view. */
  isWhole: boolean;
  /** Whether most of it is in view, as the top card of a pile is. */
  isClear: boolean;
}

/** How far apart two cards lie, in card lengths. */
export const gapBetween = (a: Box, b: Box): number => distance(a.middle, b.middle) / length(a.down);

export const overlap = (box: Box, over: Box): number =>
  shareOf(pointsOver(box, 5), (point) => contains(over, point));

export function sightingsIn({ cards, outlines }: Sight): Sighting[] {
  const faces = outlines.filter(({ side }) => side === 'face');
  // On a neat pile several cards lie near one outline, which is the top one's.
  const outlined = faces.flatMap(({ box }) =>
    cards
      .filter((card) => gapBetween(box, card.box) < 0.22)
      .sort(
        (a, b) => Number(b.isWhole) - Number(a.isWhole) || gapBetween(box, a.box) - gapBetween(box, b.box),
      )
      .slice(0, 1),
  );
  const read = cards
    .map((card) => ({ ...card, isClear: card.isWhole || outlined.includes(card) }))
    .filter(({ sure, isClear }) => sure || isClear);
  const unread = faces.filter(
    (face) => !read.some((card) => gapBetween(face.box, card.box) < (card.isWhole ? 0.4 : 0.22)),
  );
  return [
    ...read,
    ...unread.map(({ box }) => ({ ...unreadable, box, corners: [], isWhole: false, isClear: true })),
  ];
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

type Cornered = Pick<Sighting, 'corners'>;

/** Whether an index of one is where the other had one: to a millimetre or two, unless more is allowed. */
export const sharesCorner = (a: Cornered, b: Cornered, within = 0.11): boolean =>
  a.corners.some(({ middle, up }) =>
    b.corners.some((other) => distance(middle, other.middle) < within * length(up) && dot(up, other.up) > 0),
  );

/** Whether there is no doubt of it: both ends are in full view, and read alike. */
export const isPlain = ({ sure, isWhole, corners }: Sighting): boolean =>
  sure?.suits.length === 1 && isWhole && (corners[1]?.score ?? 0) > 0.8;

/** A card that has just been laid is new at every corner. A corner that is as it was belongs to a card in the pile. */
export const isAllNew = ({ corners }: Cornered, changes: Changes): boolean =>
  corners.every((each) => changes.isChanged(indexBox(each)));
