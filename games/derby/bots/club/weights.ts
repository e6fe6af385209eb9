/** What things are worth to a club player, in steps of her jammer's progress unless said otherwise. */
export const weights = {
  /** Being stopped, beyond the steps and the thrust that it costs. */
  stopped: 3,
  /** The most that chance adds to a pack card's worth. */
  whim: 3,
  bluff: 0.5,
  whippedStep: 1,
  /** Each step of a rookie blocker, who has no pack to keep to. */
  flight: 0.5,
  /** Where both her cards are chosen as she moves: each of her first laterals, and how many make the most of a bend. */
  firstLaterals: 1.5,
  lateralsForBends: 7,
  strainForARound: 2.5,
  /** A card that nobody can use, for as long as it clogs the hand. */
  clog: 0.8,
  jammersCard: 5,
  blockingCard: 2,
  jammersLateral: 1.5,
  jammersConfusion: 5,
  blockersConfusion: 3,
  jammersStrain: 8,
  blockersStrain: 0.3,
  /** In points: what keeping a jam alive is worth, beyond the next moves. */
  patience: 0.8,
  quickStart: 8,
  tiredBlocker: 3,
};
