import { copy } from '../../../../engine/json';
import { assertDefined } from '../../../../engine/refusal';
import type { Played } from '../../../../engine/series';
import { type Plan, planOf } from '../league/plan';
import { friendlySlot, type LeagueRecord, resultFor } from '../league/table';
import type { Tally } from '../league/tally';
import { blockerNames } from '../teams/made-up-names';
import { squadSize, type Team } from '../teams/team';
import { type CareerPlan, type Choice, inOrder } from './choices';
import { afterBout, carryOut, fillTo, founded, type Squad, turnOfSeason } from './squad';

export const careerOf = (plan: Plan): CareerPlan => assertDefined(plan.career, 'a career');

/** The bouts that count towards a career, season by season. Friendlies do not. */
export const boutsOf = ({ played }: LeagueRecord): Played<Tally>[] =>
  played.filter(({ slot }) => slot !== friendlySlot).sort((a, b) => a.season - b.season);

/** The names on the sheets that were entered by this season, in lower case. */
export const foundersOf = ({ seasons }: Plan, season: number): string[] =>
  seasons
    .slice(0, season)
    .flatMap(({ clubs }) => clubs.flatMap(({ team }) => team.skaters.map(({ name }) => name.toLowerCase())));

/** The names that a team's walk-ons cannot have. Each team has its own share of them, since it cannot see the others' walk-ons. */
export function reservedFrom(member: number, plan: Plan, season: number): string[] {
  const { clubs } = planOf(plan, season - 1);
  const others = blockerNames.filter((_, i) => clubs[i % clubs.length]?.id !== member);
  return [...foundersOf(plan, season - 1), ...others.map((name) => name.toLowerCase())];
}

/** Sees a team as it was before each thing that happened to it. */
export interface Witness {
  choice?(squad: Squad, choice: Choice): void;
  bout?(squad: Squad, bout: Played<Tally>): void;
}

/** A team as its latest week of a season began, and what it has chosen in that week. */
export interface OpenWeek {
  squad: Squad;
  chosen: Choice[];
}

function foldSeason(record: LeagueRecord, squad: Squad, witness: Witness): Choice[] {
  const { club, season } = squad;
  let waiting = inOrder(
    careerOf(record.plan).choices.filter((choice) => choice.member === club.id && choice.season === season),
  );
  function goOnTo(week: number, inclusive: boolean): void {
    const isDue = (choice: Choice) => choice.week < week + Number(inclusive);
    for (const choice of waiting.filter(isDue)) {
      witness.choice?.(squad, choice);
      // What was learnt for a bout that has since been deleted is of no use in the next.
      if (choice.act.kind !== 'scout' || choice.week === week) carryOut(squad, choice.act);
    }
    waiting = waiting.filter((choice) => !isDue(choice));
  }

  for (const bout of boutsOf(record)) {
    const result = bout.season === season ? resultFor(bout, club) : null;
    if (!result) continue;
    // A bout keeps the week that it was played in, so deleting an earlier one reopens no choice.
    const week = result.fielded?.week ?? squad.week;
    goOnTo(week, true);
    witness.bout?.(squad, bout);
    const rivals = assertDefined(
      bout.members.find((id) => id !== club.id),
      'another team',
    );
    afterBout(squad, result.skaters, rivals, result.points === 0);
    squad.week = Math.max(squad.week, week + 1);
  }
  squad.week = Math.max(squad.week, waiting.at(-1)?.week ?? 0);
  goOnTo(squad.week, false);
  for (const choice of waiting)
    witness.choice?.(withChoices(squad, waiting.slice(0, waiting.indexOf(choice))), choice);
  return waiting;
}

export function withChoices(before: Squad, choices: Choice[]): Squad {
  const squad = copy(before);
  for (const { act } of inOrder(choices)) carryOut(squad, act);
  return squad;
}

/** All that carries over is worked out here, from a team's first sheet, its finished bouts and its choices. */
export function weekOf(
  record: LeagueRecord,
  member: number,
  season: number,
  witness: Witness = {},
): OpenWeek {
  const { plan } = record;
  const { seed } = careerOf(plan);
  let open: OpenWeek | undefined;
  for (const [index, { clubs }] of plan.seasons.slice(0, season).entries()) {
    const club = clubs.find(({ id }) => id === member);
    if (!club) continue;
    const squad = open ? withChoices(open.squad, open.chosen) : founded(club, index + 1, seed);
    if (open) {
      turnOfSeason(squad, club, index + 1);
      // The last place is kept for the draft.
      fillTo(squadSize.least - 1, squad, reservedFrom(member, plan, index + 1));
    }
    open = { squad, chosen: foldSeason(record, squad, witness) };
  }
  return assertDefined(open, `team ${member}`);
}

/** A team as it stands now, or as it ended an earlier season. */
export function squadOf(record: LeagueRecord, member: number, season = record.plan.seasons.length): Squad {
  const { squad, chosen } = weekOf(record, member, season);
  return withChoices(squad, chosen);
}

/** Its sheet, with all that its skaters have gained. */
export const sheetOfSquad = ({ club, skaters }: Squad): Team => ({
  ...club.team,
  skaters: skaters.map(({ sheet }) => sheet),
});
