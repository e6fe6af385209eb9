import type { Odds } from '../../../../../renderer/kit/game/game-screens';
import type { PlannedMove } from '../../board/planned-move';

/** What a choice would do. It is made on the chooser's own screen, and is never sent anywhere. */
export interface Preview {
  /** One short line on the cards themselves. */
  words: string;
  /** What would follow from them. */
  notes?: string[];
  /** Exact chances, and what they assume. */
  odds?: { each: Odds[]; basis: string };
  plan?: PlannedMove;
  /** Whether the four formations are worth a diagram. */
  showsFormations?: boolean;
}
