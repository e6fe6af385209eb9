import Konva from 'konva';
import type { Skater } from '../../../rules/derby/state';
import { jammerPost, pivotPost } from '../../../rules/derby/track';
import { boxAround } from '../../ui/labels';
import { house } from '../../ui/paint';
import { icon, lettering, outline } from '../../ui/shapes';
import { conditionSigns } from '../condition-signs';
import { headingAt } from './oval';

export const tokenRadius = 1.4;
export const tagSize = 1.55;

const ink = '#0a0912';
const quick = { perfectDrawEnabled: false };

/** The home side is round, and the visitors are square. */
function badge(seat: number, radius: number, config: Konva.ShapeConfig): Konva.Shape {
  if (seat === 0) return new Konva.Circle({ radius, ...quick, ...config });
  const half = radius * 0.9;
  return new Konva.Rect({
    offsetX: half,
    offsetY: half,
    width: 2 * half,
    height: 2 * half,
    ...quick,
    ...config,
  });
}

/** A chevron behind her for each point of thrust, which also shows the way that she is going. */
function wake({ thrust, distance }: Skater, colour: string): Konva.Shape {
  const chevrons = Array.from({ length: thrust }, (_, i) => `M${-2.25 - i * 0.55} -.7l.5 .7l-.5 .7`);
  return outline(chevrons.join(''), boxAround([-2.4, 0], 2.6, 1.8), {
    stroke: colour,
    strokeWidth: 0.26,
    rotation: (headingAt(distance) * 180) / Math.PI,
  });
}

/** A jammer wears a star and a pivot a stripe, as on their helmets. Her most pressing condition is pinned to her. */
export function skaterToken(skater: Skater, colour: string, condition: string | undefined): Konva.Group {
  const { post, place, seat, down, outOfPlay, onTrack, thrust } = skater;
  const body = new Konva.Group({ opacity: outOfPlay ? 0.65 : 1, rotation: down ? 90 : 0 });
  if (post === jammerPost) {
    const star = { numPoints: 5, innerRadius: 1.12, outerRadius: 2.25, lineJoin: 'round' } as const;
    body.add(
      badge(seat, 1.8, { fill: ink, stroke: '#fff', strokeWidth: 0.22 }),
      new Konva.Star({ ...star, ...quick, fill: colour, stroke: ink, strokeWidth: 0.16 }),
    );
  } else {
    body.add(
      badge(seat, tokenRadius + 0.2, { fill: ink }),
      badge(seat, tokenRadius - 0.08, { fill: colour, stroke: '#fff', strokeWidth: 0.15 }),
    );
  }
  if (post === pivotPost) body.add(new Konva.Rect({ x: -0.55, y: -1.4, width: 1.1, height: 2.8, fill: ink }));
  const number = lettering(String(place + 1), 1.9, post === pivotPost ? '#fff' : ink);
  body.add(number.position({ x: (-number.width() * number.scaleX()) / 2, y: -0.95 }));

  const token = new Konva.Group();
  if (onTrack && thrust > 0) token.add(wake(skater, colour));
  token.add(body);
  const sign = conditionSigns[condition ?? ''];
  if (!sign) return token;
  const pin = new Konva.Circle({ radius: 0.75, fill: house.paper, stroke: ink, strokeWidth: 0.12, ...quick });
  return token.add(new Konva.Group({ x: 1.35, y: -1.3 }).add(pin, icon(sign, 1.15, ink)));
}

/** The follow spot, on whoever is being asked. */
export const spotlight = (): Konva.Circle =>
  new Konva.Circle({ radius: 3, fill: 'rgb(255 248 220 / 0.5)', stroke: '#fff', strokeWidth: 0.2, ...quick });

/** Her name in her team's shape, and whatever most needs saying about her. Only the one being asked has it lit. */
export function nameTag(
  name: string,
  [condition, ...more]: string[],
  { seat, colour, lit, size }: { seat: number; colour: string; lit: boolean; size: number },
): Konva.Group {
  const note = more.length > 0 ? `${condition} +${more.length}` : condition;
  const words = [lettering(name, size, lit ? ink : colour)];
  if (note) words.push(lettering(note, size, lit ? ink : '#fff').fontStyle('500'));
  let width = size * 0.5;
  for (const each of words) {
    each.position({ x: width, y: size * 0.16 });
    width += each.width() * each.scaleX() + size * 0.45;
  }
  const box = { width, height: size * 1.35 };
  const plate = new Konva.Rect({
    ...box,
    ...quick,
    cornerRadius: seat === 0 ? size : 0,
    fill: lit ? colour : ink,
    stroke: lit ? ink : colour,
    strokeWidth: size * 0.07,
  });
  return new Konva.Group({ ...box, name: 'tag' }).add(plate, ...words);
}

export const restingToken = (seat: number, colour: string): Konva.Shape =>
  badge(seat, 0.55, { fill: colour, opacity: 0.7 });
