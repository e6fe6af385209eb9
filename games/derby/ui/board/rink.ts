import { rankName } from '../../rules/cards/cards';
import type { Preset } from '../../rules/presets';
import type { Team } from '../../rules/teams/team';
import { allLanes, lanes, lap, type Mark, markAt } from '../../rules/track';
import { type Canvas, fill, oblong, painted, stroke } from '../../../../renderer/kit/board/brush';
import { type Box, boxAround } from '../../../../renderer/kit/board/labels';
import { palette, type Point } from '../../../../renderer/kit/board/paint';
import { dark, paintCrowd } from './crowd';
import { writeSign } from './fonts';
import { infieldPaint, paintBox, paintInfield, penaltyBox } from './infield';
import { markShapes } from './mark-shapes';
import {
  centre,
  floor,
  headingAt,
  innerRadius,
  middleOf,
  outerRadius,
  patchOf,
  pointAt,
  radiusOf,
  straight,
} from './oval';

/** The boards are darker than any team's colour, so that the skaters are the brightest things on them. */
export const rinkPaint = {
  /** By lane: the bank rises into the light. */
  boards: ['#2c3558', '#313b61', '#36416a', '#3b4773', '#414e7d', '#485688'],
  line: 'rgb(8 8 24 / 0.5)',
  red: '#8c1228',
  redEdge: '#ff8796',
  yellow: '#e3c454',
  rail: '#ff3d7f',
} as const;

const key = boxAround([floor.width - 7.6, 2.9], 14.4, 5);

/** The penalty box and the key to the marks, where the rules have them. No name should cover them. */
export const fixturesOf = ({ fullBlocks, marks }: Preset): Box[] => [
  ...(fullBlocks ? [penaltyBox] : []),
  ...(marks ? [key] : []),
];

const pathOf = (points: Point[], closed = true) => new Path2D(`M${points.join('L')}${closed ? 'Z' : ''}`);
const across = (distance: number, from = innerRadius, to = outerRadius) =>
  pathOf([pointAt(distance, from), pointAt(distance, to)], false);
const segments = Array.from({ length: lap }, (_, distance) => distance);

/** The oval at one radius. A canvas draws a rounded oblong far more quickly than a path of many points. */
const ring = (radius: number) => oblong(boxAround(centre, straight + 2 * radius, 2 * radius), radius);

/** Paints the rink, at so many pixels to the foot. A `bare` infield has no lettering but the box's, to leave room for other words. */
export const paintRink = (teams: readonly Team[], preset: Preset, scale: number, bare = false) =>
  painted(floor, scale, (canvas) => {
    paintCrowd(canvas, teams, { x: 0, y: 0, ...floor });
    paintBoards(canvas);
    fill(canvas, ring(innerRadius), infieldPaint);
    paintFloodlights(canvas);
    paintRail(canvas);
    paintLines(canvas);
    if (preset.marks) paintMarks(canvas);
    if (preset.fullBlocks) paintBox(canvas);
    if (!bare) paintInfield(canvas, teams, !preset.setSkaters);
  });

function paintBoards(canvas: Canvas): void {
  for (const [i, colour] of [...rinkPaint.boards.entries()].reverse())
    fill(canvas, ring(radiusOf(i + 1.5)), colour);
  for (const distance of segments) {
    if (distance % 2) fill(canvas, pathOf(patchOf(distance, distance, 1, lanes)), 'rgb(255 255 255 / 0.04)');
    stroke(canvas, across(distance + 0.5), rinkPaint.line, 0.08);
  }
  for (const lane of allLanes.slice(1)) stroke(canvas, ring(radiusOf(lane - 0.5)), rinkPaint.line, 0.08);
}

/** Six lamps on the rail, each with its pool on the boards. */
const lamps = [3.3, 8.7, 15, 21.3, 26.7, 33];

