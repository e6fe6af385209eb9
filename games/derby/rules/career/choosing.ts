import { z } from 'zod';
import { isAmong } from '../../../../engine/lists';
import type { Refusal } from '../../../../engine/refusal';
import type { Plan } from '../league/plan';
import { type Fixture, type LeagueRecord, seasonOf } from '../league/table';
import { refuse } from '../refusals';
import { type Act, activities, type Choice, idOf, inOrder, isActivity, isIn, weekSchema } from './choices';
import { boutsOf, careerOf, type OpenWeek, weekOf } from './fold';
import { activitiesAllowed, beforeGrowing, offersFor, thisWeek } from './offers';
import { named } from './squad';

/** It names its week, so that a stale screen cannot choose for the next. */
export const choosingSchema = weekSchema.extend({
  do: z.literal(['choose', 'take-back']),
  option: z.string().max(100),
});
export type Choosing = z.infer<typeof choosingSchema>;

/** The fixture that a team is getting ready for. There is none while it has a bout under way. */
export function fixtureAhead(record: LeagueRecord, member: number): Fixture | undefined {
  const { season, fixtures } = seasonOf(record);
  const isBusy = boutsOf(record).some(
    (bout) => bout.season === season && bout.tally === null && bout.members.includes(member),
  );
  return isBusy
    ? undefined
    : fixtures.find(({ bout, clubs }) => !bout && clubs.some(({ id }) => id === member));
}

function slotFor({ squad, chosen }: OpenWeek, act: Act): string {
  if (act.kind === 'grow') return `growth of ${act.name}`;
  if (!isAmong(activities, act.kind)) return act.kind;
  const isSecond = activitiesAllowed(squad) > 1 && chosen.some(({ slot }) => slot === 'first choice');
  return isSecond ? 'second choice' : 'first choice';
}

/** A growth that training paid for goes when the training does. */
function without(open: OpenWeek, gone: Choice[]): OpenWeek {
  const left = { ...open, chosen: open.chosen.filter((choice) => !gone.includes(choice)) };
  const untrained = gone.flatMap(({ act }) => (act.kind === 'train' ? act.name : []));
  const squad = beforeGrowing(left);
  const isUnpaid = ({ act }: Choice) =>
    act.kind === 'grow' &&
    untrained.includes(act.name) &&
    act.cost > (named(squad, act.name)?.experience ?? 0);
  return { ...open, chosen: left.chosen.filter((choice) => !isUnpaid(choice)) };
}

/** The week with an act in it, in place of whatever it leaves no room for. */
export function withAct(open: OpenWeek, act: Act): OpenWeek {
  const slot = slotFor(open, act);
  const choice = { ...thisWeek(open.squad), slot, act };
  const isOnlyActivity = isActivity(choice) && activitiesAllowed(open.squad) === 1;
  const ousted = open.chosen.filter((each) => each.slot === slot || (isOnlyActivity && isActivity(each)));
  return { ...open, chosen: [...(ousted.length > 0 ? without(open, ousted) : open).chosen, choice] };
}

export function withWeek(plan: Plan, { squad, chosen }: OpenWeek): Plan {
  const career = careerOf(plan);
  const others = career.choices.filter((choice) => !isIn(choice, thisWeek(squad)));
  return { ...plan, career: { ...career, choices: inOrder([...others, ...chosen]) } };
}

/** D45, D47, D48: a choice can be made or taken back until the team's next bout begins. */
export function choose(record: LeagueRecord, choosing: Choosing): Plan | Refusal {
  const { plan } = record;
  const { member, season, option } = choosing;
  if (!plan.career) return refuse('notACareer');
  if (season !== plan.seasons.length || !fixtureAhead(record, member)) return refuse('weekOver');
  const open = weekOf(record, member, season);
  if (!isIn(choosing, thisWeek(open.squad))) return refuse('weekOver');
  const offer = offersFor(record, open).find(({ act }) => idOf(act) === option);
  if (!offer) return refuse('noSuch', 'choice');
  if (offer.chosen === (choosing.do === 'choose')) return refuse('noChange');
  if (offer.barred) return refuse('invalid', offer.barred);
  const same = open.chosen.filter(({ act }) => idOf(act) === option);
  return withWeek(plan, offer.chosen ? without(open, same) : withAct(open, offer.act));
}
