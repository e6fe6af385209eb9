import { type Box, contains, grown } from '../geometry';
import { fateOf, isPartlyThere } from './footprint';
import type { Known, KnownCards } from './known-cards';
import type { Look } from './look';
import { gapBetween, mayBeAlike, overlap, sharesCorner, type Sighting } from './sighting';

/** Whether a card that is seen in a new place has just been laid. Where that cannot be told, someone is asked. */
export type Finding = 'new' | 'maybe-new' | 'old';

export interface Evidence {
  look: Look;
  known: KnownCards;
  /** The known cards that are not where they were, or are hidden. */
  absent: Set<Known>;
  /** Those of them that were on top, and have left their places. */
  taken: Known[];
  /** The cards that have just come to the top. */
  covers: Box[];
}

/** What the moving frames say: a card like this one was away from both places, with or without the first in view. */
export async function carriedIn(
  first: Known,
  second: Sighting,
  { look, known }: Evidence,
): Promise<Finding | null> {
  const others = known.all.filter((other) => !sharesCorner(other, first));
  const isAway = (seen: Sighting) =>
    [first, second].every(({ box }) => gapBetween(box, seen.box) > 0.25) &&
    !others.some((other) => sharesCorner(other, seen));
  const bothSeen = (await look.inPassing()).flatMap(({ picture, cards }) => {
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

const fateIn = ({ look, covers }: Evidence, { footprint }: Known) => fateOf(footprint, look.picture, covers);

/** No known card is like it. It may still be one that was never read, or that lay under the first pile. */
function judgeStranger(seen: Sighting, evidence: Evidence): Finding {
  const { absent, taken, known } = evidence;
  const lifted = taken.filter((card) => overlap(seen.box, grown(card.box, 1.3)) > 0.2);
  if (lifted.some((card) => card.wasThereFirst)) return seen.isClear ? 'maybe-new' : 'old';
  const isUnread = (card: Known) =>
    card.guesses.length === 0 &&
    known.isOnTop(card) &&
    gapBetween(card.box, seen.box) < 0.3 &&
    fateIn(evidence, card) !== 'remains';
  const mayBeOfPile = !seen.isClear && [...absent].some((card) => overlap(seen.box, card.box) > 0.2);
  return mayBeOfPile || [...absent].some(isUnread) ? 'maybe-new' : 'new';
}

/** `twin` is a known card that it may be. */
export async function judge(seen: Sighting, twin: Known | undefined, evidence: Evidence): Promise<Finding> {
  if (!twin) return judgeStranger(seen, evidence);
  const { known, absent, taken } = evidence;
  const gap = gapBetween(twin.box, seen.box);
  const cover = known.coverOf(twin);
  if (cover) {
    if (!seen.isClear) return 'old';
    if (taken.length > 0) return gap < 0.25 ? 'old' : 'maybe-new';
    // Taking cards off a neat pile leaves no trace but the card beneath, which may have been shifted.
    const mayBeUncovered = sharesCorner(twin, seen) || known.isOnTop(cover);
    const top = known.topOf(twin);
    return mayBeUncovered && absent.has(top) && fateIn(evidence, top) !== 'remains' ? 'maybe-new' : 'new';
  }
  const fate = fateIn(evidence, twin);
  if (fate === 'remains' && seen.isClear) return 'new';
  if (twin.missingSince !== null) return gap < 0.25 ? 'old' : 'maybe-new';
  // Had it stayed under a twin, a corner that lies clear of that would have been seen.
  const hasLostCorner = twin.corners.some(
    ({ middle }) => !evidence.covers.some((box) => contains(grown(box, 1.08), middle)),
  );
  if (fate === 'gone' || hasLostCorner) return gap < 0.8 ? 'old' : 'maybe-new';
  return (await carriedIn(twin, seen, evidence)) ?? (gap < 0.12 ? 'old' : 'maybe-new');
}
