import type { Step } from '../../rules/events';
import type { Zone } from '../../rules/state';
import type { Cell } from '../../rules/track';

/** A move that is being chosen, or looked at. */
export interface PlannedMove {
  colour: string;
  /** Every cell that she can end on. */
  ends: Cell[];
  zones: (Cell & { zone: Zone })[];
  route: { from: Cell; steps: Step[] } | null;
  /** The step that the arrow keys change. */
  cursor: Cell | null;
}
