import { isFinished, type Played } from '../../../../engine/series';
import { of } from '../bout';
import { type Club, planOf } from '../league/plan';
import { type LeagueRecord, resultFor } from '../league/table';
import type { Tally } from '../league/tally';
import { type Billing, type RecordKind, recordKinds } from './billing';
import { boutsOf } from './fold';

export interface Feat {
  kind: RecordKind;
  value: number;
  /** A skater's name, or "the Eagles". */
  holder: string;
  club: Club;
  bout: Played<Tally>;
  /** The record that it beat. Null for the first of its kind. */
  beat: { value: number; holder: string } | null;
}

function featsIn(bout: Played<Tally>, club: Club, kind: RecordKind) {
  const result = resultFor(bout, club);
  if (!result) return [];
  if (kind === 'score') return [{ value: result.score, holder: `the ${club.team.short}`, club }];
  return result.skaters.map((her) => ({
    value: her[kind === 'jam' ? 'bestJam' : kind],
    holder: her.name,
    club,
  }));
}

/** D49: every record that was set up to the end of a season, oldest first. A record must be beaten, and not just equalled. */
export function featsOf(record: LeagueRecord, season = record.plan.seasons.length): Feat[] {
  const feats: Feat[] = [];
  for (const bout of boutsOf(record).filter((each) => each.season <= season)) {
    const { clubs } = planOf(record.plan, bout.season);
    for (const kind of recordKinds) {
      const [best] = clubs.flatMap((club) => featsIn(bout, club, kind)).sort((a, b) => b.value - a.value);
      const held = feats.findLast((feat) => feat.kind === kind);
      if (best && best.value > (held?.value ?? 0))
        feats.push({ ...best, kind, bout, beat: held ? { value: held.value, holder: held.holder } : null });
    }
  }
  return feats;
}

/** The records as they stand. */
export function recordsOf(record: LeagueRecord, season?: number): Feat[] {
  const feats = featsOf(record, season);
  return recordKinds.flatMap((kind) => feats.findLast((feat) => feat.kind === kind) ?? []);
}

/** D49: two teams' bouts up to the end of a season, with `ids` for their seats. */
export const meetingsOf = (
  record: LeagueRecord,
  ids: readonly [number, number],
  season = record.plan.seasons.length,
): Billing['meetings'] =>
  boutsOf(record)
    .filter(isFinished)
    .filter((bout) => bout.season <= season && ids.every((id) => bout.members.includes(id)))
    .map(({ members, tally: { sides, winner } }) => {
      const scoreOf = (id: number) => of(sides, members.indexOf(id)).score;
      return {
        scores: [scoreOf(ids[0]), scoreOf(ids[1])],
        winner: winner === null ? null : Number(members[winner] === ids[1]),
      };
    });