function paintFloodlights(canvas: Canvas): void {
  for (const distance of lamps) {
    const at = pointAt(distance, radiusOf(4));
    const pool = canvas.createRadialGradient(...at, 1, ...at, 11);
    pool.addColorStop(0, 'rgb(214 226 255 / 0.3)');
    pool.addColorStop(0.6, 'rgb(214 226 255 / 0.14)');
    pool.addColorStop(1, 'rgb(214 226 255 / 0)');
    canvas.fillStyle = pool;
    canvas.fillRect(at[0] - 11, at[1] - 11, 22, 22);
  }
}

function paintRail(canvas: Canvas): void {
  stroke(canvas, ring(outerRadius + 0.3), '#c99a5e', 0.6);
  for (const distance of segments)
    stroke(canvas, across(distance + 0.5, outerRadius + 0.2, outerRadius + 1.2), '#b9b5d6', 0.26);
  const rail = ring(outerRadius + 1.25);
  stroke(canvas, rail, 'rgb(255 61 127 / 0.2)', 1.3);
  stroke(canvas, rail, rinkPaint.rail, 0.5);
  stroke(canvas, ring(innerRadius - 0.2), '#c99a5e', 0.4);
  for (const distance of segments.filter((each) => each % 3 === 0))
    writeSign(canvas, String(distance), pointAt(distance, outerRadius + 2.6), 1.5, '#c2bedb');
}

function paintLines(canvas: Canvas): void {
  for (const [name, distance] of [
    ['PIVOT LINE', 0.5],
    ['JAMMER LINE', -5.5],
  ] as const) {
    stroke(canvas, across(distance), 'rgb(255 255 255 / 0.75)', 0.3);
    const [x, y] = pointAt(distance, radiusOf(lanes - 0.05));
    writeSign(canvas, name, [x + 3.1, y], 1.15, 'rgb(255 255 255 / 0.6)');
  }
  for (const distance of [-3, 15]) {
    turned(canvas, pointAt(distance, radiusOf(3.5)), headingAt(distance), () =>
      fill(
        canvas,
        new Path2D(
          'M-2.2 -2.2h1.2l1.6 2.2l-1.6 2.2h-1.2l1.6 -2.2ZM-.2 -2.2h1.2l1.6 2.2l-1.6 2.2h-1.2l1.6 -2.2Z',
        ),
        'rgb(255 255 255 / 0.16)',
      ),
    );
  }
}

function paintMarks(canvas: Canvas): void {
  for (const distance of segments) {
    for (const lane of allLanes) {
      const mark = markAt(distance, lane);
      if (mark) paintMark(canvas, mark, middleOf({ distance, lane }), headingAt(distance));
    }
  }
  fill(canvas, oblong(key, 0.5), dark);
  for (const [row, colour, meaning] of [
    [1.3, 'red', 'speed 5+: extra step'],
    [3.7, 'yellow', 'grip 4−: flung out'],
  ] as const) {
    paintMark(canvas, { colour, number: 5 }, [key.x + 2, key.y + row], 0);
    writeSign(canvas, meaning, [key.x + 9, key.y + row], 1.4, '#c2bedb');
  }
}

function turned(canvas: Canvas, at: Point, angle: number, draw: () => void): void {
  canvas.save();
  canvas.translate(...at);
  canvas.rotate(angle);
  draw();
  canvas.restore();
}

/** A red mark is a solid arrow, and a yellow one a hollow diamond. Both lie flat, like paint on the boards. */
function paintMark(canvas: Canvas, { colour, number }: Mark, at: Point, heading: number): void {
  canvas.globalAlpha = 0.75;
  turned(canvas, at, heading, () => {
    const shape = new Path2D(markShapes[colour]);
    if (colour === 'red') fill(canvas, shape, rinkPaint.red);
    stroke(canvas, shape, colour === 'red' ? rinkPaint.redEdge : rinkPaint.yellow, 0.11);
  });
  canvas.globalAlpha = 0.9;
  writeSign(canvas, rankName(number), at, 1.45, colour === 'red' ? palette.paper : rinkPaint.yellow);
  canvas.globalAlpha = 1;
}
