import { type Box, contains, upright } from '../geometry';
import { indexBox } from '../indices';
import type { Picture } from '../picture';
import type { Verdict } from '../verdict';
import { fateOf, footprintOf } from './footprint';
import { carriedIn, type Evidence, type Finding, judge } from './judging';
import { type Known, KnownCards } from './known-cards';
import type { Look } from './look';
import { type Changes, restTime } from './motion';
import { isAllNew, isPlain, mayBeAlike, overlap, sharesCorner, type Sighting, sightingsIn } from './sighting';

/** A card that has been laid in the zone. */
export interface Arrival extends Verdict {
  id: number;
  /** It may be a card that was counted already, and has been moved. */
  mayBeOld: boolean;
  /** It is in full view, and came with no other, as a card in a fan does not. */
  isAlone: boolean;
  /** It is no new card, but a surer reading of the one with this `id`. */
  isCorrection: boolean;
}

/** A card that is in doubt, or partly hidden, is given this many milliseconds for the hand to leave it. */
const patience = 450;
/** A card under a resting hand looks like one that cannot be read. */
const patienceWithHand = 2500;

let lastId = 0;

/** Follows the cards in the zone, so that each is counted once however it is nudged, covered or uncovered. */
export class Tracker {
  private readonly known = new KnownCards();
  private settled: Picture | null = null;
  /** Whether any card has come or moved since then. */
  private isDisturbed = false;
  /** Whether one of those could be read at both ends. */
  private hasWholeMoved = false;
  /** Whether something has been seen that needs another look. */
  isWaiting = false;

  /** The cards that can be seen, for the set-up's preview. */
  get onTop(): Box[] {
    return this.known.all.filter(this.known.isOnTop).map(({ box }) => box);
  }

  /** Nothing is moving or in doubt, so this is what the next card will be laid on. */
  settle(picture: Picture, time: number): void {
    this.settled = picture;
    this.isDisturbed = this.hasWholeMoved = false;
    this.known.settle(picture, time);
  }

  async follow(look: Look): Promise<Arrival[]> {
    const { known } = this;
    const { picture, changes } = look;
    const all = sightingsIn(look.sight);
    const absent = new Set(
      known.all.filter((card) => card.missingSince !== null || changes.isChanged(card.box)),
    );
    const arrivals: Arrival[] = [];
    const displaced: Sighting[] = [];
    for (const seen of all) {
      const card = known.inPlace(seen, all, look);
      if (!card) displaced.push(seen);
      else {
        absent.delete(card);
        card.missingSince = null;
        arrivals.push(...improved(card, seen));
      }
    }

    // Once a card has been laid or moved, what shows of the pile round it can pass for a card that cannot be read.
    this.hasWholeMoved ||= displaced.some(({ isWhole }) => isWhole);
    const isOfPile = ({ corners, box }: Sighting) =>
      corners.length === 0 &&
      (this.hasWholeMoved || !changes.isChanged(box)) &&
      [...known.all, ...displaced].some((card) => card.corners.length > 0 && overlap(box, card.box) > 0.3);
    // So can an index in the pile that is half covered and misread, whether it was so before or has just become so.
    const isHalfCovered = (seen: Sighting) =>
      !seen.isClear &&
      known.all.some((card) => overlap(seen.box, card.box) > 0.2) &&
      displaced.some((top) => top.isWhole && laidAt(seen, changes) > laidAt(top, changes) - patience);
    const cards = displaced.filter((seen) => !isOfPile(seen) && (seen.isClear || isAllNew(seen, changes)));
    const laid = cards.filter((seen) => !isHalfCovered(seen));
    const covers = laid.filter(({ isClear }) => isClear).map(({ box }) => box);
    const taken = [...absent].filter(
      (card) => known.isOnTop(card) && fateOf(card.footprint, picture, covers) === 'gone',
    );
    const evidence = { look, known, absent, taken, covers };
    const ready = this.readyOf(laid, look);
    const alone = ready.filter((seen) => seen.isClear && !this.hasCompany(seen, cards, evidence));
    for (const seen of ready) arrivals.push(...(await this.place(seen, alone.includes(seen), evidence)));
    this.isDisturbed ||= displaced.length > 0 || taken.length > 0;
    if (this.isWaiting) return arrivals;

    known.lose(absent, look);
    return this.settled && !this.isDisturbed
      ? [...arrivals, ...(await this.laidExactly(evidence))]
      : arrivals;
  }

