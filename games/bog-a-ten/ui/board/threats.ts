import type { Crew, Encounter, State } from '../../rules/state';

/** The creatures round a crew, one entry for each kind. */
export function threatsTo({ fight }: State, crew: Crew, seat: number): Encounter[] {
  const alive =
    fight?.seat === seat && fight.foes.filter(({ fate }) => fate !== 'killed' && fate !== 'driven-off');
  const met = alive ? alive.map(({ creature }) => ({ creature, count: 1 })) : crew.met;
  return [...new Set(met.map(({ creature }) => creature))].map((creature) => {
    const counts = met.filter((each) => each.creature === creature).map(({ count }) => count);
    return {
      creature,
      count: counts.includes(null) ? null : counts.reduce((sum: number, count) => sum + (count ?? 0), 0),
    };
  });
}
