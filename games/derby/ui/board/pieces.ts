import Konva from 'konva';
import { type Bout, coachOf, of, seats } from '../../rules/bout';
import type { Event } from '../../rules/events';
import { findPack } from '../../rules/jam/pack';
import type { Jam, Skater } from '../../rules/state';
import { type Cell, lanes } from '../../rules/track';
import { type ClearView, clearViewOf } from '../../../../renderer/kit/board/clear-view';
import { Glides } from '../../../../renderer/kit/board/glides';
import { nearestIn } from '../../../../renderer/kit/board/labels';
import { useLegible } from '../../../../renderer/kit/widgets/legible';
import { house, type Point } from '../../../../renderer/kit/board/paint';
import { conditionsOf } from '../model/conditions';
import {
  arc,
  benchSeat,
  boxSeat,
  curveThrough,
  floor,
  innerRadius,
  middleOf,
  outerRadius,
  patchOf,
} from './oval';
import { inTheNews, tagsOf } from './tags';
import { restingToken, skaterToken, spotlight, tagSize } from './tokens';

const xy = ([x, y]: Point) => ({ x, y });

/** How long a glide of so many steps takes, in milliseconds. */
export const glideTime = (steps: number): number => 350 + 45 * steps;

/** The cells that one skater has just passed through, from where she was. */
export function trailIn(events: Event[], { seat, member }: Skater): Cell[] {
  const own = events
    .filter((event) => event.type === 'skated')
    .filter((event) => event.seat === seat && event.member === member);
  return own.flatMap((event, i) => (i === 0 ? [event.from, ...event.steps] : event.steps));
}

interface Scene {
  bout: Bout;
  named: number[];
  active: number | null;
}

/** The skaters, the pack and the benches. It is handed a position, and animates the way there. */
export class Pieces {
  readonly layer = new Konva.Layer({ listening: false });
  readonly glides = new Glides<number>(this.layer);
  /** For each skater: her token with her name, and what is drawn for her only while she stands still. */
  private pieces: { token: Konva.Group; still: Konva.Group }[] = [];
  private drawn = '';
  /** The cells of the move that is being chosen. */
  planned: Cell[] = [];
  private placed = '';
  private last: Scene | undefined;
  private readonly legible = useLegible(this.layer, () => this.placeTags());

  constructor(private readonly forModels: boolean) {}

  /** `events` are those that have just happened. With none, as after undo, the pieces jump. */
  show(bout: Bout, active: number | null, events: Event[]): void {
    const { jam } = bout.state;
    const looks = jam?.skaters.map((skater) => [
      skater.member,
      skater.post,
      skater.distance,
      skater.lane,
      skater.thrust,
      conditionsOf(bout, skater),
    ]);
    const named = this.forModels ? [...(jam?.skaters.keys() ?? [])] : inTheNews(bout, active);
    const key = JSON.stringify([looks, active, named]);
    if (key === this.drawn) return;
    this.drawn = key;
    this.last = { bout, named, active };
    if (events.length === 0 || !jam) this.glides.endAll();
    this.placeTags();

    for (const [index, skater] of jam?.skaters.entries() ?? []) {
      const trail = trailIn(events, skater);
      const node = this.pieces[index]?.token;
      if (!node || trail.length === 0 || !skater.onTrack) continue;
      const poses = curveThrough(trail).map(([x, y]) => ({ x: x - node.x(), y: y - node.y() }));
      this.glides.begin(index, [{ node, poses }], glideTime(trail.length), () => this.hideTravellers());
    }
    this.hideTravellers();
  }

  /** Draws the last position again if the picture has moved, or what lies over it has. Glides go on. */
  placeTags(): void {
    const stage = this.layer.getStage();
    const view = stage?.width() ? clearViewOf(stage) : { shown: { x: 0, y: 0, ...floor }, covered: [] };
    const key = JSON.stringify([this.drawn, this.legible(tagSize), view, this.planned]);
    if (!this.last || key === this.placed) return;
    this.placed = key;
    this.build(this.last, view);
    this.hideTravellers();
  }

  private hideTravellers(): void {
    for (const [index, { token, still }] of this.pieces.entries()) {
      for (const node of [token, still]) node.visible(!this.glides.has(index));
    }
  }

  private build({ bout, named, active }: Scene, view: ClearView): void {
    const { jam } = bout.state;
    const [under, over] = [new Konva.Group(), new Konva.Group()];
    this.layer.destroyChildren().add(under, over);
    if (!this.forModels) under.add(...benches(bout));
    const pack = jam && findPack(jam);
    if (pack) under.add(...packOf(pack));
    const tags = tagsOf(bout, named, active, this.legible(tagSize), view, this.planned);

    this.pieces = (jam?.skaters ?? []).map((skater, index) => {
      const { colour } = of(bout.teams, skater.seat);
      const waiting =
        jam?.skaters.filter((each, i) => each.seat === skater.seat && !each.onTrack && i < index).length ?? 0;
      const at = skater.onTrack ? middleOf(skater) : boxSeat(skater.seat, waiting);
      const token = new Konva.Group(xy(at)).add(skaterToken(skater, colour, conditionsOf(bout, skater)[0]));
      const still = new Konva.Group();
      if (index === active) still.add(spotlight().position(xy(at)));
      const tagged = tags.get(index);
      if (tagged) {
        const { tag, box } = tagged;
        const leader = { points: [...at, ...nearestIn(box, at)], lineCap: 'round' as const };
        still.add(
          new Konva.Line({ ...leader, stroke: house.ink, strokeWidth: 0.24 }),
          new Konva.Line({ ...leader, stroke: colour, strokeWidth: 0.12 }),
        );
        token.add(tag.position({ x: box.x - at[0], y: box.y - at[1] }));
      }
      under.add(still);
      over.add(token);
      return { token, still };
    });
  }
}

/** D29: the pack's extent, as it would be judged if the round ended now. */
function packOf({ rear, front }: NonNullable<Jam['pack']>): Konva.Line[] {
  const line = { stroke: '#dff6ff', lineCap: 'round', perfectDrawEnabled: false } as const;
  return [
    new Konva.Line({
      ...line,
      points: patchOf(rear, front, 1, lanes).flat(),
      closed: true,
      fill: 'rgb(223 246 255 / 0.1)',
      strokeWidth: 0.08,
    }),
    ...[innerRadius, outerRadius].map(
      (radius) =>
        new Konva.Line({ ...line, points: arc(rear - 0.5, front + 0.5, radius).flat(), strokeWidth: 0.45 }),
    ),
  ];
}

const benches = ({ teams, state }: Bout): Konva.Shape[] =>
  seats.flatMap((seat) => {
    const skating = state.jam?.skaters.filter((skater) => skater.seat === seat).length ?? 0;
    const resting = coachOf(state, seat).ledger.forms.slice(skating);
    return resting.map((_, place) =>
      restingToken(seat, of(teams, seat).colour).position(xy(benchSeat(seat, place))),
    );
  });
