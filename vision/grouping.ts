import { cardShape } from './finding';
import {
  type Box,
  distance,
  dot,
  length,
  mean,
  minus,
  plus,
  type Point,
  rightOf,
  scaled,
  unit,
} from './geometry';
import type { Index } from './indices';
import { total } from './odds';

/** The indices of one physical card, the surest first. */
export type Corners = [Index, ...Index[]];

const middleBy = ({ middle, inward }: Index): Point => plus(middle, inward);
const isInverted = (a: Index, b: Index) => dot(a.up, b.up) < 0;
const isOnLeft = ({ up, inward }: Index) => dot(rightOf(up), inward) > 0;
const areOpposite = (a: Index, b: Index) => isInverted(a, b) && isOnLeft(a) === isOnLeft(b);

/** How far apart two indices put their card's middle, as a share of its diagonal. Infinite if no card could have both. */
function misfit(a: Index, b: Index): number {
  const ratio = length(a.up) / length(b.up);
  const areParallel = Math.abs(dot(unit(a.up), unit(b.up))) > 0.8;
  const areOneCorner = !isInverted(a, b) && isOnLeft(a) === isOnLeft(b);
  if (areOneCorner || !areParallel || Math.max(ratio, 1 / ratio) > 1.8) return Infinity;
  return distance(middleBy(a), middleBy(b)) / (length(a.inward) + length(b.inward));
}

/** How likely two looks are to be of the same thing, where either may have seen nothing. */
function agreement(a: number[], b: number[]): number {
  return total(a.map((odds, i) => odds * (b[i] ?? 0))) + 1 - total(a) * total(b);
}

/** Which two corners of a card they would be, going by their places alone. Null if they make no card's shape. */
function relationOf(a: Index, b: Index): 'opposite' | 'adjacent' | null {
  const up = scaled(plus(a.up, b.up, isInverted(a, b) ? -1 : 1), 0.5);
  const way = minus(b.middle, a.middle);
  const inward = scaled(rightOf(up), isOnLeft(a) ? 1 : -1);
  const [along, across] = [-dot(way, up) / dot(up, up), dot(way, inward) / dot(up, up)];
  const areAlike =
    Math.abs(dot(unit(a.up), unit(b.up))) > 0.93 && Math.abs(Math.log(length(a.up) / length(b.up))) < 0.3;
  if (!areAlike) return null;
  const isSameHand = isOnLeft(a) === isOnLeft(b);
  if (!isInverted(a, b))
    return !isSameHand && across > 0.8 && across < 6 && Math.abs(along) < 0.2 * across ? 'adjacent' : null;
  if (along < 1.1 || along > 7.5) return null;
  if (!isSameHand) return Math.abs(across) < 0.15 * along ? 'adjacent' : null;
  return across > 0.35 * along && across < 1.6 * along ? 'opposite' : null;
}

const mayShareCard = (a: Index, b: Index) => misfit(a, b) < 0.6 || relationOf(a, b) !== null;

/** Corners that agree are joined readily. Those that do not must fit exactly, and then make a doubtful card. */
function joiningCost(a: Index, b: Index): number {
  const [ranks, suits] = [agreement(a.ranks, b.ranks), agreement(a.suits, b.suits)];
  const fit = misfit(a, b);
  if (ranks * suits > 0.02)
    return fit < 0.42 ? fit + 0.2 * (1 - ranks * suits) : relationOf(a, b) ? 0.9 : Infinity;
  return fit < (Math.max(ranks, suits) > 0.02 && areOpposite(a, b) ? 0.1 : 0) ? 1 + fit : Infinity;
}

export function grouped(indices: Index[]): Corners[] {
  const groupOf = new Map(indices.map((index): [Index, Corners] => [index, [index]]));
  const pairs = indices
    .flatMap((a, i) => indices.slice(0, i).map((b) => ({ a, b, cost: joiningCost(a, b) })))
    .filter(({ cost }) => cost < Infinity)
    .sort((one, other) => one.cost - other.cost);
  for (const { a, b, cost } of pairs) {
    const [one, other] = [groupOf.get(a), groupOf.get(b)];
    if (!one || !other || one === other || (cost >= 1 && one.length + other.length > 2)) continue;
    if (!one.every((each) => other.every((another) => mayShareCard(each, another)))) continue;
    one.push(...other);
    one.sort((first, second) => second.score - first.score);
    for (const index of other) groupOf.set(index, one);
  }
  return [...new Set(groupOf.values())].map(withoutFaint);
}

/** Beside two plain indices, a faint one is more likely a pip or a flourish than a third corner. */
const withoutFaint = ([first, ...others]: Corners): Corners => [
  first,
  ...others.filter(({ score }) => score > 0.7 || (others[0]?.score ?? 0) < 0.9),
];

function oppositePair(corners: Corners): Index[] | undefined {
  return corners.flatMap((a) => corners.filter((b) => areOpposite(a, b)).map((b) => [a, b]))[0];
}

/** Whether both ends of a diagonal are in view. */
export const isWhole = (corners: Corners): boolean => oppositePair(corners) !== undefined;

/** The rectangle with an index at each corner. The first index is at its top left, even if that mirrors it. */
export function betweenIndices(corners: Corners): Box {
  const [first] = corners;
  const middle = mean(oppositePair(corners)?.map((index) => index.middle) ?? corners.map(middleBy));
  const up = unit(mean(corners.map((index) => scaled(index.up, isInverted(first, index) ? -1 : 1))));
  const diagonal = scaled(minus(middle, first.middle), 2);
  const along = (way: Point) => scaled(way, dot(diagonal, way));
  return { middle, right: along(rightOf(up)), down: along(up) };
}

/** The card's own edges, near enough. */
export function outlineOf(corners: Corners): Box {
  const { middle, down } = betweenIndices(corners);
  const whole = scaled(unit(down), (length(down) + length(corners[0].up)) * 1.09);
  return { middle, right: scaled(rightOf(whole), -cardShape), down: whole };
}
