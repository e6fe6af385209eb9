import { type Box, grown, length, plus, pointsOver, shareOf, upright } from '../geometry';
import type { Picture } from '../picture';
import { percentile, shadeAt } from './shades';
import type { Sighting } from './sighting';

/** What would make cards hard to read. */
export type Trouble = 'dark' | 'far' | 'glare' | 'blur';

/** In the camera's pixels. A shorter card has indices of under 18 or so, whose clubs look like spades. */
const leastCardLength = 100;

/** How many pixels it takes the sharpest edges in a box to go from ink to paper. */
function edgeWidth(picture: Picture, box: Box, contrast: number): number {
  const slopes = pointsOver(box, 70).map((at) => {
    const rise = (x: number, y: number) =>
      shadeAt(picture, plus(at, [x, y])) - shadeAt(picture, plus(at, [-x, -y]));
    return Math.hypot(rise(1, 0), rise(0, 1)) / 2;
  });
  return contrast / (percentile(slopes, 0.995) + 0.01);
}

/** Goes by the card that was seen, or by the whole zone if there is none. */
export function troubleWith(picture: Picture, card: Sighting | undefined): Trouble | null {
  const box = card ? grown(card.box, 0.9) : upright(0, 0, picture.width, picture.height);
  const shades = pointsOver(box, 70).map((at) => shadeAt(picture, at));
  const [ink, paper] = [percentile(shades, 0.01), percentile(shades, 0.99)];
  const burntOut = shareOf(shades, (shade) => shade > 251);
  if (paper < (card ? 70 : 45)) return 'dark';
  if (!card) {
    if (burntOut > 0.04) return 'glare';
    return paper - ink > 100 && edgeWidth(picture, box, paper - ink) > 14 ? 'blur' : null;
  }
  const cardLength = length(card.box.down);
  if (cardLength < leastCardLength) return 'far';
  if (burntOut > 0.15 && (ink > 130 || !card.sure || card.corners.length < 2)) return 'glare';
  return edgeWidth(picture, box, paper - ink) > Math.max(3.6, cardLength / 38) ? 'blur' : null;
}
