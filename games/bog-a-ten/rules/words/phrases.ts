import { count, listed, shortened } from '../../../../engine/words';
import { isChart, islandName, type Lagoon, type Terrain } from '../chart/chart';
import type { Goal } from '../turn/course';
import type { Goods, Whom } from '../rivalry/clash';
import type { Place } from '../state';
import type { Creature } from '../wildlife/creatures';

export const longestName = 20;

/** Latin names stay as they are: "6 Compsognathus". */
export function several({ name }: Creature): string {
  if (/([sx]|fish)$/i.test(name)) return name;
  if (/[^aeiou]y$/i.test(name)) return `${name.slice(0, -1)}ies`;
  return /[cs]h$/i.test(name) ? `${name}es` : `${name}s`;
}

/** "a Tylosaur", "an Elasmosaur", "3 Velociraptors", or "the Widowmaker" (B59). */
export function some(creature: Creature, n = 1): string {
  const { name } = creature;
  if (creature.kind && n === 1) return `the ${name}`;
  return n === 1 ? `${/^[aeiou]/i.test(name) ? 'an' : 'a'} ${name}` : `${n} ${several(creature)}`;
}

/** By his name, if he has one (B58). */
export const shooterName = (shooter: number, man?: { name: string } | null): string =>
  man ? shortened(man.name, longestName) : shooter === 0 ? 'the hero' : `retainer ${shooter}`;

/** B57. */
export const launchName = (who: string, name?: string): string =>
  name === undefined ? `${who}'s launch` : `${who}'s ${shortened(name, longestName)}`;

export const manNames: Record<Whom, string> = {
  hero: 'the hero',
  retainer: 'a retainer',
  wounded: 'the wounded retainer',
};

export const whereabouts: Record<Terrain, string> = {
  deep: 'in deep water',
  shallows: 'in the shallows',
  beach: 'on the beach',
  island: 'on the island',
};

export function goalName(chart: Lagoon, goal: Goal): string | null {
  if (goal.to === 'island') return islandName(chart, goal.island);
  return goal.to === 'exit' ? 'the exit' : null;
}

export const beachName = (chart: Lagoon, beach: number): string =>
  (isChart(chart) ? chart.beaches[beach]?.name : null) ?? 'the beach';

export function placeName(chart: Lagoon, place: Place): string {
  if (place.on === 'island') return islandName(chart, place.island);
  if (place.on === 'stones') return `stone ${place.stone} of the temple`;
  return { deep: 'deep water', shallows: 'the shallows', beach: 'a beach' }[place.on];
}

export const measure = (chart: Lagoon, length: number): string => `${Math.round(length)} ${chart.unit}`;

export function goodsName({ idol, red, black, jokers }: Goods): string {
  const parts = [
    idol && 'an idol',
    red && count(red, 'red token'),
    black && count(black, 'black token'),
    jokers && count(jokers, 'joker'),
  ];
  return listed(parts.filter((part) => typeof part === 'string')) || 'nothing';
}
