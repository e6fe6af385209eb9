import type { Store } from '../../../db/store';
import { isAmong } from '../../../engine/lists';

/** What sets an attempt apart from a first one played straight through, as its result says it. */
export const marks = { repeat: 'a repeat', undo: 'with undo', hints: 'with hints' };
export type Mark = keyof typeof marks;
const allMarks: Mark[] = ['repeat', 'undo', 'hints'];

/** One go at a deal of the day. It is stored in place of a challenge's id, as `daily/2026-12-31/undo`. */
export interface Attempt {
  day: string;
  marks: Mark[];
}

export const labelOf = (attempt: Attempt): string => ['daily', attempt.day, ...attempt.marks].join('/');

/** Null for any other kind of game. */
export function attemptIn(label: string | null | undefined): Attempt | null {
  const [, day, rest = ''] = /^daily\/(\d{4}-\d\d-\d\d)((?:\/\w+)*)$/.exec(label ?? '') ?? [];
  if (!day || Number.isNaN(Date.parse(day))) return null;
  return { day, marks: allMarks.filter((mark) => isAmong(rest.split('/'), mark)) };
}

export const attemptOf = (store: Store, game: string) => attemptIn(store.games.challengeOf(game));

/** Does nothing to a game that is no deal of the day. A mark is never taken off. */
export function markAttempt(store: Store, game: string, mark: Mark): void {
  const attempt = attemptOf(store, game);
  if (attempt && !attempt.marks.includes(mark))
    store.games.setChallenge(game, labelOf({ ...attempt, marks: [...attempt.marks, mark] }));
}

/** The date on this machine's calendar. */
export function today(now = new Date()): string {
  const twoDigits = (n: number) => String(n).padStart(2, '0');
  return `${now.getFullYear()}-${twoDigits(now.getMonth() + 1)}-${twoDigits(now.getDate())}`;
}

const months = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');

/** "31 Dec 2026", whatever the machine's language. */
export function dayInWords(day: string): string {
  const date = new Date(day);
  return `${date.getUTCDate()} ${months[date.getUTCMonth()]} ${date.getUTCFullYear()}`;
}
