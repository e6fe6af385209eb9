import Konva from 'konva';
import type { Chart } from '../../rules/chart/chart';
import { lengthOf, type Point } from '../../rules/chart/geometry';
import type { Passage } from '../../rules/turn/course';
import { measure } from '../../rules/words/phrases';
import { boxAround } from '../../../../renderer/kit/board/labels';
import { plate } from '../../../../renderer/kit/board/shapes';
import { paint } from '../model/look';
import { placeBeside } from './layout';
import { reachFrom } from './reach';
import { scaleOf } from './scale';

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
  /** The places' keys, which lie over the pieces so that none is hidden. */
  readonly signs = new Konva.Layer({ listening: false, visible: false });
  private readonly group = new Konva.Group();
  private readonly ghost: Konva.Line;
  private readonly scale: number;
  private reach: { key: string; path: Path2D } | undefined;

  constructor(private readonly chart: Chart) {
    this.scale = scaleOf(chart);
    this.ghost = this.line([], paint.paper, 0.5, [1.2, 1.6]).opacity(0.6);
    this.layer.clip({ x: 0, y: 0, width: chart.width, height: chart.height });
    this.layer.add(this.group, this.ghost);
  }

  show(plan: Plan | null): void {
    if (!plan && !this.group.hasChildren()) return;
    this.group.destroyChildren();
    this.layer.visible(plan !== null);
    this.signs.destroyChildren().visible(plan !== null);
    if (!plan) return;
    const { route, passage, via, signs } = plan;
    if (plan.range > 0) this.group.add(this.reachOf(plan));
    this.group.add(this.line(route, paint.paper, 0.8, [2, 2]));
    const edged = { stroke: paint.ink, strokeWidth: 0.35 };
    for (const goal of route.slice(-1))
      this.mark(goal, new Konva.Circle({ radius: 1.5, fill: paint.paper, ...edged }));
    for (const at of via)
      this.mark(at, new Konva.RegularPolygon({ sides: 4, radius: 2, fill: paint.brass, ...edged }));
    for (const { key, at } of signs) {
      const sign = plate(key, paint.paper, 5);
      this.mark(at, sign.offset({ x: sign.width() / 2, y: sign.height() / 2 }), this.signs);
    }
    if (passage && lengthOf(passage.path) > 0.1) this.addPassage(passage, plan);
  }

  /** The route to wherever the pointer is. */
  hover(route: Point[]): void {
    if (route.length > 0 || this.ghost.points().length > 0) this.ghost.points(route.flat());
  }

  private line(path: Point[], stroke: string, width: number, dash: number[] = []): Konva.Line {
    const { scale } = this;
    return new Konva.Line({
      ...round,
      points: path.flat(),
      stroke,
      strokeWidth: width * scale,
      dash: dash.map((length) => length * scale),
    });
  }

  private mark(
    [x, y]: Point,
    node: Konva.Shape | Konva.Group,
    onto: Konva.Group | Konva.Layer = this.group,
  ): void {
    node.setAttrs({ x, y, scaleX: this.scale, scaleY: this.scale });
    onto.add(node);
  }

  private addPassage({ path, end, length, terrain, escapes }: Passage, { colour, signs }: Plan): void {
    const { scale } = this;
    const label = plate(
      `${measure(this.chart, length)} · ${escapes ? 'exit' : terrain}`,
      paint.paper,
      4.2 * scale,
    );
    const taken = [
      ...signs.map(({ at }) => boxAround(at, 8 * scale)),
      ...path.map((at, i) => boxAround(at, (i === 0 ? 26 : 4) * scale)),
    ];
    this.group.add(this.line(path, paint.ink, 2), this.line(path, colour, 1.3));
    this.mark(end, new Konva.Circle({ radius: 2.2, fill: colour, stroke: paint.paper, strokeWidth: 0.6 }));
    this.group.add(label.position(placeBeside(this.chart, taken, end, label.width(), label.height())));
  }

  private reachOf({ from, range }: Plan): Konva.Shape {
    const key = `${from}/${range}`;
    if (this.reach?.key !== key) {
      const outlines = reachFrom(this.chart, from, range).map((outline) => `M${outline.join('L')}Z`);
      this.reach = { key, path: new Path2D(outlines.join('')) };
    }
    const { path } = this.reach;
    const lineWidth = 0.8 * this.scale;
    return new Konva.Shape({
      // The outlines overlap. Stroking them all and then wiping their insides leaves the edge of the whole.
      sceneFunc({ _context: canvas }) {
        canvas.save();
        Object.assign(canvas, { strokeStyle: 'rgb(255 255 255 / 0.75)', lineWidth, lineJoin: 'round' });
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
