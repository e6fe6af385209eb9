import Konva from 'konva';
import type { Skater } from '../../rules/state';
import { jammerPost, pivotPost } from '../../rules/track';
import { boxAround } from '../../../../renderer/kit/board/labels';
import { house } from '../../../../renderer/kit/board/paint';
import { icon, lettering, outline } from '../../../../renderer/kit/board/shapes';
import { conditionSigns } from '../model/condition-signs';
import { headingAt } from './oval';

const tokenRadius = 1.2;
export const tagSize = 1.55;

const ink = '#0a0912';
const quick = { perfectDrawEnabled: false };

/** The home side is round, and the visitors are square. */
function badge(seat: number, radius: number, config: Konva.ShapeConfig): Konva.Shape {
  if (seat === 0) return new Konva.Circle({ radius, ...quick, ...config });
  const half = radius * 0.92;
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
function wake(thrust: number, rotation: number, colour: string): Konva.Shape[] {
  const chevrons = Array.from({ length: thrust }, (_, i) => `M${-2.05 - i * 0.5} -.7l.5 .7l-.5 .7`);
  const drawn = (stroke: string, strokeWidth: number) =>
    outline(chevrons.join(''), boxAround([-2.4, 0], 2.6, 2), { stroke, strokeWidth, rotation });
  return [drawn(ink, 0.44), drawn(colour, 0.24)];
}

/** A jammer wears a star and a pivot a stripe, as on their helmets. Her most pressing condition is pinned to her. */
export function skaterToken(skater: Skater, colour: string, condition: string | undefined): Konva.Group {
  const { post, place, seat, down, outOfPlay, onTrack, thrust } = skater;
  // Squares lie along the track, so that those in neighbouring lanes do not cover each other.
  const rotation = onTrack ? (headingAt(skater.distance) * 180) / Math.PI : 0;
  const body = new Konva.Group({ opacity: outOfPlay ? 0.65 : 1, rotation: down ? 90 : 0 });
  if (post === jammerPost) {
    const star = { numPoints: 5, innerRadius: 0.98, outerRadius: 1.85, lineJoin: 'round' } as const;
    body.add(
      badge(seat, 1.55, { fill: '#fff', stroke: ink, strokeWidth: 0.2, rotation }),
      new Konva.Star({ ...star, ...quick, fill: colour, stroke: ink, strokeWidth: 0.2 }),
    );
  } else {
    body.add(
      badge(seat, tokenRadius + 0.18, { fill: ink, rotation }),
      badge(seat, tokenRadius - 0.03, { fill: colour, stroke: '#fff', strokeWidth: 0.12, rotation }),
    );
  }
  if (post === pivotPost)
    body.add(new Konva.Rect({ x: -0.48, y: -1.2, width: 0.96, height: 2.4, fill: ink }));
  const number = lettering(String(place + 1), 1.75, post === pivotPost ? '#fff' : ink);
  body.add(number.position({ x: (-number.width() * number.scaleX()) / 2, y: -0.88 }));

  const token = new Konva.Group();
  if (onTrack && thrust > 0) token.add(...wake(thrust, rotation, colour));
  token.add(body);
  const sign = conditionSigns[condition ?? ''];
  if (!sign) return token;
  const pin = new Konva.Circle({ radius: 0.62, fill: house.paper, stroke: ink, strokeWidth: 0.12, ...quick });
  return token.add(new Konva.Group({ x: 1.15, y: -1.05 }).add(pin, icon(sign, 1.05, ink)));
}

/** The follow spot, on whoever is being asked. */
export const spotlight = (): Konva.Circle =>
  new Konva.Circle({
    radius: 2.9,
    fill: 'rgb(255 248 220 / 0.28)',
    stroke: '#fff',
    strokeWidth: 0.2,
    ...quick,
  });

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
