import { type Box, contains, grown, upright } from '../geometry';
import { indexBox } from '../indices';
import type { Picture } from '../picture';
import type { Sight } from '../reader';
import type { Verdict } from '../verdict';
import { fateOf, type Footprint, footprintOf, isAsItWas, isBare, isPartlyThere } from './footprint';
import { type Changes, restTime } from './motion';
import { gapBetween, mayBeAlike, overlap, sharesCorner, type Sighting, sightingsIn } from './sighting';

/** A card that has been laid in the zone. */
export interface Arrival extends Verdict {
  id: number;
  /** It may be a card that was counted already, and has been moved. */
  mayBeOld: boolean;
  /** It is in full view, and came with no other. A hand of cards is never alone. */
  isAlone: boolean;
  /** It is no new card, but a surer reading of the one with this `id`. */
  isCorrection: boolean;
}

export interface Glimpse {
  picture: Picture;
  cards: Sighting[];
}

export interface Look {
  picture: Picture;
  time: number;
  sight: Sight;
  changes: Changes;
  /** Reads a few of the frames in which things were moving. */
  inPassing(): Promise<Glimpse[]>;
}

interface Known extends Sighting {
  id: number;
  footprint: Footprint;
  isAlone: boolean;
  /** It lay there when the camera began, so nothing is known of the cards beneath it. */
  wasThereFirst: boolean;
  /** Since when it has been neither in view nor under a card. */
  missingSince: number | null;
}

type Finding = 'new' | 'maybe-new' | 'old';

/** A card that is in doubt, or partly hidden, is given this many milliseconds for the hand to leave it. */
export const patience = 450;
/** A card that is out of sight for this long has left, even if the table does not look as it did. */
const forgetTime = 15_000;
const mostKnown = 120;

let lastId = 0;

/** Remembers the cards in the zone, so that each is counted once however it is nudged, covered or uncovered. */
export class Tracker {
  /** In the order that they were laid. */
  private known: Known[] = [];
  private settled: Picture | null = null;
  private bareTable: Picture | null = null;
  /** Whether something has been seen that needs another look. */
  isWaiting = false;

  /** The cards that can be seen, for the set-up's preview. */
  get onTop(): Box[] {
    return this.known
      .filter((card) => card.missingSince === null && !this.coverOf(card))
      .map(({ box }) => box);
  }

  /** Nothing is moving or in doubt, so this is what the next card will be laid on. */
  settle(picture: Picture): void {
    this.settled = picture;
    if (this.known.length === 0) this.bareTable = picture;
  }

  private coverOf(card: Known): Known | undefined {
    const later = this.known.slice(this.known.indexOf(card) + 1);
    return later.find((each) => each.missingSince === null && overlap(card.box, each.box) > 0.15);
  }

  private inPlace(seen: Sighting, picture: Picture): Known | undefined {
    return this.known.findLast((card) =>
      card.corners.length > 0 && seen.corners.length > 0
        ? sharesCorner(card, seen) && mayBeAlike(card, seen)
        : gapBetween(card.box, seen.box) < 0.15 && isAsItWas(card.footprint, picture),
    );
  }

