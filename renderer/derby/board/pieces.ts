import Konva from 'konva';
import { shortened } from '../../../engine/words';
import { type Bout, coachOf, of, seats } from '../../../rules/derby/bout';
import type { Event } from '../../../rules/derby/events';
import { findPack } from '../../../rules/derby/pack';
import { isJammer } from '../../../rules/derby/skaters';
import type { Jam, Skater } from '../../../rules/derby/state';
import { type Cell, lanes } from '../../../rules/derby/track';
import { shortName } from '../../../rules/derby/words/names';
import { Glides } from '../../ui/glides';
import { type Box, boxAround, claimPlace, nearestIn, overlap } from '../../ui/labels';
import { useLegible } from '../../ui/legible';
import { house, type Point } from '../../ui/paint';
import { conditionsOf } from '../conditions';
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
  pointAt,
} from './oval';
import { furniture } from './rink';
import { nameTag, skaterToken, tagSize } from './tokens';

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

/** The skaters, the pack and the benches. It is handed a position, and animates the way there. */
export class Pieces {
  readonly layer = new Konva.Layer({ listening: false });
  readonly glides = new Glides<number>(this.layer);
  /** For each skater: her token with her name, and what is drawn for her only while she stands still. */
  private pieces: { token: Konva.Group; still: Konva.Group }[] = [];
  private drawn = '';
  private again = () => {};
  private readonly legible = useLegible(this.layer, () => this.again());

  /** `events` are those that have just happened. With none, as after undo, the pieces jump. */
  show(bout: Bout, active: number | null, events: Event[]): void {
    this.again = () => this.show(bout, active, []);
    const { jam } = bout.state;
    const looks = jam?.skaters.map((skater) => [
      skater.member,
      skater.post,
      skater.distance,
      skater.lane,
      skater.thrust,
      conditionsOf(bout, skater),
    ]);
    const key = JSON.stringify([looks, active, this.legible(tagSize)]);
    if (key === this.drawn) return;
    this.drawn = key;
    if (events.length === 0 || !jam) this.glides.endAll();
    this.build(bout, active);

    for (const [index, skater] of jam?.skaters.entries() ?? []) {
      const trail = trailIn(events, skater);
      const node = this.pieces[index]?.token;
      if (!node || trail.length === 0 || !skater.onTrack) continue;
      const poses = curveThrough(trail).map(([x, y]) => ({ x: x - node.x(), y: y - node.y() }));
      this.glides.begin(index, [{ node, poses }], glideTime(trail.length), () => this.hideTravellers());
    }
    this.hideTravellers();
  }

  private hideTravellers(): void {
    for (const [index, { token, still }] of this.pieces.entries()) {
      for (const node of [token, still]) node.visible(!this.glides.has(index));
    }
  }

