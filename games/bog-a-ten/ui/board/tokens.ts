import octopus from 'game-icon:octopus';
import idol from 'game-icon:totem-head';
import Konva from 'konva';
import type { Point } from '../../rules/chart/geometry';
import { gunRange } from '../../rules/rivalry/reach';
import type { Colour } from '../../rules/setup';
import type { Picture } from '../../rules/wildlife/house-rules';
import { icon, outline, plate } from '../../../../renderer/kit/board/shapes';
import { portraits } from '../creatures/portraits';
import { emblems } from '../model/emblems';
import { crewColours, paint } from '../model/look';
import { pawnRadius } from './layout';

const edged = { stroke: paint.ink, strokeWidth: 0.45, perfectDrawEnabled: false };
const shade = 'rgb(0 0 0 / 0.3)';

/** A steam launch from above, with its bow at the origin, pointing along x. Its emblem is upright at its `heading`, in degrees. */
export function launchToken(crew: Colour, heading: number): Konva.Group {
  const hull =
    'M0 0C-2 -2.5 -4.5 -2.8 -7 -2.8L-11.2 -2.4Q-13 -2.1 -13 0Q-13 2.1 -11.2 2.4L-7 2.8C-4.5 2.8 -2 2.5 0 0Z';
  const bounds = { x: -13, y: -2.8, width: 13, height: 5.6 };
  const colour = crewColours[crew];
  return new Konva.Group({ rotation: heading }).add(
    outline(hull, bounds, { stroke: 'rgb(255 255 255 / 0.55)', strokeWidth: 1.5 }),
    outline(hull, bounds, { fill: colour, ...edged }),
    outline(hull, bounds, { fill: paint.deck, x: -1.5, scaleX: 0.4, scaleY: 0.55 }),
    new Konva.Circle({ x: -4.5, radius: 1, fill: paint.ink, stroke: paint.brass, strokeWidth: 0.45 }),
    new Konva.Group({ x: -9.4, rotation: -heading }).add(icon(emblems[crew].path, 4.2, paint.ink)),
  );
}

/** The men, ashore or swimming in a lifebelt. */
export function pawnToken(crew: Colour, swimming: boolean): Konva.Group {
  const belt = { radius: pawnRadius + 0.7, strokeWidth: 1.4 };
  const beneath = swimming
    ? [
        new Konva.Circle({ ...belt, stroke: paint.paper }),
        new Konva.Circle({ ...belt, stroke: '#c8242b', dash: [(Math.PI * belt.radius) / 4] }),
      ]
    : [new Konva.Circle({ x: 0.3, y: 0.7, radius: pawnRadius, fill: shade })];
  return new Konva.Group().add(
    ...beneath,
    new Konva.Circle({ radius: pawnRadius, fill: crewColours[crew], ...edged }),
    icon(emblems[crew].path, pawnRadius * 1.25, paint.ink),
  );
}

export const tagSize = 5;

export function nameTag(name: string, crew: Colour, hasIdol: boolean, size: number): Konva.Group {
  const tag = plate(name, crewColours[crew], size, hasIdol ? 1.85 : 0.75).name('tag');
  tag.findOne('Text')?.move({ x: 0.8 * size, y: 0 });
  tag.add(icon(emblems[crew].path, 0.76 * size, paint.ink).position({ x: 0.25 * size, y: 0.27 * size }));
  const at = { x: tag.width() - 1.3 * size, y: 0.12 * size };
  return hasIdol ? tag.add(icon(idol, 1.04 * size, paint.ink).position(at)) : tag;
}

/** From a crew to its name, when that has had to stand off. */
export const leader = (from: Point, to: Point, colour: string, scale: number) =>
  [paint.ink, colour].map(
    (stroke, i) => new Konva.Line({ points: [...from, ...to], stroke, strokeWidth: (i ? 0.7 : 1.4) * scale }),
  );

export const creatureSize = 14;

export function creatureToken(creature: Picture, count: number | null, prey: Colour): Konva.Group {
  const crew = crewColours[prey];
  const { picture, colour } = portraits[creature];
  const radius = creatureSize / 2;
  const token = new Konva.Group().add(
    new Konva.Circle({ x: 0.3, y: 0.8, radius, fill: shade }),
    new Konva.Circle({ radius, fill: paint.paper, stroke: crew, strokeWidth: 1.2 }),
    icon(picture, creatureSize * 0.74, colour),
    new Konva.Group({ x: -5.2, y: -5.2 }).add(
      new Konva.Circle({ radius: 2.4, fill: crew, ...edged, strokeWidth: 0.3 }),
      icon(emblems[prey].path, 3.1, paint.ink),
    ),
  );
  if (count === 1) return token;
  return token.add(plate(count === null ? '?' : `×${count}`, crew, 4.2).position({ x: 2, y: 2.6 }));
}

export const bogATenToken = () => icon(octopus, 44, 'rgb(150 72 190 / 0.85)');

/** Marks the crew that is being asked. */
export const haloToken = (onFoot: boolean) =>
  new Konva.Circle({
    radius: onFoot ? 6.2 : 8.8,
    fill: 'rgb(255 255 255 / 0.28)',
    stroke: paint.paper,
    strokeWidth: 0.7,
  });

export const courseLine = (course: Point[], stroke: string, scale: number) =>
  new Konva.Line({
    points: course.flat(),
    stroke,
    strokeWidth: 0.9 * scale,
    lineCap: 'round',
    dash: [0, 2.6 * scale],
  });

/** How far a crew can shoot (B43). */
export const gunRing = ([x, y]: Point, stroke: string, scale: number) =>
  new Konva.Circle({
    x,
    y,
    radius: gunRange,
    fill: 'rgb(10 20 30 / 0.22)',
    stroke,
    strokeWidth: 1.1 * scale,
    dash: [2 * scale, 1.6 * scale],
    perfectDrawEnabled: false,
  });

/** From one crew to the crew that it is taking on. */
export const clashArrow = (from: Point, to: Point, fill: string, scale: number) =>
  new Konva.Arrow({
    points: [...from, ...to],
    fill,
    stroke: fill,
    strokeWidth: 1.2 * scale,
    pointerLength: 3 * scale,
    pointerWidth: 3 * scale,
    perfectDrawEnabled: false,
  });
