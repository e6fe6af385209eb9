import type { Point } from '../../rules/chart/geometry';
import type { Passage } from '../../rules/turn/course';

/** A move that is being chosen. */
export interface PlannedMove {
  colour: string;
  from: Point;
  /** How far it can go this turn. 0 when it cannot put to sea. */
  range: number;
  /** B48: how much further it goes at full steam. */
  further?: number;
  route: Point[];
  /** Words for the end of a route that is not sailed. */
  goalName?: string;
  /** This turn's part of the route. */
  passage: Passage | null;
  via: Point[];
  /** Places that have a key. */
  signs: { key: string; at: Point }[];
}
