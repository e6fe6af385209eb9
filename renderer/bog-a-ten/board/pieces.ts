import octopus from 'game-icon:octopus';
import Konva from 'konva';
import type { Chart } from '../../../rules/bog-a-ten/chart/chart';
import { cut, legsOf, lengthOf, type Point } from '../../../rules/bog-a-ten/chart/geometry';
import { isSwimming } from '../../../rules/bog-a-ten/crew';
import type { Event } from '../../../rules/bog-a-ten/events';
import type { Crew, Encounter, State } from '../../../rules/bog-a-ten/state';
import { crewColours, paint } from '../look';
import { bearing, type Berth, berthsOf, type Box, boxAround, placeBeside } from './layout';
import { labelPoint } from './terrain';
import { creatureSize, creatureToken, icon, launchToken, nameTag, pawnToken } from './tokens';

/** A move being shown. A launch or swimmers follow `path`, and men ashore just cross to their new place. */
interface Glide {
  path: Point[];
  afloat: boolean;
  start: number;
  duration: number;
}

interface Piece {
  berth: Berth;
  bow: Point;
  launch: Konva.Group | null;
  pawn: Konva.Group | null;
  /** Its name, halo and creatures, which travel with it. */
  escort: Konva.Group[];
  wake: Konva.Line;
}

const xy = ([x, y]: Point) => ({ x, y });
const degrees = (radians: number) => (radians * 180) / Math.PI;
const stillPreferred = matchMedia('(prefers-reduced-motion: reduce)');

/** The crews and creatures. It is handed a position, and animates the way there. Nothing is drawn when idle. */
export class Pieces {
  readonly layer = new Konva.Layer({ listening: false });
  private pieces: (Piece | null)[] = [];
  private drawn = '';
  private readonly glides = new Map<number, Glide>();
  private readonly headings = new Map<number, number>();
  private readonly animation = new Konva.Animation(() => this.pose(), this.layer);

  constructor(private readonly chart: Chart) {}

  /** `events` are those that have just happened. With none, as after undo, the pieces jump. */
  show(view: State, active: number | null, events: Event[]): void {
    const looks = view.crews.map((crew, seat) => [
      crew.status,
      crew.at,
      crew.place,
      crew.integrity > 0,
      crew.idol,
      crew.course?.ahead,
      threatsTo(view, crew, seat),
    ]);
    const key = JSON.stringify([looks, active, view.bogATen]);
    if (key === this.drawn) return;
    this.drawn = key;

    if (events.length === 0) this.glides.clear();
    for (const event of events) {
      const leg = event.type === 'sailed' && event.length > 0 && legsOf(event.path).at(-1);
      if (leg) this.headings.set(event.seat, bearing(...leg));
    }
    const berths = berthsOf(this.chart, view, this.headings);
    if (!stillPreferred.matches) for (const event of events) this.beginGlide(event, berths);
    this.build(view, active, berths);
    this.pose();
    if (this.glides.size > 0) this.animation.start();
  }

  destroy(): void {
    this.animation.stop();
  }

  private beginGlide(event: Event, berths: (Berth | null)[]): void {
    if (!('seat' in event)) return;
    const start = performance.now();
    const [from, to] = [this.pieces[event.seat]?.berth.middle, berths[event.seat]?.middle];
    if (event.type === 'sailed' && event.length > 0) {
      this.glides.set(event.seat, {
        path: event.path,
        afloat: true,
        start,
        duration: 450 + 20 * event.length,
      });
    } else if (from && to && ['climbed', 'descended', 'stepped'].includes(event.type)) {
      this.glides.set(event.seat, { path: [from, to], afloat: false, start, duration: 450 });
    }
  }

