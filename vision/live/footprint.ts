import { type Box, contains, grown, type Point, pointsOver, shareOf } from '../geometry';
import type { Picture } from '../picture';
import { differ, gainBetween, shadeAt } from './shades';

/** The brightness of a card's place, before it was laid there and after. */
export interface Footprint {
  spots: { at: Point; before: number; after: number }[];
}

export function footprintOf(box: Box, now: Picture, before: Picture | null): Footprint {
  const gain = before ? gainBetween(before, now) : 1;
  const spots = pointsOver(grown(box, 1.08), 44).map((at) => ({
    at,
    before: before ? shadeAt(before, at) * gain : NaN,
    after: shadeAt(now, at),
  }));
  return { spots: spots.filter(({ after }) => Number.isFinite(after)) };
}

/**
 * Whether a card still lies under others, going by what shows of its place beyond their edges. This is what tells a
 * second 7♥ on the first from the first one nudged.
 */
export function fateOf({ spots }: Footprint, now: Picture, covers: Box[]): 'remains' | 'gone' | 'unknown' {
  const edges = covers.map((box) => grown(box, 1.05));
  const showing = spots.filter(({ at }) => !edges.some((edge) => contains(edge, at)));
  // The card made a difference only at these.
  const telling = showing.filter(({ before, after }) => differ(before, after));
  const isChanged = ({ at, after }: Footprint['spots'][number]) => differ(shadeAt(now, at), after);
  if (telling.length < 12)
    return showing.length > 200 && shareOf(showing, isChanged) > 0.3 ? 'gone' : 'unknown';
  const changed = shareOf(telling, isChanged);
  if (changed > 0.5) return 'gone';
  return changed < 0.2 && shareOf(showing, isChanged) < 0.15 ? 'remains' : 'unknown';
}

/** Whether a good part of a card is still in its place, though a hand and another card may hide the rest. */
export function isPartlyThere({ spots }: Footprint, now: Picture, cover: Box): boolean {
  const telling = spots.filter(({ at, before, after }) => differ(before, after) && !contains(cover, at));
  return telling.length >= 12 && shareOf(telling, ({ at, after }) => !differ(shadeAt(now, at), after)) > 0.4;
}

/** Whether the whole of a card's place looks as it did. */
export const isAsItWas = ({ spots }: Footprint, now: Picture): boolean =>
  shareOf(spots, ({ at, after }) => differ(shadeAt(now, at), after)) < 0.1;

/** Whether a place shows the table as it was with no card on it. */
export function isBare(box: Box, now: Picture, table: Picture): boolean {
  const gain = gainBetween(now, table);
  return shareOf(pointsOver(box, 12), (at) => differ(shadeAt(now, at) * gain, shadeAt(table, at))) < 0.2;
}