  private build(bout: Bout, active: number | null): void {
    const { jam } = bout.state;
    const [under, over] = [new Konva.Group(), new Konva.Group()];
    this.layer.destroyChildren().add(under, over);
    under.add(...benches(bout));
    const pack = jam && findPack(jam);
    if (pack) under.add(...packOf(pack));
    const tags = tagsOf(bout, active, this.legible(tagSize));

    this.pieces = (jam?.skaters ?? []).map((skater, index) => {
      const { colour } = of(bout.teams, skater.seat);
      const waiting =
        jam?.skaters.filter((each, i) => each.seat === skater.seat && !each.onTrack && i < index).length ?? 0;
      const at = skater.onTrack ? middleOf(skater) : boxSeat(skater.seat, waiting);
      const token = new Konva.Group(xy(at)).add(skaterToken(skater, colour));
      const still = new Konva.Group();
      if (index === active)
        still.add(
          new Konva.Circle({
            ...xy(at),
            radius: 2.15,
            fill: 'rgb(255 255 255 / 0.75)',
            stroke: house.ink,
            strokeWidth: 0.14,
          }),
        );
      const named = tags.get(index);
      if (named) {
        const { tag, box } = named;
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

/** Ten tags must fit round one pack, so the larger their lettering the less of a name they have. */
const lettersAt = (size: number): number => (size > 2.45 ? 5 : size > 2.1 ? 7 : size > tagSize ? 9 : 14);

/** Each skater's name and its place. The one being asked has first pick, and then the jammers. */
function tagsOf(
  bout: Bout,
  active: number | null,
  size: number,
): Map<number, { tag: Konva.Group; box: Box }> {
  const skating = [...(bout.state.jam?.skaters.entries() ?? [])].filter(([, skater]) => skater.onTrack);
  const taken = [
    ...furniture,
    ...skating.map(([, skater]) => ({ ...boxAround(middleOf(skater), 3.2), weight: 30 })),
  ];
  const claim = ([index, skater]: [number, Skater]) =>
    Number(index === active) * 2 + Number(isJammer(skater));
  const tags = new Map<number, { tag: Konva.Group; box: Box }>();
  for (const [index, skater] of skating.sort((a, b) => claim(b) - claim(a))) {
    const number = String(skater.place + 1);
    const name = `${number} ${shortened(shortName(bout, skater), lettersAt(size))}`;
    const conditions = conditionsOf(bout, skater);
    const wordings: [string, string[]][] = [
      [name, conditions],
      [number, conditions],
      [number, []],
    ];
    // She says less until her tag lies on no other. Her token has her number in any case.
    for (const [words, notes] of wordings) {
      const tag = nameTag(words, skater, notes, of(bout.teams, skater.seat).colour, size);
      const box = claimPlace(floor, [...taken], placesFor(skater, tag.width(), tag.height()));
      if ([...tags.values()].some((other) => overlap(box, other.box) > 0.05)) continue;
      taken.push({ ...box, weight: 300 });
      tags.set(index, { tag, box });
      break;
    }
  }
  return tags;
}

/** Names stand off the track, so that they hide no mark: outside for the outer lanes, and otherwise in the infield. */
function placesFor({ distance, lane }: Skater, width: number, height: number): [Box, ...Box[]] {
  function beside(side: 1 | -1, gap: number, shift: number) {
    const edge = side > 0 ? outerRadius : innerRadius;
    const [[x, y], [outX, outY]] = [pointAt(distance + shift, edge), pointAt(distance + shift, edge + side)];
    const [dx, dy] = [outX - x, outY - y];
    const reach = gap + (Math.abs(dx) * width + Math.abs(dy) * height) / 2;
    const far = gap + Math.abs(shift) * 2 + (side > 0 === lane > lanes / 2 ? 0 : 3.5);
    return { far, box: boxAround([x + dx * reach, y + dy * reach], width, height) };
  }
  const shifts = [0, 0.5, -0.5, 1, -1, 1.6, -1.6, 2.3, -2.3, 3.2, -3.2];
  const row = height * 1.09;
  const places = shifts.flatMap((shift) => [
    beside(1, 0.5, shift),
    beside(1, 0.6 + row, shift),
    ...[0, 1, 2, 3, 4].map((rows) => beside(-1, 0.5 + rows * row, shift)),
  ]);
  return [
    beside(lane > lanes / 2 ? 1 : -1, 0.5, 0).box,
    ...places.sort((a, b) => a.far - b.far).map(({ box }) => box),
  ];
}

/** D29: the pack's extent, as it would be judged if the round ended now. */
function packOf({ rear, front }: NonNullable<Jam['pack']>): Konva.Line[] {
  const line = { stroke: '#7ff0ff', lineCap: 'round' } as const;
  return [
    new Konva.Line({
      ...line,
      points: patchOf(rear, front, 1, lanes).flat(),
      closed: true,
      strokeWidth: 0.2,
    }),
    ...[innerRadius, outerRadius].map(
      (radius) =>
        new Konva.Line({ ...line, points: arc(rear - 0.5, front + 0.5, radius).flat(), strokeWidth: 0.7 }),
    ),
  ];
}

const benches = ({ teams, state }: Bout): Konva.Circle[] =>
  seats.flatMap((seat) => {
    const skating = state.jam?.skaters.filter((skater) => skater.seat === seat).length ?? 0;
    const resting = coachOf(state, seat).ledger.forms.slice(skating);
    return resting.map(
      (_, place) =>
        new Konva.Circle({ ...xy(benchSeat(seat, place)), radius: 0.58, fill: of(teams, seat).colour }),
    );
  });
