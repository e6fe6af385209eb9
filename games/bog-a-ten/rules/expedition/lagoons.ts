import { cached } from '../../../../engine/lists';
import { seeded } from '../../../../engine/random';
import type { Chart } from '../chart/chart';
import { designedLagoons } from '../lagoons/designed';
import { generateLagoon, nameOfGenerated } from '../lagoons/generator';

/** A lagoon that an expedition may visit. Its name is known without the work of drawing it. */
export interface Destination {
  id: string;
  name: string;
  chart(): Chart;
}

const drawn = new Map<string, Chart>();

const shipped = designedLagoons.map(({ id, chart }): Destination => ({
  id,
  name: chart.name,
  chart: () => chart,
}));

/** They are few, so that a simulation of many seasons draws each only once. */
const generated = Array.from({ length: 8 }, (_, i): Destination => {
  const id = `expedition-${i + 1}`;
  return { id, name: nameOfGenerated(id), chart: () => cached(drawn, id, () => generateLagoon(id)) };
});

export const destinations = [...shipped, ...generated];

/** B64: an expedition keeps to the shipped lagoons and two others, so that it comes back to them. */
export const watersOf = (seed: string): Destination[] => [
  ...shipped,
  ...seeded(seed, 'waters').shuffled(generated).slice(0, 2),
];
