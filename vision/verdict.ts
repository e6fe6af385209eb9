import { anySuit, type Card, ranks, suits, type SuitSet } from '../engine/cards';
import { type Corners, isWhole } from './grouping';
import { likeliest, type Odds, softmax, total } from './odds';

/** What is made of one card. */
export interface Verdict {
  /** As much as is sure, which may leave the suit open. Null if even the rank is in doubt. */
  sure: Card | null;
  /** The suits that it may be, whatever its rank. */
  suits: SuitSet;
  /** Whole cards, the likeliest first. There are none for a card that cannot be read at all. */
  guesses: Card[];
}

export const unreadable: Verdict = { sure: null, suits: anySuit, guesses: [] };

const sureOdds = 0.985;
/** What is found in a pattern or a picture is found alone, and seldom looks quite like any one rank. */
const sureAlone = 0.975;
/** A face never rules a card out by more than this. It is a poor witness if it is half hidden, or to a court card's suit. */
const floors = { plain: 0.004, poor: 0.05 };
const courts = ['J', 'Q', 'K'];
const narrowestFirst = [...suits, 'HD', 'SC', 'HDC'] as const;

function weighed(corners: number[][], face: number[], floor: number): number[] {
  const evidence = (odds: number[], i: number) =>
    Math.log((odds[i] ?? 0) + (1 - total(odds)) / odds.length + 1e-5);
  // Corners are printed alike and so err alike: two count for less than twice one.
  const ofCorners = (i: number) =>
    total(corners.map((odds) => evidence(odds, i))) / Math.sqrt(corners.length);
  const odds = softmax(face.map((each, i) => ofCorners(i) + Math.log(each + floor)));
  // A figure that the network has never met can be misread with full confidence, so a plain face that is sure has a veto.
  const isVetoed =
    floor === floors.plain && Math.max(...face) > sureOdds && (face[likeliest(odds)] ?? 0) < sureOdds;
  return isVetoed ? odds.map((each, i) => 0.9 * each + (0.1 * (face[i] ?? 0)) / total(face)) : odds;
}

/** Weighs a card's indices against its face, whose network sees every court card as a jack. */
export function verdictOn(corners: Corners, face: Odds): Verdict {
  const floor = isWhole(corners) ? floors.plain : floors.poor;
  const rankOdds = weighed(
    corners.map((index) => index.ranks),
    ranks.map((rank) => face.ranks[ranks.indexOf(courts.includes(rank) ? 'J' : rank)] ?? 0),
    floor,
  );
  const rank = ranks[likeliest(rankOdds)];
  const suitOdds = weighed(
    corners.map((index) => index.suits),
    face.suits,
    courts.includes(rank ?? '') ? floors.poor : floor,
  );
  const oddsOfSet = (set: SuitSet) => total(suitOdds.filter((_, i) => set.includes(suits[i] ?? '')));
  const known = narrowestFirst.find((set) => oddsOfSet(set) > sureOdds) ?? anySuit;
  const [best, ...others] = corners;
  const isIndex =
    others.length > 0 ? best.score > 0.6 : Math.min(best.score + 0.1, Math.max(...best.ranks)) > sureAlone;
  const guesses = ranks
    .flatMap((each, r) =>
      suits.map((suit, s) => ({
        card: { rank: each, suits: suit },
        odds: (rankOdds[r] ?? 0) * (suitOdds[s] ?? 0),
      })),
    )
    .sort((a, b) => b.odds - a.odds)
    .filter(({ odds }, place) => place < 6 && odds > 0.002);
  return {
    sure: rank && isIndex && Math.max(...rankOdds) > sureOdds ? { rank, suits: known } : null,
    suits: known,
    guesses: guesses.map(({ card }) => card),
  };
}