  async follow(look: Look): Promise<Arrival[]> {
    const { picture, changes } = look;
    const all = sightingsIn(look.sight);
    const present = new Set(
      this.known.filter((card) => card.missingSince === null && !changes.isChanged(card.box)),
    );
    const arrivals: Arrival[] = [];
    const displaced: Sighting[] = [];
    for (const seen of all) {
      const card = this.inPlace(seen, picture);
      if (!card) displaced.push(seen);
      else {
        present.add(card);
        card.missingSince = null;
        arrivals.push(...improved(card, seen));
      }
    }

    const ready = this.readyOf(displaced, look);
    const absent = new Set(this.known.filter((card) => !present.has(card)));
    const covers = all.filter(({ isClear }) => isClear).map(({ box }) => box);
    const taken = [...absent].filter(
      (card) =>
        !this.coverOf(card) &&
        card.missingSince === null &&
        fateOf(card.footprint, picture, covers) === 'gone',
    );
    const hasCompany = (seen: Sighting) =>
      displaced.some(
        (other) => other !== seen && !this.known.some((card) => card.isAlone && mayBeAlike(card, other)),
      );
    const alone = ready.filter((seen) => seen.isClear && !hasCompany(seen));

    for (const seen of ready) {
      const twin = this.twinOf(seen, absent);
      const finding = await this.judge(seen, twin, taken, covers, look);
      const footprint = footprintOf(seen.box, picture, this.settled);
      if (twin && finding === 'old') {
        absent.delete(twin);
        arrivals.push(...improved(twin, seen));
        Object.assign(twin, { box: seen.box, corners: seen.corners, footprint, missingSince: null });
        continue;
      }
      const wasThereFirst = !this.settled || (finding !== 'new' && taken.some((card) => card.wasThereFirst));
      const card = {
        ...seen,
        id: ++lastId,
        footprint,
        isAlone: alone.includes(seen),
        wasThereFirst,
        missingSince: null,
      };
      this.known.push(card);
      if (finding !== 'old') arrivals.push(arrivalOf(card, finding));
    }

    if (!this.isWaiting) this.forget(absent, look);
    const isUndisturbed = displaced.length === 0 && taken.length === 0 && !this.isWaiting;
    return isUndisturbed && this.settled
      ? [...arrivals, ...(await this.laidExactly(present, look))]
      : arrivals;
  }

  /** Those that can be judged now, in the order that they were laid. None overtakes one that must still wait. */
  private readyOf(displaced: Sighting[], { picture, changes }: Look): Sighting[] {
    const zone = upright(0, 0, picture.width, picture.height);
    const laidAt = ({ corners, box }: Sighting) =>
      Math.min(
        ...(corners.length > 0 ? corners.map((each) => indexBox(each, 1.3)) : [box]).map(changes.arrivalOf),
      );
    const inOrder = displaced
      .filter(({ box }) => contains(zone, box.middle))
      .map((seen) => ({ seen, time: laidAt(seen) }))
      .sort((a, b) => a.time - b.time || a.seen.box.middle[0] - b.seen.box.middle[0])
      .map(({ seen }) => seen);
    const isPlain = ({ sure, corners }: Sighting) => sure?.suits.length === 1 && corners.length > 1;
    const count = inOrder.findIndex(
      (seen) => changes.restOf(seen.box) < (isPlain(seen) ? restTime : patience),
    );
    this.isWaiting = count >= 0;
    return count < 0 ? inOrder : inOrder.slice(0, count);
  }

  /** The known card that this may be, moved. One that was on top is likelier than one that was covered. */
  private twinOf(seen: Sighting, absent: Set<Known>): Known | undefined {
    const remoteness = (card: Known) => gapBetween(card.box, seen.box) + (this.coverOf(card) ? 10 : 0);
    return [...absent]
      .filter((card) => mayBeAlike(card, seen))
      .sort((a, b) => remoteness(a) - remoteness(b))[0];
  }

  /** `taken` are the cards that were on top, and have left their places. */
  private async judge(
    seen: Sighting,
    twin: Known | undefined,
    taken: Known[],
    covers: Box[],
    look: Look,
  ): Promise<Finding> {
    if (!this.settled || !look.changes.isChanged(seen.box)) return 'old';
    const lifted = taken.filter((card) => overlap(seen.box, grown(card.box, 1.3)) > 0.2);
    if (!twin) {
      if (!seen.isClear && lifted.length > 0) return 'old';
      return lifted.some((card) => card.wasThereFirst) ? 'maybe-new' : 'new';
    }
    const gap = gapBetween(twin.box, seen.box);
    const cover = this.coverOf(twin);
    if (cover) {
      if (!seen.isClear) return 'old';
      if (taken.length > 0) return gap < 0.25 ? 'old' : 'maybe-new';
      // Taking the top card off a neat pile may shift the next, and leaves no other trace.
      const isNext = gap < 0.06 && !this.coverOf(cover);
      return isNext && fateOf(cover.footprint, look.picture, covers) !== 'remains' ? 'maybe-new' : 'new';
    }
    const fate = fateOf(twin.footprint, look.picture, covers);
    if (fate === 'remains' && seen.isClear) return 'new';
    if (twin.missingSince !== null) return gap < 0.25 ? 'old' : 'maybe-new';
    if (fate === 'gone') return gap < 0.8 ? 'old' : 'maybe-new';
    return carriedIn(twin, seen, await this.passingBy(twin, look)) ?? (gap < 0.12 ? 'old' : 'maybe-new');
  }

