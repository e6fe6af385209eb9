import { assertDefined } from '../../../../engine/refusal';
import { type Chart, depthAt, isOnChart } from './chart';
import { type Crossings, crossingsKept, crossingsOf } from './crossings';
import { contains, hasArea, type Outline, type Point, towards } from './geometry';
import { blocker, type Problem, warning } from './problem';

interface Shape {
  /** Its place among all the lagoon's outlines. */
  id: number;
  name: string;
  outline: Outline;
}

const firstPoint = ({ outline }: Shape): Point | null => outline[0] ?? null;

function problemOfShape(shape: Shape, crossings: Crossings): Problem | null {
  const { id, name, outline } = shape;
  const knot = crossings(id, id)[0];
  if (knot) return blocker(`The outline of ${name} crosses itself. Move its points apart there.`, knot.at);
  if (!hasArea(outline))
    return blocker(`${name} has no area. Draw it larger, or delete it.`, firstPoint(shape));
  return null;
}

function overlaps(shapes: Shape[], crossings: Crossings, mend: string): Problem[] {
  const within = (inner: Shape, outer: Shape) => {
    const at = firstPoint(inner);
    return at && contains(outer.outline, at) ? at : null;
  };
  return shapes.flatMap((a, i) => {
    // One report for each shape keeps the list short when many lie in a heap.
    for (const b of shapes.slice(i + 1)) {
      const at = crossings(a.id, b.id)[0]?.at ?? within(a, b) ?? within(b, a);
      if (at) return [blocker(`${a.name} overlaps ${b.name}. ${mend}`, at)];
    }
    return [];
  });
}

/** Shoals may overlap and ring a beach between them, so the depth is tested on both sides of each shoal's edge. */
function whereDeep(chart: Chart, beach: Shape, shoals: Shape[], crossings: Crossings): Point | null {
  const start = firstPoint(beach);
  if (!start || depthAt(chart, start) === 'deep') return start;
  const met = shoals.map((shoal) => crossings(beach.id, shoal.id));
  if (shoals.some(({ outline }, i) => met[i]?.length === 0 && contains(outline, start))) return null;
  const isDeep = (at: Point) => depthAt(chart, at) === 'deep';
  const gap = met.flat().find(({ at, edge: [a, b] }, i) => {
    const ahead: Point = [at[0] + b[0] - a[0], at[1] + b[1] - a[1]];
    return i === crossingsKept - 1 || [-0.01, 0.01].some((step) => isDeep(towards(at, ahead, step)));
  });
  return gap?.at ?? null;
}

/** B2, B3: the outlines are sound, lie on the map, and nest. */
export function landProblems(chart: Chart): Problem[] {
  const all: Shape[] = [];
  const listed = <Thing extends Omit<Shape, 'id'>>(thing: Thing) => {
    const shape = { ...thing, id: all.length };
    all.push(shape);
    return shape;
  };
  const islands = [...chart.islands, chart.temple].map(listed);
  const beaches = chart.beaches.map(listed);
  const shoals = chart.shallows.map((outline) => listed({ name: 'a patch of shallows', outline }));

  const crossings = crossingsOf(all.map(({ outline }) => outline));
  if ('tangled' in crossings) {
    const shape = assertDefined(all[crossings.tangled], 'an outline');
    const text = `The outline of ${shape.name} is too tangled. Simplify it, or draw it again.`;
    return [blocker(text, firstPoint(shape))];
  }

  const unsound = new Map(all.map((shape) => [shape, problemOfShape(shape, crossings)]));
  const isSound = (shape: Shape) => !unsound.get(shape);
  const problems = [...unsound.values()].filter((problem) => problem !== null);

  for (const { id, name, outline } of all) {
    const off = outline.find((at) => !isOnChart(chart, at));
    // Shallows beyond the edge change nothing in play.
    const report = id < islands.length + beaches.length ? blocker : warning;
    if (off) problems.push(report(`${name} runs off the map. Move it in, or make the table larger.`, off));
  }

  for (const island of islands) {
    const beach = beaches[island.beach];
    const start = firstPoint(island);
    if (!beach) problems.push(blocker(`${island.name} has no beach. Draw one all round it.`, island.centre));
    if (!beach || !start || !isSound(island) || !isSound(beach)) continue;
    const at = crossings(island.id, beach.id)[0]?.at ?? (contains(beach.outline, start) ? null : start);
    if (at)
      problems.push(
        blocker(`${island.name} is not ringed by ${beach.name}. Draw the sand all round it.`, at),
      );
  }

  for (const [i, beach] of beaches.entries()) {
    if (!islands.some((island) => island.beach === i)) {
      problems.push(blocker(`${beach.name} has no island. Draw one on it, or delete it.`, firstPoint(beach)));
      continue;
    }
    const at = isSound(beach) && whereDeep(chart, beach, shoals, crossings);
    if (at) problems.push(blocker(`${beach.name} is not ringed by shallows. Draw them all round it.`, at));
  }

  const inUse = beaches.filter((_, i) => islands.some((island) => island.beach === i));
  return [
    ...problems,
    ...overlaps(islands.filter(isSound), crossings, 'Move them apart.'),
    ...overlaps(inUse.filter(isSound), crossings, 'Move them apart, or draw one beach round both islands.'),
  ];
}
