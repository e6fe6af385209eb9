import { z } from 'zod';
import { request } from './fields';

/** What the umpire puts on the Table, over the game. */
export const directionRequests = [request('blank', { blank: z.boolean() })] as const;

export interface DirectionResults {
  blank: null;
}

export interface DirectionBulletin {
  type: 'direction';
}
