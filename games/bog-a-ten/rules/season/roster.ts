import { z } from 'zod';
import { isRefusal, type Refusal } from '../../../../engine/refusal';
import type { Played } from '../../../../engine/series';
import { alike } from '../../../../engine/words';
import { refuse } from '../refusals';
import { crewFor, crewsOf, type Member, mostRegulars, type Plan, regularOf, regularSchema } from './plan';

/** Every crew of a campaign. One with no id is new. */
export const rosterSchema = z
  .array(z.strictObject({ id: z.int().nullable(), crew: regularSchema, mergedInto: z.int().optional() }))
  .max(999);
export type Roster = z.infer<typeof rosterSchema>;

export function rosterOf(plan: Plan): Roster {
  const standing = crewsOf(plan);
  return plan.crews.map((crew) => ({
    id: crew.id,
    crew: regularOf(crew),
    ...(!standing.includes(crew) && { mergedInto: crew.mergedInto }),
  }));
}

/** The plan with these crews and no others. */
export function withRoster(plan: Plan, roster: Roster): Plan | Refusal {
  if (roster.filter(({ mergedInto }) => mergedInto === undefined).length > mostRegulars)
    return refuse('tooManyCrews', mostRegulars);
  let { nextId } = plan;
  const crews: Member[] = [];
  for (const { id, crew, mergedInto } of roster) {
    const { name } = crew;
    const isMerged = mergedInto !== undefined;
    const rivals = id === null ? crews : crews.filter((each) => each.mergedInto === undefined);
    const twin = rivals.find((each) => alike(each.name, name));
    if (twin && !isMerged) return refuse('nameTaken', 'crew', twin.name);
    const was = plan.crews.find((each) => each.id === id);
    if (id !== null && (!was || crews.some((each) => each.id === id))) return refuse('noSuch', 'crew');
    const formerly = was
      ? [...new Set([...was.formerly, was.name])].filter((each) => !alike(each, name))
      : [];
    crews.push({ ...regularOf(crew), id: id ?? nextId++, formerly, ...(isMerged && { mergedInto }) });
  }
  const stray = crewsOf({ crews }).find(({ mergedInto }) => mergedInto !== undefined);
  return stray ? refuse('nothingToMergeInto', stray.name) : { ...plan, crews, nextId };
}

/** The plan with a changed roster, if the games that have been played allow the change. */
export function withRevisedRoster(plan: Plan, played: Played[], roster: Roster): Plan | Refusal {
  const left = plan.crews.find(
    ({ id }) => roster.every((row) => row.id !== id) && played.some(({ members }) => members.includes(id)),
  );
  if (left) return refuse('hasSailed', left.name);
  const revised = withRoster(plan, roster);
  if (isRefusal(revised)) return revised;
  const nameOf = (id: number) => revised.crews.find((crew) => crew.id === id)?.name ?? '';
  const areOne = (within: Plan, a: number, b: number) => crewFor(within, a) === crewFor(within, b);
  for (const { name, members } of played) {
    for (const a of members) {
      const b = members.find((other) => areOne(revised, a, other) && !areOne(plan, a, other));
      if (b !== undefined) return refuse('sailedTogether', nameOf(a), nameOf(b), name);
    }
  }
  return revised;
}
