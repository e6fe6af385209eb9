/** A card's rank, and the attribute that it is played on. */
export interface Effort {
  rank: number;
  attribute: number;
}

export const isOver = ({ rank, attribute }: Effort): boolean => rank > attribute;

/** More than any rank. */
const forBeingWithin = 20;

/** D35, as one number: the greater merit wins. No card at all has none. */
export const meritOf = (rank: number, attribute: number): number =>
  rank === 0 ? 0 : rank <= attribute ? rank + forBeingWithin : rank;
