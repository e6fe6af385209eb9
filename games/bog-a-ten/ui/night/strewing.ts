import { seeded } from '../../../../engine/random';
import { beachAt, type Chart, depthAt, exitsOf, islandAt, type Terrain } from '../../rules/chart/chart';
import { distance, type Point } from '../../rules/chart/geometry';
import { nameplateOf } from '../board/nameplates';
import { scaleOf } from '../board/scale';

function terrainAt(chart: Chart, at: Point): Terrain | 'temple' {
  const island = islandAt(chart, at);
  if (island !== null) return island === 'temple' ? island : 'island';
  return beachAt(chart, at) === null ? depthAt(chart, at) : 'beach';
}

const [tries, most] = [500, 14];

/** Places well within one terrain, clear of the lettering, the exits, each other and anything `taken`. */
export function strewnOn(chart: Chart, terrain: Terrain, size: number, taken: Point[]): Point[] {
  const [random, scale] = [seeded(chart.name, terrain), scaleOf(chart)];
  const names = chart.islands.map((island) => nameplateOf(chart, island).box);
  const margin = 16 * scale;
  const isWithin = ([x, y]: Point) =>
    [-size / 3, size / 3].every(
      (by) => terrainAt(chart, [x + by, y]) === terrain && terrainAt(chart, [x, y + by]) === terrain,
    );
  const isOnName = ([x, y]: Point) =>
    names.some(
      (box) =>
        Math.abs(x - box.x - box.width / 2) < (box.width + size) / 2 &&
        Math.abs(y - box.y - box.height / 2) < (box.height + size) / 2,
    );
  const places: Point[] = [];
  for (let i = 0; i < tries && places.length < most; i++) {
    const at: Point = [
      random.between(margin, chart.width - margin),
      random.between(margin, chart.height - margin),
    ];
    const room = (terrain === 'island' ? 12 : 26) * scale;
    const isClear = [...places, ...taken, ...exitsOf(chart)].every((other) => distance(other, at) > room);
    if (isClear && !isOnName(at) && isWithin(at)) places.push(at);
  }
  return places;
}
