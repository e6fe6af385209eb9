import type { Game } from '../engine/game';
import { bogATen } from './bog-a-ten';
import { derby } from './derby';

export const games: readonly Game[] = [bogATen, derby];
