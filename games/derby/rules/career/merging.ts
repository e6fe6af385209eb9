import { memberKey, type PlanCopies, type PlanTerm, wonBy } from '../../../../engine/merging';
import type { Club, Plan } from '../league/plan';
import { actInWords, type CareerPlan, type Choice, inOrder } from './choices';

const keyOf = ({ member, season, week, slot }: Choice) => memberKey(member, `week/${season}/${week}/${slot}`);

const clubOf = (seasons: Plan['seasons'], { member, season }: Choice): Club | undefined =>
  seasons[season - 1]?.clubs.find(({ id }) => id === member);

/** A career without the choices of seasons and teams that have been taken out. */
export const fittedTo = (seasons: Plan['seasons'], career: CareerPlan): CareerPlan => ({
  ...career,
  choices: career.choices.filter((choice) => clubOf(seasons, choice)),
});

/** Each choice is a term of its own. Nobody is asked about a bot's, or about who was ready. */
export const choiceTerms = ({ seasons, career }: Plan): PlanTerm[] =>
  (career?.choices ?? []).flatMap((choice) => {
    const club = clubOf(seasons, choice);
    if (!club) return [];
    const { season, week, slot, act } = choice;
    return {
      key: keyOf(choice),
      owner: `${club.team.name}, in week ${week} of season ${season}`,
      ...{ part: slot, value: act, words: `They ${actInWords(act)}` },
      ...((club.player !== 'person' || act.kind === 'ready') && { incidental: true }),
    };
  });

export const renumberedCareer = (career: CareerPlan, newId: (id: number) => number): CareerPlan => ({
  ...career,
  ...(career.solo !== undefined && { solo: newId(career.solo) }),
  choices: inOrder(career.choices.map((choice) => ({ ...choice, member: newId(choice.member) }))),
});

export const joinCareers = (copies: PlanCopies<Plan>, career: CareerPlan): CareerPlan => ({
  ...career,
  choices: inOrder(wonBy(copies, (plan) => plan.career?.choices ?? [], keyOf)),
});
