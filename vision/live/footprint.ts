import { type Box, contains, grown, type Point, pointsOver, shareOf } from '../geometry';
import type { Picture } from '../picture';
import { differ, gainBetween, lightOf, shadeAt } from './shades';

interface Spot {
  at: Point;
  before: number;
  after: number;
}

/** The brightness of a card's place, before it was laid there and after, in the light that the zone then had. */
export interface Footprint {
  spots: Spot[];
  light: number[];
}

export function footprintOf(box: Box, now: Picture, before: Picture | null): Footprint {
  const light = lightOf(now);
  const gain = before ? gainBetween(lightOf(before), light) : 1;
  const spots = pointsOver(grown(box, 1.08), 44).map((at) => ({
    at,
    before: before ? shadeAt(before, at) * gain : NaN,
    after: shadeAt(now, at),
  }));
  return { spots: spots.filter(({ after }) => Number.isFinite(after)), light };
}

/** The same card, once the hand that laid it has gone. */
export function refreshed(footprint: Footprint, now: Picture): Footprint {
  const light = lightOf(now);
  const gain = gainBetween(footprint.light, light);
  return {
    light,
    spots: footprint.spots.map(({ at, before }) => ({ at, before: before * gain, after: shadeAt(now, at) })),
  };
}

function changeIn({ light }: Footprint, now: Picture): (spot: Spot) => boolean {
  const gain = gainBetween(lightOf(now), light);
  return ({ at, after }) => differ(shadeAt(now, at) * gain, after);
}

/** Whether the card made a difference there, as it does not where it lies white on white. */
const isTelling = ({ before, after }: Spot) => differ(before, after);
const leastTelling = 12;

/**
 * Whether a card still lies under others, going by what shows of its place beyond their edges. This is what tells a
 * second 7♥ on the first from the first one nudged.
 */
export function fateOf(footprint: Footprint, now: Picture, covers: Box[]): 'remains' | 'gone' | 'unknown' {
  const edges = covers.map((box) => grown(box, 1.05));
  const showing = footprint.spots.filter(({ at }) => !edges.some((edge) => contains(edge, at)));
  const [telling, isChanged] = [showing.filter(isTelling), changeIn(footprint, now)];
  if (telling.length < leastTelling)
    return showing.length > 200 && shareOf(showing, isChanged) > 0.3 ? 'gone' : 'unknown';
  const changed = shareOf(telling, isChanged);
  if (changed > 0.5) return 'gone';
  return changed < 0.2 && shareOf(showing, isChanged) < 0.15 ? 'remains' : 'unknown';
}

/** Whether a good part of a card is still in its place, though a hand and another card may hide the rest. */
export function isPartlyThere(footprint: Footprint, now: Picture, cover: Box): boolean {
  const telling = footprint.spots.filter((spot) => isTelling(spot) && !contains(cover, spot.at));
  return telling.length >= leastTelling && shareOf(telling, changeIn(footprint, now)) < 0.6;
}

/** Whether the whole of a card's place looks as it did. */
export const isAsItWas = (footprint: Footprint, now: Picture): boolean =>
  shareOf(footprint.spots, changeIn(footprint, now)) < 0.1;

/** Whether a place shows the table as it was with no card on it. A hand can be as bright as wood, so colour counts too. */
export function isBare(box: Box, now: Picture, table: Picture): boolean {
  const gain = gainBetween(lightOf(now), lightOf(table));
  const isOther = (at: Point) =>
    [0, 1, 2].some((colour) => differ(shadeAt(now, at, colour) * gain, shadeAt(table, at, colour)));
  return shareOf(pointsOver(box, 12), isOther) < 0.2;
}
