import {
  type Box,
  distance,
  dot,
  length,
  placeIn,
  plus,
  type Point,
  rightOf,
  scaled,
  unit,
} from './geometry';
import type { Network } from './networks';
import { total } from './odds';
import type { Pyramid } from './picture';

/** Where an index seems to be: a rank over a pip, in a card's corner. */
export interface Mark {
  middle: Point;
  /** From the foot of the pip to the head of the rank. */
  up: Point;
  /** From the index to the middle of its card. */
  inward: Point;
  score: number;
}

/** A card that is mostly in view, whether or not it can be read. */
export interface Outline {
  side: 'face' | 'back';
  box: Box;
  score: number;
}

/** The finder's maps and their units, as `training/samples.py` has them. */
const maps = { index: 0, face: 1, back: 2, indexPose: 3, cardPose: 10 };
const [stride, usualIndex, usualCard] = [8, 24, 90];

/** A card's width as a share of its length: between a poker card's and a bridge card's. */
export const cardShape = 0.69;

/** The finder does best with cards of this length. It sees indices from half to twice that, or so. */
export const bestCardLength = 104;

/** Keeps the best of any that are of one thing. */
export function distinct<T extends { score: number }>(found: T[], isSame: (a: T, b: T) => boolean): T[] {
  const kept: T[] = [];
  for (const each of found.toSorted((a, b) => b.score - a.score))
    if (!kept.some((other) => isSame(other, each))) kept.push(each);
  return kept;
}

export function isSameMark(a: Mark, b: Mark): boolean {
  const [one, other] = [length(a.up), length(b.up)];
  return (
    distance(a.middle, b.middle) < 0.33 * Math.max(one, other) && Math.max(one / other, other / one) < 1.7
  );
}

async function findAt(finder: Network, pyramid: Pyramid, area: Box, scale: number) {
  const padded = (side: Point) => Math.ceil((length(side) * scale) / 16) * 16;
  const [width, height] = [padded(area.right), padded(area.down)];
  const box: Box = { middle: area.middle, right: [width / scale, 0], down: [0, height / scale] };
  const [scores = new Float32Array()] = await finder([pyramid.cut(box, [width, height])], [width, height]);
  const [columns, rows] = [width / stride, height / stride];

  const marks: (Mark & { trust: number })[] = [];
  const outlines: Outline[] = [];
  for (let cell = 0; cell < columns * rows; cell++) {
    const value = (map: number) => scores[map * columns * rows + cell] ?? 0;
    if (Math.max(value(maps.index), value(maps.face), value(maps.back)) < -1) continue;
    const pair = (map: number): Point => [value(map), value(map + 1)];
    const scoreOf = (map: number) => 1 / (1 + Math.exp(-value(map)));
    const [column, row] = [cell % columns, Math.floor(cell / columns)];
    const at = placeIn(box, (column + 0.5) / columns - 0.5, (row + 0.5) / rows - 0.5);
    if (value(maps.index) > -1) {
      const size = (usualIndex * Math.exp(value(maps.indexPose + 4))) / scale;
      marks.push({
        middle: plus(at, pair(maps.indexPose), stride / scale),
        up: scaled(unit(pair(maps.indexPose + 2)), size),
        inward: scaled(pair(maps.indexPose + 5), 2 * size),
        score: scoreOf(maps.index),
        trust: scoreOf(maps.index) ** 2 * Math.exp(-4 * (value(maps.indexPose + 4) + 0.3) ** 2),
      });
    }
    const side = value(maps.face) > value(maps.back) ? 'face' : 'back';
    // A joker may be like nothing that the finder has met, and a card that is missed is worse than a question.
    if (value(maps[side]) < -0.6) continue;
    const angle = Math.atan2(value(maps.cardPose + 3), value(maps.cardPose + 2)) / 2;
    const size = (usualCard * Math.exp(value(maps.cardPose + 4))) / scale;
    const down = scaled([Math.cos(angle), Math.sin(angle)], size);
    const middle = plus(at, pair(maps.cardPose), (2 * stride) / scale);
    const right = scaled(rightOf(down), -cardShape);
    outlines.push({ side, box: { middle, right, down }, score: scoreOf(maps[side]) });
  }
  return { marks, outlines };
}

/** Looks over an upright part of a picture at each of these scales. */
export async function find(finder: Network, pyramid: Pyramid, area: Box, scales: number[]) {
  const found = [];
  for (const scale of scales) found.push(await findAt(finder, pyramid, area, scale));
  const marks = found.flatMap((each) => each.marks);
  // The way to a card's middle is best judged at a scale that shows the whole card.
  const inwardOf = (mark: Mark) => {
    const same = marks.filter((each) => isSameMark(mark, each) && dot(mark.up, each.up) > 0);
    const trust = total(same.map((each) => each.trust));
    return same.reduce<Point>((sum, each) => plus(sum, each.inward, each.trust / trust), [0, 0]);
  };
  return {
    marks: distinct(marks, isSameMark).map((mark): Mark => ({ ...mark, inward: inwardOf(mark) })),
    outlines: distinct(
      found.flatMap(({ outlines }) => outlines),
      (a, b) => distance(a.box.middle, b.box.middle) < 0.3 * length(a.box.down),
    ),
  };
}
