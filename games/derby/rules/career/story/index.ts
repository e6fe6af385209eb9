import type { Story } from '../../../../../engine/story';
import { type LeagueRecord, seasonOf } from '../../league/table';
import { changesOf } from './changes';
import { chronicleOf } from './chronicle';
import { epiloguesOf } from './epilogues';
import { previouslyOf } from './previously';

/** Null for a plain league. */
export function storyOf(record: LeagueRecord, number: number): Story | null {
  if (!record.plan.career) return null;
  const season = seasonOf(record, number);
  return {
    previously: previouslyOf(record, season),
    chronicle: chronicleOf(record, season),
    epilogues: epiloguesOf(record, season),
    changes: changesOf(record, season),
  };
}
