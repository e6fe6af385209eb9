import { z } from 'zod';
import { isRefusal, read, type Refusal, assertDefined } from '../../../../engine/refusal';
import type { Admission } from '../../../../engine/series';
import { alike } from '../../../../engine/words';
import { refuse } from '../refusals';
import { clash, type Entrant, maxCrews } from '../entrants';
import { comingNight } from '../expedition/nights';
import type { Seasons } from '.';
import { crewCalled, crewsOf, regularSchema, usualSchema } from './plan';
import { type Roster, rosterOf, withRoster } from './roster';
import { nextMarks } from './rotation';
import { nameOfGame, numberOfNext, type SeasonRecord, seasonOf, veteransNow } from './standings';

/** A crew with no id is a newcomer. With `update`, the others keep the colours and cards that they have tonight. */
export function admit(
  record: SeasonRecord,
  season: number,
  crews: Roster,
  update: boolean,
): Admission<Seasons> | Refusal {
  if (!record.plan.seasons[season - 1]) return refuse('noSuch', 'season');
  const { isFull, all } = seasonOf(record, season);
  if (isFull) return refuse('seasonFull', season, all.length, season === record.plan.seasons.length);
  const known = crews.flatMap(({ id }) => id ?? []);
  const regulars = crewsOf(record.plan);
  if (known.some((id) => !regulars.some((crew) => crew.id === id))) return refuse('noSuch', 'crew');
  const twice = regulars.find(({ id }) => known.indexOf(id) !== known.lastIndexOf(id));
  if (twice) return refuse('seatedTwice', twice.name);
  const roster = [
    ...rosterOf(record.plan).map((row) => (update && crews.find(({ id }) => id === row.id)) || row),
    ...crews.filter(({ id }) => id === null),
  ];
  const plan = withRoster(record.plan, roster);
  if (isRefusal(plan)) return plan;
  let { nextId } = record.plan;
  const slot = plan.expedition ? String(comingNight(record, season).night) : '';
  return { plan, booking: { season, slot, members: crews.map(({ id }) => id ?? nextId++) } };
}

const tableSchema = usualSchema.extend({ crews: z.array(regularSchema).max(99) }).loose();

/** What the plan keeps of a set-up, and the game has no use for. */
const notes = ['shelved', 'shelvedOptions'];

export type Staged = Admission<Seasons> & { name: string; choices: { crews: Entrant[] } };

/** Crews are known by their names, so a new name is a crew that joins the campaign. */
export function stageGame(record: SeasonRecord, chosen: unknown): Staged | Refusal {
  const table = read(tableSchema, chosen, 'a set-up for Bog-A-Ten');
  if (isRefusal(table)) return table;
  if (table.open) return refuse('openTableInSeason');
  const now = seasonOf(record);
  if (now.terms.ended) return refuse('seasonEnded', now.season);
  const twins = table.crews.map((crew, i) => clash(crew, table.crews.slice(0, i))).find(isRefusal);
  const seated = table.crews.map((crew) => {
    const member = crewCalled(record.plan, crew.name);
    const name = member && !alike(member.name, crew.name) ? member.name : crew.name;
    return { id: member?.id ?? null, crew: { ...crew, name } };
  });
  const admission = twins ?? admit(record, now.season, seated, true);
  if (isRefusal(admission)) return admission;
  const { plan, booking } = admission;
  const veterans = veteransNow(record);
  const crews = seated.map(({ crew }, seat) => {
    const own = veterans.get(assertDefined(booking.members[seat], 'a member'));
    return own ? { ...crew, veterans: own } : crew;
  });
  // The game itself refuses too many crews.
  const marks = nextMarks(record, booking.members.slice(0, maxCrews));
  return {
    plan: { ...plan, usual: usualSchema.parse(table) },
    booking,
    name: nameOfGame(now.season, numberOfNext(now)),
    choices: {
      ...Object.fromEntries(Object.entries({ ...table, marks }).filter(([key]) => !notes.includes(key))),
      crews,
    },
  };
}
