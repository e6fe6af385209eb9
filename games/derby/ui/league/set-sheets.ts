import type { LeagueRecord } from '../../rules/league/table';
import { hasPast } from '../../rules/league/amendments';
import { planOf } from '../../rules/league/plan';

/** D45: the ids of the teams whose sheets can no longer be edited. */
export const setSheetsIn = (record: LeagueRecord): number[] =>
  record.plan.career ? planOf(record.plan).clubs.flatMap(({ id }) => (hasPast(record, id) ? id : [])) : [];
