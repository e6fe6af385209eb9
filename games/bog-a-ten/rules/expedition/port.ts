import { z } from 'zod';
import { seeded } from '../../../../engine/random';
import type { Refusal } from '../../../../engine/refusal';
import type { Perk } from '../night/perks';
import type { StyleId } from '../night/styles';
import { refuse } from '../refusals';
import type { Plan } from '../season/plan';
import { type SeasonRecord, seasonOf } from '../season/standings';
import { passagesOn, voteFor } from './chart';
import { type Act, byNight, type Choice, idOf, inOrder, type Night, nightSchema, slotOf } from './choices';
import { afterPort, type Company } from './company';
import { booksOf, choicesOf } from './fold';
import { comingNight, expeditionOf } from './nights';
import { guineas } from './purse';
import { isAbandoned } from './solo';
import { isFitting, stalls, type WareId, wares } from './wares';

/** B63. */
export const mostFittings = 3;
const waresAStall = 2;

/** One crew's stay in port: the crew as it came in, and what it has chosen so far. */
export interface Stay {
  night: Night;
  company: Company;
  chosen: Choice[];
}

export const stayOf = (plan: Plan, company: Company, { season, night }: Night): Stay => ({
  night: { season, night },
  company,
  chosen: choicesOf(plan, company.id, { season, night }),
});

/** B63: the same for every crew. */
export const onSale = (seed: string, { season, night }: Night): WareId[] =>
  stalls.flatMap(({ heading, stock }) =>
    seeded(seed, heading, season, night).shuffled(stock).slice(0, waresAStall),
  );

/** B63: from the end of one night until the next is begun. */
export function isPortOpen(record: SeasonRecord): boolean {
  const { isClosed, all } = seasonOf(record);
  return !isClosed && all.at(-1)?.tally !== null && !isAbandoned(record);
}

export const buying = (ware: WareId): Act => ({ kind: 'buy', ware, price: wares[ware].price });

export const hasChosen = ({ chosen }: Stay, act: Act): boolean =>
  chosen.some((choice) => idOf(choice.act) === idOf(act));

/** Why a crew cannot buy something that it has not chosen, if it cannot. */
export function whyNot({ company, chosen }: Stay, ware: WareId): string | undefined {
  const { gear, purse, launch } = afterPort(company, chosen);
  const short = wares[ware].price - purse;
  if (gear.includes(ware)) return 'You have that already.';
  if (isFitting(ware) && gear.filter(isFitting).length >= mostFittings)
    return `The ${launch} has room for ${mostFittings} fittings.`;
  return short > 0 ? `You are ${guineas(short)} short.` : undefined;
}

const without = (stay: Stay, act: Act): Stay => ({
  ...stay,
  chosen: stay.chosen.filter((choice) => slotOf(choice.act) !== slotOf(act)),
});

export function withAct(stay: Stay, act: Act): Stay {
  const { id: member, purse } = stay.company;
  return { ...stay, chosen: [...without(stay, act).chosen, { ...stay.night, member, purse, act }] };
}

export function withStay(plan: Plan, { night, company, chosen }: Stay): Plan {
  const expedition = expeditionOf(plan);
  const former = choicesOf(plan, company.id, night);
  const others = expedition.choices.filter((choice) => !former.includes(choice));
  return { ...plan, expedition: { ...expedition, choices: inOrder([...others, ...chosen]) } };
}

/** It names its night, so that a stale screen cannot choose for the next. */
export const choosingSchema = nightSchema.extend({
  do: z.literal(['choose', 'take-back']),
  member: z.int().min(0),
  option: z.string().max(100),
});
export type Choosing = z.infer<typeof choosingSchema>;

/** B63, B64: a choice can be made or taken back until the night is begun. */
export function choose(record: SeasonRecord, choosing: Choosing): Plan | Refusal {
  const { plan } = record;
  if (!plan.expedition) return refuse('notAnExpedition');
  const night = comingNight(record);
  if (!isPortOpen(record) || byNight(choosing, night) !== 0) return refuse('portShut');
  const company = booksOf(record).companies.get(choosing.member);
  if (!company) return refuse('noSuch', 'crew');
  const stay = stayOf(plan, company, night);
  const { seed } = plan.expedition;
  const acts: Act[] = [
    ...stay.chosen.map(({ act }) => act),
    ...onSale(seed, night).map(buying),
    ...passagesOn(seed, night).map(voteFor),
    { kind: 'ready' },
  ];
  const act = acts.find((each) => idOf(each) === choosing.option);
  if (!act) return refuse('noSuch', 'choice');
  if (hasChosen(stay, act) === (choosing.do === 'choose')) return refuse('noChange');
  if (choosing.do === 'take-back') return withStay(plan, without(stay, act));
  const barred = act.kind === 'buy' && whyNot(stay, act.ware);
  return barred ? refuse('invalid', barred) : withStay(plan, withAct(stay, act));
}

/** B68: what a bot with a style buys first. */
const tastes: Record<StyleId, Perk[]> = {
  reckless: ['speed', 'shortcut'],
  cautious: ['armour', 'quietAfloat', 'quietAshore'],
  greedy: ['finds', 'tokens'],
  spiteful: ['jokers', 'rifles'],
};

/** B63, B65: the purse spent evenly, on whatever is for sale and in no particular order. */
export function spentEvenly(seed: string, stay: Stay, style?: StyleId): Stay {
  const { night, company } = stay;
  const liking = (ware: WareId) =>
    Number(style && tastes[style].some((perk) => perk in wares[ware].perks)) || 0;
  return seeded(seed, 'spending', night.season, night.night, company.launch)
    .shuffled(onSale(seed, night))
    .sort((a, b) => liking(b) - liking(a))
    .reduce((sofar, ware) => (whyNot(sofar, ware) ? sofar : withAct(sofar, buying(ware))), stay);
}
