import type { Game } from '../engine/game';
import { bogATen } from './bog-a-ten';

export const games: readonly Game[] = [bogATen];
