import { bogATenTroupe } from './bog-a-ten';
import type { Troupe } from './troupe';

export const troupes: readonly Troupe[] = [bogATenTroupe];
