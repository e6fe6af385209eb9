import { problemsOf } from '../games/bog-a-ten/rules/chart/problems';
import { generateLagoon, lagoonSizes } from '../games/bog-a-ten/rules/lagoons/generator';
import { percentile, report } from './report';

const lagoons = 150;

function timed(work) {
  const start = performance.now();
  const result = work();
  return { result, ms: performance.now() - start };
}

export function benchGenerator() {
  const sizes = Object.keys(lagoonSizes);
  const runs = Array.from({ length: lagoons }, (_, i) =>
    timed(() => generateLagoon(`bench ${i}`, sizes[i % sizes.length])),
  );
  const making = runs.map(({ ms }) => ms);
  // A copy has no routes worked out yet, like a drawing that has just been edited.
  const checking = runs
    .map(({ result }) => structuredClone(result))
    .map((chart) => timed(() => problemsOf(chart)).ms);

  const detail = `${lagoons} seeds, the three sizes in turn`;
  report('Generating a lagoon, median ms', percentile(making, 0.5), 100, detail);
  report('Generating a lagoon, worst ms', percentile(making, 1), 1000, detail);
  report('Checking a lagoon after an edit, median ms', percentile(checking, 0.5), 50, detail);
}
