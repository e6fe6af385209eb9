import Konva from 'konva';
import type { Skater } from '../../../rules/derby/state';
import { mostThrust } from '../../../rules/derby/opening';
import { jammerPost, pivotPost } from '../../../rules/derby/track';
import { house } from '../../ui/paint';
import { lettering, plate } from '../../ui/shapes';

export const tokenRadius = 1.3;
export const tagSize = 1.55;

const edged = { stroke: house.ink, strokeWidth: 0.16, perfectDrawEnabled: false };

/** A jammer is a star, and a pivot wears a stripe. The home side's blockers are round, and the visitors' square. */
export function skaterToken({ post, place, seat, down, outOfPlay }: Skater, colour: string): Konva.Group {
  const side = tokenRadius * 1.8;
  const token = new Konva.Group({ opacity: outOfPlay ? 0.6 : 1 });
  if (post === jammerPost) {
    token.add(
      new Konva.Star({
        numPoints: 5,
        innerRadius: 1.05,
        outerRadius: 2,
        fill: colour,
        lineJoin: 'round',
        ...edged,
      }),
    );
  } else if (seat === 0) token.add(new Konva.Circle({ radius: tokenRadius, fill: colour, ...edged }));
  else
    token.add(
      new Konva.Rect({
        x: -side / 2,
        y: -side / 2,
        width: side,
        height: side,
        cornerRadius: 0.5,
        fill: colour,
        ...edged,
      }),
    );
  if (post === pivotPost)
    token.add(new Konva.Rect({ x: -0.55, y: -1.15, width: 1.1, height: 2.3, fill: house.ink }));

  const number = lettering(String(place + 1), 1.7, post === pivotPost ? house.paper : house.ink);
  token.add(number.position({ x: (-number.width() * number.scaleX()) / 2, y: -0.85 }));
  return token.rotation(down ? 90 : 0);
}

/** Her name, her thrust as pips, and whatever most needs saying about her. */
export function nameTag(
  name: string,
  { thrust }: Skater,
  [condition, ...more]: string[],
  colour: string,
  size: number,
): Konva.Group {
  const grown = size / tagSize;
  const tag = plate(name, colour, size, mostThrust * 0.5).name('tag');
  for (let pip = 0; pip < mostThrust; pip++) {
    const at = { x: tag.width() - (0.75 + (mostThrust - 1 - pip) * 0.72) * grown, y: tag.height() / 2 };
    tag.add(
      new Konva.Circle({
        ...at,
        radius: 0.27 * grown,
        fill: pip < thrust ? house.ink : undefined,
        ...edged,
        strokeWidth: 0.08 * grown,
      }),
    );
  }
  if (!condition) return tag;
  const note = plate(
    more.length > 0 ? `${condition} +${more.length}` : condition,
    house.paper,
    size > tagSize ? size : tagSize * 0.8,
  );
  tag.add(note.position({ x: tag.width() + 0.1, y: (tag.height() - note.height()) / 2 }));
  return tag.width(tag.width() + note.width());
}
