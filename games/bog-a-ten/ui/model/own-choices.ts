import type { BogATen } from '../../rules';
import { isCharted } from '../../rules/play';
import { useOpenGame } from '../../../../renderer/kit/game/open-game';
import { useAiming } from './aiming';
import { useReporting } from './reporting';
import { useSteering } from './steering';

/** The choices that have controls of their own. A move is steered on a map, and reported in a game with models. */
export function useOwnChoices() {
  const { staticData } = useOpenGame<BogATen>().value;
  const steering = isCharted(staticData) ? useSteering(staticData) : null;
  return { steering, report: useReporting(), aiming: useAiming() };
}
