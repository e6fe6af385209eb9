import { bestCardLength, find, isSameMark, type Outline } from './finding';
import { type Box, contains, grown, length, upright } from './geometry';
import { betweenIndices, type Corners, grouped, isWhole, outlineOf } from './grouping';
import { type Index, readIndices } from './indices';
import type { Networks } from './networks';
import { oddsOf } from './odds';
import { type Picture, Pyramid, type Size } from './picture';
import { type Verdict, verdictOn } from './verdict';

/** One physical card, face up, with at least one index in view. */
export interface Reading extends Verdict {
  corners: Corners;
  box: Box;
  isWhole: boolean;
}

export interface Sight {
  cards: Reading[];
  outlines: Outline[];
}

export interface Search {
  /** An upright part of the picture. */
  area: Box;
  /** The sizes, as shares of the picture's own, at which the finder looks. */
  scales: number[];
  /** Each index is read once at each of these. */
  zooms: number[];
  /** Indices that were read before and have not changed, which saves reading them again. */
  unchanged?: Index[];
}

/** As in `training/samples.py`. */
const faceSize: Size = [56, 80];
const faceMargin = 1.3;

/** From a picture of `mostPixels` down to one that a single card could fill. A small picture is enlarged. */
function everyScale({ right, down }: Box, mostPixels: number, step: number): number[] {
  const [width, height] = [length(right), length(down)];
  const scales = [Math.min(1.5, Math.sqrt(mostPixels / (width * height)))];
  for (let scale = scales[0] ?? 0; scale * Math.max(width, height) > bestCardLength * 1.2;)
    scales.push((scale /= step));
  return scales;
}

/** For a photograph, whose cards may be of any size. */
export function thoroughSearch({ width, height }: Picture): Search {
  const area = upright(0, 0, width, height);
  return { area, scales: everyScale(area, 2_000_000, 1.7), zooms: [0.93, 1, 1.08] };
}

/** For a camera, which is quickest once the length of its cards is known. */
export function quickSearch(area: Box, cardLength: number | null): Search {
  const scales = cardLength ? [Math.min(1.3, bestCardLength / cardLength)] : everyScale(area, 400_000, 2);
  return { area, scales, zooms: [1] };
}

/** Whether a lone index is only a flourish in a card's picture. A card that truly lay on it would be as large, and sure. */
function isPartOf({ corners: [index, ...others], sure }: Reading, card: Reading): boolean {
  if (others.length > 0 || !card.isWhole || !card.sure || !contains(card.box, index.middle)) return false;
  return !sure || Math.abs(Math.log(length(index.up) / length(card.corners[0].up))) > 0.45;
}

export async function readPicture(networks: Networks, picture: Picture, search: Search): Promise<Sight> {
  const pyramid = new Pyramid(picture);
  const { marks, outlines } = await find(networks.finder, pyramid, search.area, search.scales);
  const old = search.unchanged?.filter((index) => marks.some((mark) => isSameMark(mark, index))) ?? [];
  const unread = marks.filter((mark) => !old.some((index) => isSameMark(mark, index)));
  // New indices are paired with each other first, so that a card does not take a corner from its twin in the pile.
  const fresh = grouped(await readIndices(networks.index, pyramid, unread, search.zooms));
  const groups =
    old.length === 0
      ? fresh
      : [...fresh.filter(isWhole), ...grouped([...old, ...fresh.filter((each) => !isWhole(each)).flat()])];
  const faces = await networks.face(
    groups.map((corners) => pyramid.cut(grown(betweenIndices(corners), faceMargin), faceSize)),
    faceSize,
  );
  const cards = groups.map((corners, i) => ({
    ...verdictOn(corners, oddsOf(faces.slice(i, i + 1))),
    corners,
    box: outlineOf(corners),
    isWhole: isWhole(corners),
  }));
  return { cards: cards.filter((card) => !cards.some((other) => isPartOf(card, other))), outlines };
}
