import { same } from '../../../../engine/json';
import { memberKey, type PlanCopies, type PlanTerm, wonBy } from '../../../../engine/merging';
import { twists } from '../night/twists';
import type { Plan } from '../season/plan';
import { type Act, type Choice, type Expedition, inOrder, slotOf } from './choices';
import { destinations } from './lagoons';
import { wareInWords } from './wares';

const keyOf = ({ member, season, night, act }: Choice) =>
  memberKey(member, `port/${season}/${night}/${slotOf(act)}`);

function actInWords(act: Act): string {
  if (act.kind !== 'vote') return act.kind === 'buy' ? `Bought ${wareInWords(act.ware)}` : 'Ready';
  const lagoon = destinations.find(({ id }) => id === act.lagoon)?.name ?? act.lagoon;
  return `${lagoon}: ${twists[act.twist].name}`;
}

/** Each choice is a term of its own. Nobody is asked about a bot's, or about who was ready. */
export const choiceTerms = ({ crews, expedition }: Plan): PlanTerm[] =>
  (expedition?.choices ?? []).flatMap((choice) => {
    const { member, season, night, act } = choice;
    const crew = crews.find(({ id }) => id === member);
    if (!crew) return [];
    const part = act.kind === 'buy' ? `purchase of ${wareInWords(act.ware)}` : act.kind;
    return {
      key: keyOf(choice),
      owner: `${crew.name}, in port before night ${night} of season ${season}`,
      ...{ part, value: act, words: actInWords(act) },
      ...((crew.player !== 'person' || act.kind === 'ready') && { incidental: true }),
    };
  });

export const renumberedExpedition = (expedition: Expedition, newId: (id: number) => number): Expedition => ({
  ...expedition,
  ...(expedition.solo !== undefined && { solo: newId(expedition.solo) }),
  choices: inOrder(expedition.choices.map((choice) => ({ ...choice, member: newId(choice.member) }))),
});

const choicesIn = (plan: Plan) => plan.expedition?.choices ?? [];

/** A choice that was made alike on both laptops remembers the smaller of its two purses, so that they tell one story. */
export function joinExpeditions(copies: PlanCopies<Plan>, expedition: Expedition): Expedition {
  const made = [copies.here, copies.file].map(
    (plan) => new Map(choicesIn(plan).map((each) => [keyOf(each), each])),
  );
  const choices = wonBy(copies, choicesIn, keyOf).map((choice) => {
    const alike = made
      .flatMap((own) => own.get(keyOf(choice)) ?? [])
      .filter(({ act }) => same(act, choice.act));
    return { ...choice, purse: Math.min(...alike.map(({ purse }) => purse)) };
  });
  return { ...expedition, choices: inOrder(choices) };
}

/** A plan without the choices of seasons and crews that have been taken out. */
export function withoutStrayChoices(plan: Plan): Plan {
  const { expedition, seasons, crews } = plan;
  if (!expedition) return plan;
  const choices = expedition.choices.filter(
    ({ season, member }) => season <= seasons.length && crews.some(({ id }) => id === member),
  );
  return { ...plan, expedition: { ...expedition, choices } };
}
