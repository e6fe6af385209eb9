import Konva from 'konva';
import type { Step } from '../../rules/events';
import type { Zone } from '../../rules/state';
import type { Cell } from '../../rules/track';
import { house } from '../../../../renderer/kit/board/paint';
import { plate } from '../../../../renderer/kit/board/shapes';
import { curveThrough, middleOf, patchOf } from './oval';
import { rinkPaint } from './rink';

/** A move that is being chosen, or looked at. */
export interface Plan {
  colour: string;
  /** Every cell that she can end on. */
  ends: Cell[];
  zones: (Cell & { zone: Zone })[];
  route: { from: Cell; steps: Step[] } | null;
  /** The step that the arrow keys change. */
  cursor: Cell | null;
}

const cell = ({ distance, lane }: Cell, inset: number, config: Konva.LineConfig) =>
  new Konva.Line({
    points: patchOf(distance, distance, lane, lane, inset).flat(),
    closed: true,
    perfectDrawEnabled: false,
    ...config,
  });

/** A shaded cell with a stroke across it, or two in the inner zone, where a block can be two cards. */
function threat({ distance, lane, zone }: Plan['zones'][number]): Konva.Line[] {
  const across = (way: number) => {
    const points = [-1, 1].flatMap((end) =>
      middleOf({ distance: distance + end * 0.42, lane: lane + end * way * 0.42 }),
    );
    return new Konva.Line({ points, stroke: 'rgb(255 150 170 / 0.42)', strokeWidth: 0.11 });
  };
  const shade = cell({ distance, lane }, 0.1, { fill: `rgb(20 0 16 / ${zone === 'inner' ? 0.45 : 0.28})` });
  return zone === 'inner' ? [shade, across(1), across(-1)] : [shade, across(1)];
}

/** Where a skater can go, where she could be hit, and the route proposed. It lies under the pieces. */
export class PlanLayer {
  readonly layer = new Konva.Layer({ listening: false, visible: false });

  show(plan: Plan | null): void {
    const { layer } = this;
    if (!plan && !layer.hasChildren()) return;
    layer.destroyChildren().visible(plan !== null);
    if (!plan) return;
    for (const zone of plan.zones) layer.add(...threat(zone));
    for (const end of plan.ends)
      layer.add(cell(end, 0.2, { fill: 'rgb(255 255 255 / 0.14)', stroke: '#fff', strokeWidth: 0.13 }));
    if (plan.route) this.addRoute(plan.route, plan.colour);
    if (plan.cursor) layer.add(cell(plan.cursor, 0, { stroke: house.brass, strokeWidth: 0.36 }));
  }

  private addRoute({ from, steps }: NonNullable<Plan['route']>, colour: string): void {
    const line = {
      points: curveThrough([from, ...steps]).flat(),
      lineCap: 'round',
      lineJoin: 'round',
    } as const;
    const [x, y] = middleOf(steps.at(-1) ?? from);
    this.layer.add(
      new Konva.Line({ ...line, stroke: house.ink, strokeWidth: 0.62 }),
      new Konva.Line({ ...line, stroke: colour, strokeWidth: 0.34 }),
      // It is hollow, so as not to be taken for a skater.
      new Konva.Circle({ x, y, radius: 0.6, fill: house.ink, stroke: colour, strokeWidth: 0.3 }),
    );
    for (const [i, step] of steps.entries()) {
      if (step.bonus) this.note('+1', step, '#ffb3b0');
      if (step.fling) this.note(step.fling, steps[i - 1] ?? from, rinkPaint.yellow);
    }
  }

  private note(text: string, at: Cell, fill: string): void {
    const note = plate(text, fill, 1.25);
    const [x, y] = middleOf(at);
    this.layer.add(note.position({ x: x - note.width() / 2, y: y - note.height() / 2 }));
  }
}
