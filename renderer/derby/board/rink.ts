import { shortened } from '../../../engine/words';
import type { Team } from '../../../rules/derby/team';
import { rankName } from '../../../rules/derby/cards';
import { allLanes, lanes, lap, type Mark, markAt } from '../../../rules/derby/track';
import { type Canvas, fill, painted, stroke, write } from '../../ui/brush';
import { type Box, boxAround } from '../../ui/labels';
import { house, type Point } from '../../ui/paint';
import {
  arc,
  benchSeat,
  centre,
  floor,
  headingAt,
  innerRadius,
  middleOf,
  outerRadius,
  patchOf,
  pointAt,
  radiusOf,
} from './oval';

export const rinkPaint = {
  floor: ['#2a2140', '#120f20'],
  boards: ['#e2bf8c', '#d6b07a'],
  line: '#7d5f3a',
  red: '#c8242b',
  yellow: '#ffe03d',
  neon: '#ff4f9a',
} as const;

/** The penalty box and the key to the marks, which no name should cover. */
export const furniture: Box[] = [boxAround(centre, 17.2, 6), boxAround([floor.width - 8.5, 3.2], 17, 5.5)];

const pathOf = (points: Point[], closed = true) => new Path2D(`M${points.join('L')}${closed ? 'Z' : ''}`);
const soft = 'rgb(255 255 255 / 0.62)';

/** Paints the rink, at so many pixels to the foot. */
export const paintRink = (teams: readonly Team[], scale: number) =>
  painted(floor, scale, (canvas) => {
    const light = canvas.createRadialGradient(...centre, 8, ...centre, floor.width * 0.6);
    light.addColorStop(0, rinkPaint.floor[0]);
    light.addColorStop(1, rinkPaint.floor[1]);
    canvas.fillStyle = light;
    canvas.fillRect(0, 0, floor.width, floor.height);
    paintTrack(canvas);
    paintInfield(canvas);
    for (const [seat, team] of teams.entries()) paintBench(canvas, team, seat);
  });

function paintTrack(canvas: Canvas): void {
  const edges = [innerRadius, outerRadius].map((radius) => pathOf(arc(0, lap, radius)));
  for (const width of [2.2, 1.2])
    for (const edge of edges) stroke(canvas, edge, 'rgb(255 79 154 / 0.16)', width);
  for (let distance = 0; distance < lap; distance++) {
    fill(
      canvas,
      pathOf(patchOf(distance, distance, 1, lanes)),
      distance % 2 ? rinkPaint.boards[0] : rinkPaint.boards[1],
    );
    stroke(canvas, across(distance + 0.5), rinkPaint.line, 0.07);
    if (distance % 3 === 0)
      write(canvas, String(distance), pointAt(distance, outerRadius + 1.3), 1.2, 'rgb(255 255 255 / 0.4)');
  }
  for (const lane of allLanes.slice(1))
    stroke(canvas, pathOf(arc(0, lap, radiusOf(lane - 0.5))), rinkPaint.line, 0.07);
  for (const edge of edges) stroke(canvas, edge, rinkPaint.neon, 0.35);

  for (const [name, distance] of [
    ['pivot line', 0.5],
    ['jammer line', -5.5],
  ] as const) {
    stroke(canvas, across(distance), house.paper, 0.45);
    write(canvas, name, pointAt(distance + 0.5, radiusOf(lanes)), 0.95, rinkPaint.line);
  }
  for (const distance of [-3.5, 14.5]) {
    turned(canvas, pointAt(distance, radiusOf(3.5)), headingAt(distance), () =>
      stroke(canvas, new Path2D('M-1.8 -2.4l2 2.4l-2 2.4M.2 -2.4l2 2.4l-2 2.4'), 'rgb(125 95 58 / 0.3)', 0.6),
    );
  }
  for (let distance = 0; distance < lap; distance++) {
    for (const lane of allLanes) {
      const mark = markAt(distance, lane);
      if (mark)
        paintMark(
          canvas,
          mark.colour,
          rankName(mark.number),
          middleOf({ distance, lane }),
          headingAt(distance),
        );
    }
  }
}

const across = (distance: number) =>
  pathOf([pointAt(distance, innerRadius), pointAt(distance, outerRadius)], false);

function turned(canvas: Canvas, at: Point, angle: number, draw: () => void): void {
  canvas.save();
  canvas.translate(...at);
  canvas.rotate(angle);
  draw();
  canvas.restore();
}

/** A red mark is an arrow with a light number, and a yellow one a diamond with a dark number. */
function paintMark(canvas: Canvas, colour: Mark['colour'], text: string, at: Point, heading: number): void {
  const red = colour === 'red';
  const shape = new Path2D(red ? 'M-1.35 -.95H.75L1.65 0L.75 .95H-1.35Z' : 'M-1.65 0L0 -1.13L1.65 0L0 1.13Z');
  turned(canvas, at, heading, () => {
    fill(canvas, shape, rinkPaint[colour]);
    stroke(canvas, shape, house.ink, 0.1);
  });
  write(canvas, text, [at[0], at[1] + 0.05], 1.55, red ? house.paper : house.ink);
}

function paintInfield(canvas: Canvas): void {
  const [x, y] = centre;
  const box = new Path2D();
  box.roundRect(x - 8.6, y - 1.6, 17.2, 3.6, 0.6);
  fill(canvas, box, 'rgb(0 0 0 / 0.3)');
  stroke(canvas, box, 'rgb(255 255 255 / 0.25)', 0.12);
  write(canvas, 'penalty box', [x, y - 2.5], 1.3, 'rgb(255 255 255 / 0.35)');

  paintMark(canvas, 'red', '5', [floor.width - 15.8, 2], 0);
  write(canvas, 'speed 5+: extra step', [floor.width - 7.5, 2], 1.25, soft);
  paintMark(canvas, 'yellow', '5', [floor.width - 12.6, 4.7], 0);
  write(canvas, 'grip 4−: flung out', [floor.width - 5.7, 4.7], 1.25, soft);
}

function paintBench(canvas: Canvas, { colour, short }: Team, seat: number): void {
  const [[a, y], [b]] = [benchSeat(seat, 0), benchSeat(seat, 7)];
  const bench = new Path2D();
  bench.roundRect(Math.min(a, b) - 1.1, y - 1.1, Math.abs(a - b) + 2.2, 2.2, 0.5);
  fill(canvas, bench, 'rgb(255 255 255 / 0.09)');
  const name = shortened(short, 14);
  write(canvas, name, [a + (b - a) * 0.3, y - 3.2], Math.min(1.7, 18 / name.length), colour);
}
