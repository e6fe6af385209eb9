import { bogATenTroupe } from './bog-a-ten';
import { derbyTroupe } from './derby';
import type { Troupe } from './troupe';

export const troupes: readonly Troupe[] = [bogATenTroupe, derbyTroupe];
