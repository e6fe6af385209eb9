import { anySuit, type Card, ranks, suits, type SuitSet } from '../engine/cards';
import type { Corners } from './grouping';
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
/** Below this, the best corner may be no index at all. */
const sureIndex = 0.85;
/** The face is the weaker witness, and is never taken to rule a card out by more than this. */
const faceFloor = 0.01;
const courts = ['J', 'Q', 'K'];
const narrowestFirst = [...suits, 'HD', 'SC', 'HDC'] as const;

/** Corners are printed alike and so err alike: two count for less than twice one. */
function weighed(corners: number[][], face: number[]): number[] {
  const evidence = (odds: number[], i: number) =>
    Math.log((odds[i] ?? 0) + (1 - total(odds)) / odds.length + 1e-5);
  const ofCorners = (i: number) =>
    total(corners.map((odds) => evidence(odds, i))) / Math.sqrt(corners.length);
  return softmax(face.map((odds, i) => ofCorners(i) + Math.log(odds + faceFloor)));
}

/** Weighs a card's indices against its face, whose network sees every court card as a jack. */
export function verdictOn(corners: Corners, face: Odds): Verdict {
  const rankOdds = weighed(
    corners.map((index) => index.ranks),
    ranks.map((rank) => face.ranks[ranks.indexOf(courts.includes(rank) ? 'J' : rank)] ?? 0),
  );
  const suitOdds = weighed(
    corners.map((index) => index.suits),
    face.suits,
  );
  const oddsOfSet = (set: SuitSet) => total(suitOdds.filter((_, i) => set.includes(suits[i] ?? '')));
  const known = narrowestFirst.find((set) => oddsOfSet(set) > sureOdds) ?? anySuit;
  const rank = ranks[likeliest(rankOdds)];
  const isIndex = 1 - corners.reduce((doubt, { score }) => doubt * (1 - score), 1) > sureIndex;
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
