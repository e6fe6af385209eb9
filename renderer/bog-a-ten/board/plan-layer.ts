import Konva from 'konva';
import type { Chart } from '../../../rules/bog-a-ten/chart/chart';
import { lengthOf, type Point } from '../../../rules/bog-a-ten/chart/geometry';
import type { Passage } from '../../../rules/bog-a-ten/course';
import { measure } from '../../../rules/bog-a-ten/words/phrases';
import { boxAround } from '../../ui/labels';
import { plate } from '../../ui/shapes';
import { paint } from '../look';
import { placeBeside } from './layout';
import { reachFrom } from './reach';

/** A move that is being chosen. */
export interface Plan {
  colour: string;
  from: Point;
  /** How far it can go this turn. 0 when it cannot put to sea. */
  range: number;
  route: Point[];
  /** This turn's part of the route. */
  passage: Passage | null;
  via: Point[];
  /** Places that have a key. */
  signs: { key: string; at: Point }[];
}

const round = { lineCap: 'round', lineJoin: 'round' } as const;

/** How far a crew can go, and the route that it would take. It lies under the pieces. */
export class PlanLayer {
  readonly layer = new Konva.Layer({ listening: false, visible: false });
  private readonly group = new Konva.Group();
  private readonly ghost = new Konva.Line({
    ...round,
    stroke: paint.paper,
    strokeWidth: 0.5,
    opacity: 0.6,
    dash: [1.2, 1.6],
  });
  private reach: { key: string; path: Path2D } | undefined;

  constructor(private readonly chart: Chart) {
    this.layer.clip({ x: 0, y: 0, width: chart.width, height: chart.height });
    this.layer.add(this.group, this.ghost);
  }

  show(plan: Plan | null): void {
    if (!plan && !this.group.hasChildren()) return;
    this.group.destroyChildren();
    this.layer.visible(plan !== null);
    if (!plan) return;
    const { route, passage, via, signs } = plan;
    if (plan.range > 0) this.group.add(this.reachOf(plan));
    this.group.add(
      new Konva.Line({ ...round, points: route.flat(), stroke: paint.paper, strokeWidth: 0.8, dash: [2, 2] }),
    );
    const goal = route.at(-1);
    if (goal)
      this.group.add(
        new Konva.Circle({
          x: goal[0],
          y: goal[1],
          radius: 1.5,
          fill: paint.paper,
          stroke: paint.ink,
          strokeWidth: 0.35,
        }),
      );
    for (const [x, y] of via) {
      this.group.add(
        new Konva.RegularPolygon({
          x,
          y,
          sides: 4,
          radius: 2,
          fill: paint.brass,
          stroke: paint.ink,
          strokeWidth: 0.35,
        }),
      );
    }
    for (const { key, at } of signs) {
      const sign = plate(key, paint.paper, 5);
      this.group.add(sign.position({ x: at[0] - sign.width() / 2, y: at[1] - sign.height() / 2 }));
    }
    if (passage && lengthOf(passage.path) > 0.1) this.addPassage(passage, plan);
  }

  /** The route to wherever the pointer is. */
  hover(route: Point[]): void {
    if (route.length > 0 || this.ghost.points().length > 0) this.ghost.points(route.flat());
  }

  private addPassage({ path, end, length, terrain, escapes }: Passage, { colour, signs }: Plan): void {
    const [x, y] = end;
    const label = plate(`${measure(this.chart, length)} · ${escapes ? 'exit' : terrain}`, paint.paper, 4.2);
    const taken = [
      ...signs.map(({ at }) => boxAround(at, 8)),
      ...path.map((at, i) => boxAround(at, i === 0 ? 26 : 4)),
    ];
    this.group.add(
      new Konva.Line({ ...round, points: path.flat(), stroke: paint.ink, strokeWidth: 2 }),
      new Konva.Line({ ...round, points: path.flat(), stroke: colour, strokeWidth: 1.3 }),
      new Konva.Circle({ x, y, radius: 2.2, fill: colour, stroke: paint.paper, strokeWidth: 0.6 }),
      label.position(placeBeside(this.chart, taken, end, label.width(), label.height())),
    );
  }

  private reachOf({ from, range }: Plan): Konva.Shape {
    const key = `${from}/${range}`;
    if (this.reach?.key !== key) {
      const outlines = reachFrom(this.chart, from, range).map((outline) => `M${outline.join('L')}Z`);
      this.reach = { key, path: new Path2D(outlines.join('')) };
    }
    const { path } = this.reach;
    return new Konva.Shape({
      // The outlines overlap. Stroking them all and then wiping their insides leaves the edge of the whole.
      sceneFunc({ _context: canvas }) {
        canvas.save();
        Object.assign(canvas, { strokeStyle: 'rgb(255 255 255 / 0.75)', lineWidth: 0.8, lineJoin: 'round' });
        canvas.stroke(path);
        canvas.globalCompositeOperation = 'destination-out';
        canvas.fill(path);
        Object.assign(canvas, {
          globalCompositeOperation: 'source-over',
          fillStyle: 'rgb(255 255 255 / 0.14)',
        });
        canvas.fill(path);
        canvas.restore();
      },
    });
  }
}
