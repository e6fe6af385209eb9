import type { Step } from '../../rules/events';
import type { Zone } from '../../rules/state';
import type { Cell } from '../../rules/track';

export interface Sign extends Cell {
  text: string;
  /** Someone who would stand there, where a rank would take her, a block that she could meet, or what she would win. */
  is: 'skater' | 'rank' | 'block' | 'gain';
}

/** A move that is being chosen, or looked at. */
export interface PlannedMove {
  colour: string;
  /** Every cell that she can end on. */
  ends: Cell[];
  zones: (Cell & { zone: Zone })[];
  route: { from: Cell; steps: Step[] } | null;
  signs: Sign[];
  /** The step that the arrow keys change. */
  cursor: Cell | null;
}

export const blankPlan: PlannedMove = {
  colour: '',
  ends: [],
  zones: [],
  route: null,
  signs: [],
  cursor: null,
};
