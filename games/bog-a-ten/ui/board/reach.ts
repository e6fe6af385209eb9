import type { Chart } from '../../rules/chart/chart';
import {
  distance,
  type Edge,
  edgesOf,
  lengthOf,
  nearestOnEdge,
  type Point,
  side,
} from '../../rules/chart/geometry';
import { Pilot } from '../../rules/chart/pilot';
import { Shore } from '../../rules/chart/shore';

const rays = 240;

/** The water in sight of a point, out to a length. */
function fan(from: Point, length: number, shore: Edge[]): Point[] {
  return Array.from({ length: rays }, (_, ray): Point => {
    const angle = (2 * Math.PI * ray) / rays;
    const to: Point = [from[0] + length * Math.cos(angle), from[1] + length * Math.sin(angle)];
    let share = 1;
    for (const [a, b] of shore) {
      const [near, far] = [side(a, b, from), side(a, b, to)];
      if (near * far < 0 && side(from, to, a) * side(from, to, b) <= 0)
        share = Math.min(share, near / (near - far));
    }
    return [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];
  });
}

/** Outlines that together cover all the water within one move: what is in sight, and what lies round each headland. */
export function reachFrom(chart: Chart, from: Point, range: number): Point[][] {
  const inRange = (edge: Edge) => distance(nearestOnEdge(edge, from), from) < range;
  const beaches = chart.beaches.filter(({ outline }) => edgesOf(outline).some(inRange));
  const shore = beaches.flatMap(({ outline }) => edgesOf(outline).filter(inRange));
  const beyond = beaches
    .flatMap(({ outline }) => new Shore(outline).corners())
    .filter(({ at }) => distance(at, from) < range)
    .flatMap(({ at, before, after }) => {
      const route = Pilot.of(chart).toPoint(from, at);
      const last = route?.findLast((point) => distance(point, at) > 1e-6);
      if (!route || !last || side(last, at, before) * side(last, at, after) < -1e-9) return [];
      return lengthOf(route) < range ? [fan(at, range - lengthOf(route), shore)] : [];
    });
  return [fan(from, range, shore), ...beyond];
}
