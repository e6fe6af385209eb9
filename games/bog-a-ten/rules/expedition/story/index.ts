import type { Story } from '../../../../../engine/story';
import { type SeasonRecord, seasonOf } from '../../season/standings';
import { booksOf } from '../fold';
import { isAbandoned } from '../solo';
import { chronicleOf } from './chronicle';
import { epiloguesOf } from './epilogues';
import { previouslyOf } from './previously';

/** Null for a plain season. */
export function storyOf(record: SeasonRecord, number: number): Story | null {
  if (!record.plan.expedition) return null;
  const [season, books] = [seasonOf(record, number), booksOf(record, number)];
  const isCutShort = isAbandoned(record, number);
  const own = <Entry extends { season: number }>(all: Entry[]) =>
    all.filter((each) => each.season === number);
  return {
    previously: previouslyOf(record, season, books),
    chronicle: chronicleOf(season, own(books.logs)),
    epilogues: season.champions.length > 0 || isCutShort ? epiloguesOf(season, books, isCutShort) : [],
    changes: own(books.changes).map(({ text }) => text),
  };
}
