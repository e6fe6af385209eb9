import { count, listed } from '../../../../engine/words';
import type { Lagoon } from '../chart/chart';
import type { Event } from '../events';
import type { Named } from '../night/outfit';
import type { StaticData } from '../play';
import { shotDamage } from '../rivalry/shooting';
import { valueOf } from '../values';
import { speciesOf } from '../wildlife/fauna';
import {
  beachName,
  goalName,
  launchName,
  measure,
  placeName,
  shooterName,
  some,
  whereabouts,
} from './phrases';

/* The parts of the sentences in `narrate.ts`. */

type Of<Type> = Extract<Event, { type: Type }>;

export const wishes = {
  'sit-out': ['sits out', 'will sit out from next turn'],
  return: ['is back in the game', 'will be back next turn'],
  retire: ['retires', 'will retire after this turn'],
  'give-up': ['gives up', 'will give up next turn'],
};

export const holdings = {
  men: 'men',
  integrity: 'integrity',
  red: 'red tokens',
  black: 'black tokens',
  jokers: 'jokers',
};

export function ending({ by }: Of<'over'>, winners: string[]): string {
  if (winners.length === 0) return 'No crew is left. The lagoon wins.';
  const result = winners.length === 1 ? `${listed(winners)} wins!` : `${listed(winners)} share the win!`;
  return by === 'time' ? `Time! ${result}` : result;
}

/** B48. */
export const atFullSteam = ({ hurried }: { hurried?: true }): string => (hurried ? ' at full steam' : '');

export function sailClause(chart: Lagoon, event: Of<'sailed'>): string {
  const made = `${event.swimming ? 'swims' : 'sails'} ${measure(chart, event.length)}${atFullSteam(event)}`;
  if (event.beach !== null) return `${made} and lands on ${beachName(chart, event.beach)}.`;
  const goal = goalName(chart, event.goal);
  return `${made}${goal ? ` towards ${goal}` : ''}, and is ${whereabouts[event.terrain]}.`;
}

/** B49. */
export const refugeName = (chart: Lagoon, { place }: Of<'fled'>): string =>
  place.on === 'beach' ? beachName(chart, place.beach) : placeName(chart, place);

/** B17: the sums of a volley with skipped cards are only the least that it could have made. */
export function certainClause(
  { outcome, firepower, hits }: Of<'fired'>,
  who: string,
  creature: string,
): string {
  return {
    killed: `At least ${firepower} beats ${hits}: ${who} kills the ${creature}.`,
    'driven-off': `At least ${firepower} is enough: ${who} drives off the ${creature}.`,
    unharmed: `No cards could stop the ${creature}, whose hits are ${hits}.`,
  }[outcome];
}

/** "2 men at an Elasmosaur and 1 man at each of 2 Pteranodons". */
export function aimClause(staticData: StaticData, { groups }: Of<'aimed'>): string {
  const parts = groups.map(({ creature, shooters }) => {
    const alike = groups.filter(
      (other) => other.creature === creature && other.shooters.length === shooters.length,
    ).length;
    return `${count(shooters.length, 'man', 'men')} at ${alike > 1 ? 'each of ' : ''}${some(speciesOf(staticData, creature), alike)}`;
  });
  return listed([...new Set(parts)]);
}

/** B58. */
const victimName = (whose: string, isHero: boolean, fallen?: Named): string =>
  fallen
    ? `${whose}'s ${shooterName(0, fallen)}`
    : isHero
      ? `${whose}'s hero`
      : `one of ${whose}'s retainers`;

export function attackClause(event: Of<'attacked'>, who: string): string {
  const { result, card, men, integrity, heroless, fallen, launch } = event;
  const man = victimName(who, men === 0 && !heroless, fallen);
  const damage = `${event.damage ?? valueOf(card)} damage leaves ${integrity}`;
  return {
    missed: ` and misses ${who}`,
    killed: ` and kills ${man}`,
    damaged: ` and holes ${launchName(who, launch)}: ${damage}`,
    mauled: `, kills ${man} and holes the launch: ${damage}`,
  }[result];
}

export function trapClause({ cost, straw, men, heroless, fallen }: Of<'straw'>, who: string): string {
  if (cost === 'nothing') return `${who} is safe`;
  if (cost === 'token') return `${who} pays a ${straw} token`;
  const man = fallen ? shooterName(0, fallen) : men === 0 && !heroless ? 'the hero' : 'a retainer';
  return `${who} has no ${straw} token, and loses ${man}`;
}

export const jokerUses = {
  pass: 'to be rid of an encounter',
  fire: 'in place of a card: 15',
  repair: 'for a repair',
  search: 'in place of the search card',
  salvage: 'to comb the beach',
};

export function salvageClause({ found, integrity }: Of<'salvaged'>): string {
  return {
    castaway: 'a castaway, who joins the crew',
    nobody: 'a castaway, but the crew is full',
    red: 'a red token',
    black: 'a black token',
    repair: `timber, and the launch is at ${integrity}`,
    raft: `a raft of integrity ${integrity}`,
  }[found];
}

export const items = { idol: 'the idol', red: 'a red token', black: 'a black token', launch: 'the launch' };

export function shotClause({ result, whom, integrity, fallen }: Of<'sniped'>, other: string): string {
  const man = victimName(other, whom === 'hero', fallen);
  return {
    missed: ` and misses ${other}.`,
    holed: ` and holes ${other}'s launch: ${shotDamage} damage leaves ${integrity}.`,
    wounded: ` and wounds ${man}.`,
    killed: ` and kills ${man}.`,
    'dead-shot': ': a dead shot!',
  }[result];
}
