import { z } from 'zod';
import { request } from './fields';

/** Backups and the bin. */
export const keepingRequests = [request('settle-damage', { restore: z.boolean() })] as const;

export interface KeepingResults {
  'settle-damage': null;
}
