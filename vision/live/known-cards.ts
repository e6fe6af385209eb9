import type { Picture } from '../picture';
import { type Footprint, isAsItWas, isBare, refreshed } from './footprint';
import { restTime } from './motion';
import { gapBetween, isAllNew, isPlain, mayBeAlike, overlap, sharesCorner, type Sighting } from './sighting';
import type { Look } from './look';

export interface Known extends Sighting {
  id: number;
  footprint: Footprint;
  isAlone: boolean;
  /** It lay there when the camera began, so nothing is known of the cards beneath it. */
  wasThereFirst: boolean;
  /** Since when it has been neither in view nor under a card. */
  missingSince: number | null;
}

/** A card that is out of sight for this many milliseconds is looked for only in the very place that it had. */
const forgetTime = 15_000;
const mostKnown = 120;

const isForgotten = ({ missingSince }: Known, time: number) => time - (missingSince ?? time) >= forgetTime;

/** The cards that have been seen in the zone, in the order that they were laid. */
export class KnownCards {
  all: Known[] = [];
  private bareTable: Picture | null = null;

  /** The first card that was laid over this share of it. */
  coverOf(card: Known, share = 0.15): Known | undefined {
    const later = this.all.slice(this.all.indexOf(card) + 1);
    return later.find((each) => each.missingSince === null && overlap(card.box, each.box) > share);
  }

  /** The last card that was laid over it, or else itself. */
  topOf(card: Known): Known {
    return (
      this.all.findLast((each) => each.missingSince === null && overlap(card.box, each.box) > 0.15) ?? card
    );
  }

  isOnTop = (card: Known): boolean => card.missingSince === null && !this.coverOf(card);

  /** The card that this is, if it has not moved. One that was buried and now shows whole may be its twin, neatly laid. */
  inPlace(seen: Sighting, inView: Sighting[], { picture, changes }: Look): Known | undefined {
    // Both corners of a card can show from under one that lies askew on it.
    const mayBeUnder = inView.some(
      (other) => other !== seen && other.isWhole && overlap(seen.box, other.box) > 0.5,
    );
    const mayBeTwin = (card: Known) =>
      isPlain(seen) && !mayBeUnder && isAllNew(seen, changes) && this.coverOf(card, 0.8);
    const card = this.all.findLast((each) =>
      each.corners.length > 0 && seen.corners.length > 0
        ? sharesCorner(each, seen) && mayBeAlike(each, seen)
        : gapBetween(each.box, seen.box) < 0.15 && isAsItWas(each.footprint, picture),
    );
    if (card) return mayBeTwin(card) ? undefined : card;
    // An index that is half covered is misplaced a little, and may be misread.
    const mayBeCovered = (each: Known) =>
      each.missingSince === null && (!seen.isClear || (this.coverOf(each) && mayBeAlike(each, seen)));
    return isPlain(seen)
      ? undefined
      : this.all.findLast((each) => mayBeCovered(each) && sharesCorner(each, seen, 0.35));
  }

  /** Which of these it may be, moved. One that was on top is likelier than one that was covered. */
  twinOf(seen: Sighting, among: Set<Known>, time: number): Known | undefined {
    const remoteness = (card: Known) => gapBetween(card.box, seen.box) + (this.coverOf(card) ? 10 : 0);
    return [...among]
      .filter((card) => mayBeAlike(card, seen) && !isForgotten(card, time))
      .sort((a, b) => remoteness(a) - remoteness(b))[0];
  }

  /** Notes which of the cards that were not seen are covered, which are missing, and which have plainly left. */
  lose(absent: Set<Known>, { picture, time, sight, changes }: Look): void {
    const backs = sight.outlines.filter(({ side }) => side === 'back');
    // From the top down, since a card that has gone covers nothing.
    for (const card of [...absent].reverse()) {
      if (isForgotten(card, time) || changes.restOf(card.box) < restTime) continue;
      const isCovered = this.coverOf(card) ?? backs.some(({ box }) => overlap(card.box, box) > 0.3);
      card.missingSince = isCovered ? null : (card.missingSince ?? time);
      if (!isCovered && this.bareTable && isBare(card.box, picture, this.bareTable))
        this.all = this.all.filter((each) => each !== card);
    }
    this.all = this.all.slice(-mostKnown);
  }

  /** Nothing is moving, so this is how the table and its top cards look with no hand over them. */
  settle(picture: Picture, time: number): void {
    if (this.all.every((card) => isForgotten(card, time))) this.bareTable = picture;
    for (const card of this.all.filter(this.isOnTop)) card.footprint = refreshed(card.footprint, picture);
  }
}
