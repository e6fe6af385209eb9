import type { Random } from '../../../../engine/random';
import { distance, type Point } from '../chart/geometry';
import { type Coasts, fullTurn, stepFrom } from './coasts';

/** The size of the lagoon that is being generated, and its sources of randomness. */
export interface Context {
  width: number;
  height: number;
  /** The size of its features: 1 on a table of 305 by 183. */
  scale: number;
  random: Random;
  coasts: Coasts;
}

export interface Site {
  at: Point;
  outline: Point[];
  /** No part of it is further than this from `at`. */
  reach: number;
}

/** How the five islands share beaches. Most lagoons have a spar. */
const groupings = [
  [2, 1, 1, 1],
  [2, 1, 1, 1],
  [2, 1, 1, 1],
  [2, 1, 1, 1],
  [2, 1, 1, 1],
  [2, 2, 1],
  [3, 1, 1],
  [1, 1, 1, 1, 1],
];

const radii = [
  [19, 23],
  [16, 19],
  [13, 16],
  [11, 14],
  [9.5, 11.5],
] as const;

/** Room for sand at the edge of the table, for a spar between islands, and for two beaches and a channel. */
const gaps = { edge: 12, spar: 14, channel: 23, temple: 27 };

const tries = 80;

export function siteAt(shape: Point[], at: Point): Site {
  const outline = shape.map(([x, y]): Point => [x + at[0], y + at[1]]);
  return { at, outline, reach: Math.max(...outline.map((point) => distance(point, at))) };
}

const isApart = (a: Site, b: Site, gap: number): boolean =>
  distance(a.at, b.at) > a.reach + b.reach + gap ||
  (distance(a.at, b.at) > gap + Math.abs(a.reach - b.reach) &&
    a.outline.every((p, i) => i % 2 || b.outline.every((q, j) => j % 2 || distance(p, q) > gap)));

export const anywhere = ({ width, height, random }: Context, margin: number): Point => [
  random.between(margin, width - margin),
  random.between(margin, height - margin),
];

function siteOfTemple({ width, height, scale, random, coasts }: Context): Site {
  const shape = coasts.shape(24 * scale, {
    stretch: random.between(1.15, 1.5),
    bend: 0,
    rough: 0.14,
    bay: 0,
    heading: random.between(-0.5, 0.5),
  });
  return siteAt(shape, [
    width / 2 + random.between(-9, 9) * scale,
    height / 2 + random.between(-6, 6) * scale,
  ]);
}

function shapeOfIsland({ scale, random, coasts }: Context, radius: number): Point[] {
  const isLarge = radius > 14;
  return coasts.shape(radius * scale, {
    stretch: random.between(1.2, isLarge ? 2.3 : 2),
    bend: random.between(isLarge ? 0.3 : 0, isLarge ? 1.1 : 0.7),
    rough: random.between(0.22, 0.34),
    bay: isLarge && random.below(4) > 0 ? random.between(0.55, 0.85) : 0,
  });
}

/** The temple, and the islands in groups that each share a beach. Null if they would not all fit. */
export function layOut(context: Context): { temple: Site; groups: Site[][] } | null {
  const { width, height, scale, random } = context;
  const temple = siteOfTemple(context);
  const sizes = random.shuffled(radii).map(([least, most]) => random.between(least, most));
  const edge = gaps.edge * scale;
  const groups: Site[][] = [];

  const fits = (site: Site, group: Site[]) =>
    site.outline.every(([x, y]) => x > edge && y > edge && x < width - edge && y < height - edge) &&
    isApart(site, temple, gaps.temple * scale) &&
    group.every((other) => isApart(site, other, gaps.spar * scale)) &&
    groups.flat().every((other) => isApart(site, other, gaps.channel * scale));

  const place = (radius: number, group: Site[]): Site | null => {
    const shape = shapeOfIsland(context, radius);
    const last = group.at(-1);
    const found: Site[] = [];
    for (let i = 0; i < tries && found.length < (last ? 1 : 3); i++) {
      const at = last
        ? stepFrom(
            last.at,
            random.between(0, fullTurn),
            last.reach + (radius + random.between(8, 32)) * scale,
          )
        : anywhere(context, edge + radius * scale * 0.7);
      const site = siteAt(shape, at);
      if (fits(site, group)) found.push(site);
    }
    // The loneliest of a few places spreads the islands without lining them up.
    const elbowRoom = ({ at }: Site) =>
      Math.min(width, ...groups.flat().map((other) => distance(at, other.at)));
    return found.sort((a, b) => elbowRoom(b) - elbowRoom(a))[0] ?? null;
  };

  for (const count of random.pick(groupings)) {
    const group: Site[] = [];
    for (const radius of sizes.splice(0, count)) {
      const site = place(radius, group);
      if (!site) return null;
      group.push(site);
    }
    groups.push(group);
  }
  return { temple, groups };
}