  /** Those that can be judged now, in the order that they were laid. None overtakes one that must still wait. */
  private readyOf(displaced: Sighting[], { picture, changes }: Look): Sighting[] {
    const zone = upright(0, 0, picture.width, picture.height);
    const inOrder = displaced
      .filter(({ box }) => contains(zone, box.middle))
      .map((seen) => ({ seen, time: laidAt(seen, changes) }))
      .sort((a, b) => a.time - b.time || a.seen.box.middle[0] - b.seen.box.middle[0])
      .map(({ seen }) => seen);
    // A card that is plain to read is at rest once one of its indices is, though a hand may still be crossing the rest.
    const isReady = (seen: Sighting) =>
      isPlain(seen) && isAllNew(seen, changes)
        ? seen.corners.some((each) => changes.restOf(indexBox(each, 1.3)) >= restTime)
        : changes.restOf(seen.box) >= (changes.isReachedInto && !seen.sure ? patienceWithHand : patience);
    const count = inOrder.findIndex((seen) => !isReady(seen));
    this.isWaiting = count >= 0;
    return count < 0 ? inOrder : inOrder.slice(0, count);
  }

  /** Whether it came with other cards, even ones too hidden to read, or is one of a fan that is still in view. */
  private hasCompany(seen: Sighting, displaced: Sighting[], { look, absent }: Evidence): boolean {
    const { all } = this.known;
    const wasLaidAlone = (other: Verdict) => all.some((card) => card.isAlone && mayBeAlike(card, other));
    const cameTogether = (other: Sighting) =>
      Math.abs(laidAt(other, look.changes) - laidAt(seen, look.changes)) < patience;
    const isHalfHidden = look.sight.cards.some(
      (other) =>
        !other.sure &&
        other.corners[0].score > 0.8 &&
        !sharesCorner(other, seen) &&
        !all.some((card) => sharesCorner(card, other)) &&
        !wasLaidAlone(other),
    );
    const fan = all.filter(
      (card) => !card.isAlone && !card.wasThereFirst && overlap(seen.box, card.box) > 0.15,
    );
    const isOfFan = fan.some((card) => mayBeAlike(card, seen)) && fan.some((card) => !absent.has(card));
    return (
      isHalfHidden ||
      isOfFan ||
      displaced.some((other) => other !== seen && cameTogether(other) && !wasLaidAlone(other))
    );
  }

  /** Records a card that is in a new place, either as a known one that has moved or as one more. */
  private async place(seen: Sighting, isAlone: boolean, evidence: Evidence): Promise<Arrival[]> {
    const { look, absent, taken } = evidence;
    const twin = this.known.twinOf(seen, absent, look.time);
    const finding =
      this.settled && look.changes.isChanged(seen.box) ? await judge(seen, twin, evidence) : 'old';
    const footprint = footprintOf(seen.box, look.picture, this.settled);
    if (twin && finding === 'old') {
      absent.delete(twin);
      Object.assign(twin, { box: seen.box, corners: seen.corners, footprint, missingSince: null });
      return improved(twin, seen);
    }
    const wasThereFirst = !this.settled || (finding !== 'new' && taken.some((card) => card.wasThereFirst));
    const card = { ...seen, id: ++lastId, footprint, isAlone, wasThereFirst, missingSince: null };
    this.known.all.push(card);
    return finding === 'old' ? [] : [arrivalOf(card, finding)];
  }

  /** A card that is laid exactly on its twin changes nothing, so it can only have been seen on its way. */
  private async laidExactly(evidence: Evidence): Promise<Arrival[]> {
    for (const card of this.known.all.filter(this.known.isOnTop)) {
      const finding =
        card.sure && evidence.look.changes.wasCrossed(card.box) && (await carriedIn(card, card, evidence));
      if (!finding) continue;
      const second = { ...card, id: ++lastId };
      this.known.all.push(second);
      return [arrivalOf(second, finding)];
    }
    return [];
  }
}

/** Its indices tell best, because a later card may cover the rest of it. */
const laidAt = ({ corners, box }: Sighting, changes: Changes): number =>
  Math.min(
    ...(corners.length > 0 ? corners.map((each) => indexBox(each, 1.3)) : [box]).map(changes.arrivalOf),
  );

function arrivalOf({ id, sure, suits, guesses, isAlone }: Known, finding: Finding): Arrival {
  return { id, sure, suits, guesses, isAlone, mayBeOld: finding === 'maybe-new', isCorrection: false };
}

/** Takes a surer reading of a known card, and announces it again. */
function improved(card: Known, { sure, suits, guesses, isClear }: Sighting): Arrival[] {
  if (!sure || !isClear || (card.sure && card.suits.length <= suits.length)) return [];
  Object.assign(card, { sure, suits, guesses });
  return [{ ...arrivalOf(card, 'new'), isCorrection: true }];
}
