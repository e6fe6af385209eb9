import { id, number, request } from './fields';

/** Looking back at a game. */
export const historyRequests = [request('play-on-from', { game: id, line: number })] as const;

export interface HistoryResults {
  'play-on-from': { id: string };
}
