import { forBoth, of, other } from '../bout';
import type { Club } from '../league/plan';
import { type LeagueRecord, seasonOf } from '../league/table';
import { squadSize } from '../teams/team';
import type { Billing } from './billing';
import { boardOf, isTargetOpen } from './board';
import { botsWeek, withPick } from './bot-week';
import { withWeek } from './choosing';
import { foundersOf, squadOf, weekOf } from './fold';
import { meetingsOf, recordsOf } from './records';
import { notesOn } from './skater';
import { fielded, fillTo } from './squad';

/** The choices that are made for a team are written to the plan, so that they stand like a person's. */
function withWeekEnded(record: LeagueRecord, { id, player }: Club, season: number): LeagueRecord {
  const open = weekOf(record, id, season);
  const ended = player === 'person' ? withPick(record, open) : botsWeek(record, open);
  return { ...record, plan: withWeek(record.plan, ended) };
}

function sideOf(record: LeagueRecord, club: Club, rivals: Club, season: number) {
  const squad = squadOf(record, club.id, season);
  // Two laptops' choices may have left the draft's place empty.
  fillTo(squadSize.least, squad, foundersOf(record.plan, season));
  const skaters = fielded(squad, rivals.id);
  const board = boardOf(record, season);
  const billed: Billing['sides'][number] = {
    week: squad.week,
    scouted: squad.scouted,
    ...(club.style && club.player !== 'person' && { style: club.style }),
    ...(board?.member === club.id && isTargetOpen(seasonOf(record, season)) && { target: board.target }),
    skaters: skaters.map(({ her, grudge }) => ({
      ...{ experience: her.experience, bouts: her.bouts, points: her.points, hits: her.hits },
      notes: notesOn(her, season).slice(0, 20),
      ...(grudge !== undefined && { grudge }),
      ...(her.lastSeason === season && { retiring: true }),
    })),
  };
  return {
    team: { ...club.team, skaters: skaters.map(({ sheet }) => sheet) },
    absent: skaters.flatMap(({ absent }, member) => (absent ? member : [])),
    billed,
  };
}

/** Two teams as they come to a career's bout, and all that the bout is to know of the past. */
export function stageCareer(before: LeagueRecord, clubs: [Club, Club], season: number) {
  const record = clubs.reduce((now, club) => withWeekEnded(now, club, season), before);
  const sides = forBoth((seat) => sideOf(record, of(clubs, seat), of(clubs, other(seat)), season));
  const career: Billing = {
    season,
    sides: forBoth((seat) => of(sides, seat).billed),
    meetings: meetingsOf(record, [clubs[0].id, clubs[1].id], season),
    records: recordsOf(record, season).map(({ kind, value, holder }) => ({ kind, value, holder })),
  };
  return { plan: record.plan, sides, career };
}
