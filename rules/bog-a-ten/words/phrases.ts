import { type Chart, islandOf, type Terrain } from '../chart/chart';
import type { Goal } from '../course';
import { type CreatureId, creatures } from '../creatures';

/** "a Tylosaur", "an Elasmosaur", "3 Velociraptors". */
export function some(creature: CreatureId, n = 1): string {
  const { name } = creatures[creature];
  return n === 1 ? `${/^[aeiou]/i.test(name) ? 'an' : 'a'} ${name}` : `${n} ${name}s`;
}

export const shooterName = (shooter: number): string => (shooter === 0 ? 'the hero' : `retainer ${shooter}`);

export const whereabouts: Record<Terrain, string> = {
  deep: 'in deep water',
  shallows: 'in the shallows',
  beach: 'on the beach',
  island: 'on the island',
};

export function goalName(chart: Chart, goal: Goal): string | null {
  if (goal.to === 'island') return islandOf(chart, goal.island).name;
  return goal.to === 'exit' ? 'the exit' : null;
}

export const beachName = (chart: Chart, beach: number): string => chart.beaches[beach]?.name ?? 'the beach';

export const measure = (chart: Chart, length: number): string => `${Math.round(length)} ${chart.unit}`;
