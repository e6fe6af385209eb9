import { request } from './fields';

/** Where the Table is shown, and how it is fitted to that display. */
export const displayRequests = [request('show-table', {})] as const;

export interface DisplayResults {
  /** The Table's address, when the host has no window of its own to show it in. */
  'show-table': { url: string | null };
}

export interface DisplayBulletin {
  type: 'displays';
}