  /** A card that is laid exactly on its twin changes nothing, so it can only have been seen on its way. */
  private async laidExactly(present: Set<Known>, look: Look): Promise<Arrival[]> {
    for (const card of present) {
      if (!card.sure || this.coverOf(card) || !look.changes.wasCrossed(card.box)) continue;
      const finding = carriedIn(card, card, await this.passingBy(card, look));
      if (!finding) continue;
      const second = { ...card, id: ++lastId };
      this.known.push(second);
      return [arrivalOf(second, finding)];
    }
    return [];
  }

  /** The moving frames, without the other cards that were lying there all along. */
  private async passingBy(card: Known, look: Look): Promise<Glimpse[]> {
    const others = this.known.filter((other) => other !== card && !sharesCorner(other, card));
    const frames = await look.inPassing();
    return frames.map(({ picture, cards }) => ({
      picture,
      cards: cards.filter((seen) => !others.some((other) => sharesCorner(other, seen))),
    }));
  }

  private forget(absent: Set<Known>, { picture, time, sight, changes }: Look): void {
    const backs = sight.outlines.filter(({ side }) => side === 'back');
    // From the top down, since a card that has gone covers nothing.
    for (const card of [...absent].reverse()) {
      if (changes.restOf(card.box) < restTime) continue;
      const isCovered = this.coverOf(card) ?? backs.some(({ box }) => overlap(card.box, box) > 0.3);
      card.missingSince = isCovered ? null : (card.missingSince ?? time);
      if (!isCovered && this.bareTable && isBare(card.box, picture, this.bareTable))
        card.missingSince = -Infinity;
    }
    this.known = this.known
      .filter((card) => time - (card.missingSince ?? time) < forgetTime)
      .slice(-mostKnown);
  }
}

function arrivalOf({ id, sure, suits, guesses, isAlone }: Known, finding: Finding): Arrival {
  return { id, sure, suits, guesses, isAlone, mayBeOld: finding === 'maybe-new', isCorrection: false };
}

/** Takes a surer reading of a known card, and announces it again. */
function improved(card: Known, { sure, suits, guesses }: Sighting): Arrival[] {
  if (!sure || (card.sure && card.suits.length <= suits.length)) return [];
  Object.assign(card, { sure, suits, guesses });
  return [{ ...arrivalOf(card, 'new'), isCorrection: true }];
}

/** What the moving frames say: a card like this one was away from both places, with or without the first in view. */
function carriedIn(first: Known, second: Sighting, frames: Glimpse[]): Finding | null {
  const isAway = ({ box }: Sighting) => [first, second].every((card) => gapBetween(card.box, box) > 0.25);
  const bothSeen = frames.flatMap(({ picture, cards }) => {
    const alike = cards.filter((seen) => seen.sure && mayBeAlike(seen, second));
    const carried = alike.find(isAway);
    if (!carried) return [];
    return (
      alike.some((seen) => sharesCorner(first, seen)) || isPartlyThere(first.footprint, picture, carried.box)
    );
  });
  if (bothSeen.length === 0) return null;
  return bothSeen.includes(true) ? 'new' : 'maybe-new';
}