  private build(view: State, active: number | null, berths: (Berth | null)[]): void {
    const { chart } = this;
    const [below, hulls, men, above] = [
      new Konva.Group(),
      new Konva.Group(),
      new Konva.Group(),
      new Konva.Group(),
    ];
    this.layer.destroyChildren().add(below, hulls, men, above);
    const taken: Box[] = [
      ...berths.flatMap((berth) =>
        [berth?.hull, berth?.pawn].flatMap((at) => (at ? [boxAround(at, 9)] : [])),
      ),
      ...chart.islands.map((island) => boxAround(labelPoint(island), 26, 5)),
    ];

    this.pieces = view.crews.map((crew, seat) => {
      const berth = berths[seat];
      if (!berth) return null;
      const colour = crewColours[crew.colour];
      const line = { stroke: colour, lineCap: 'round', lineJoin: 'round' } as const;
      const wake = new Konva.Line({ ...line, stroke: paint.paper, strokeWidth: 2.4, visible: false });
      below.add(wake);
      if (crew.course) {
        below.add(
          new Konva.Line({
            ...line,
            points: [crew.at, ...crew.course.ahead].flat(),
            strokeWidth: 0.9,
            dash: [0, 2.6],
            opacity: 0.85,
          }),
        );
      }

      const [under, over] = [new Konva.Group(), new Konva.Group()];
      if (view.bogATen?.victim === seat) {
        under.add(new Konva.Group({ ...xy(berth.middle), opacity: 0.85 }).add(icon(octopus, 44, '#8d45b5')));
      }
      if (seat === active) {
        const radius = berth.pawn ? 6.2 : 8.8;
        under.add(
          new Konva.Circle({
            ...xy(berth.middle),
            radius,
            fill: 'rgb(255 255 255 / 0.28)',
            stroke: paint.paper,
            strokeWidth: 0.7,
          }),
        );
      }
      const tag = nameTag(crew.name, colour, crew.idol);
      over.add(tag.position(placeBeside(chart, taken, berth.middle, tag.width(), tag.height())));
      for (const { creature, count } of threatsTo(view, crew, seat)) {
        const { x, y } = placeBeside(chart, taken, berth.middle, creatureSize, creatureSize);
        over.add(
          creatureToken(creature, count).position({ x: x + creatureSize / 2, y: y + creatureSize / 2 }),
        );
      }

      const launch = crew.integrity > 0 ? launchToken(colour) : null;
      const pawn = berth.pawn && pawnToken(colour, isSwimming(crew));
      below.add(under);
      above.add(over);
      if (launch) hulls.add(launch);
      if (pawn) men.add(pawn);
      return { berth, bow: crew.at, launch, pawn, escort: [under, over], wake };
    });
  }

  /** Puts every piece where it should be at this moment. */
  private pose(): void {
    const now = performance.now();
    for (const [seat, glide] of this.glides)
      if (now >= glide.start + glide.duration) this.glides.delete(seat);
    for (const [seat, piece] of this.pieces.entries()) {
      if (!piece) continue;
      const { berth, bow, launch, pawn, escort, wake } = piece;
      const glide = this.glides.get(seat);
      const share = glide ? (1 - Math.cos((Math.PI * (now - glide.start)) / glide.duration)) / 2 : 1;
      const covered = glide ? cut(glide.path, share * lengthOf(glide.path)).covered : [bow];
      const [at = bow, end = bow] = [covered.at(-1), glide?.path.at(-1)];
      const lag = { x: at[0] - end[0], y: at[1] - end[1] };
      const leg = glide?.afloat && share > 0 && legsOf(covered).at(-1);

      launch?.position(xy(glide?.afloat ? at : bow)).rotation(degrees(leg ? bearing(...leg) : berth.heading));
      pawn
        ?.position({ x: berth.middle[0] + lag.x, y: berth.middle[1] + lag.y })
        .visible(!(launch && glide?.afloat));
      for (const group of escort) group.position(lag);
      wake.setAttrs({
        visible: Boolean(glide?.afloat),
        points: covered.flat(),
        opacity: 0.5 * (1 - share * share),
      });
    }
    if (this.glides.size === 0) this.animation.stop();
  }
}

/** The creatures round a crew, one entry for each kind. */
function threatsTo({ fight }: State, crew: Crew, seat: number): Encounter[] {
  const alive = fight?.seat === seat && fight.foes.filter(({ fate }) => fate !== 'killed');
  const met = alive ? alive.map(({ creature }) => ({ creature, count: 1 })) : crew.met;
  return [...new Set(met.map(({ creature }) => creature))].map((creature) => {
    const counts = met.filter((each) => each.creature === creature).map(({ count }) => count);
    return {
      creature,
      count: counts.includes(null) ? null : counts.reduce((sum: number, count) => sum + (count ?? 0), 0),
    };
  });
}
