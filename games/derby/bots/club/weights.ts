/** What things are worth to a club player, in steps of her jammer's progress unless said otherwise. */
export const weights = {
  point: 8,
  lead: 40,
  /** Sending a blocker to the box, with the point that it gives away. */
  penalty: 20,
  jammersPenalty: 70,
  /** Being stopped, beyond the steps and the thrust that it costs. */
  stopped: 3,
  bluff: 0.5,
  whippedStep: 1,
  /** Keeping the team's one foul for a later block. */
  foulInHand: 1.5,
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
  /** The segments that a blocker is expected to cover for each thrust token. */
  pace: 5,
  /** How far ahead of the other team's blockers she likes to be, in segments. */
  ahead: -0.3,
  /** For each segment that she is short of that, and each that she is past it. */
  short: 0.7,
  past: 1,
  wall: 6.5,
  /** Stopping a blocker, or not being stopped as one. */
  blocker: 4,
  /** In points: what keeping a jam alive is worth, beyond the next moves. */
  patience: 0.8,
  quickStart: 8,
  tiredBlocker: 3,
};
