import type { Game } from '../../engine/game';
import { isRefusal } from '../../engine/refusal';
import { listed } from '../../engine/words';
import type { Catalogue } from '../catalogue';
import { readStored, type StoredRow } from './stored';

export const chapterOf = (game: Game | undefined, chapter = 0): string =>
  `${game?.chapterWord ?? 'turn'} ${chapter}`;

/** How a game stands, in a sentence. */
export function describeStanding(catalogue: Catalogue, row: StoredRow): string {
  const stored = readStored(catalogue, row);
  if (isRefusal(stored)) return stored.refused;
  const { referee, title, position } = stored;
  const seats = referee.seats(position.state);
  const winners = referee.outcome(position.state)?.winners.flatMap((seat) => seats[seat]?.name ?? []);
  if (!winners) return `Unfinished, in ${chapterOf(title.game, referee.chapter(position.state))}.`;
  return winners.length > 0 ? `Won by ${listed(winners)}.` : 'Finished, with no winner.';
}
