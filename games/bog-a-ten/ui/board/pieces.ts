import Konva from 'konva';
import { same } from '../../../../engine/json';
import type { Chart } from '../../rules/chart/chart';
import { cut, distance, legsOf, lengthOf, type Point, towards } from '../../rules/chart/geometry';
import { isSwimming, standingPoint } from '../../rules/crew';
import type { Event } from '../../rules/events';
import type { Question } from '../../rules/questions';
import type { State } from '../../rules/state';
import { type Fauna, speciesOf } from '../../rules/wildlife/fauna';
import { briefNames } from '../../../../renderer/kit/board/brief-names';
import { clearViewOf } from '../../../../renderer/kit/board/clear-view';
import { Glides, type Pose, stillPreferred } from '../../../../renderer/kit/board/glides';
import { type Box, boxAround, nearestIn } from '../../../../renderer/kit/board/labels';
import { useLegible } from '../../../../renderer/kit/widgets/legible';
import { destinationsOf } from '../model/destinations';
import { crewColours } from '../model/look';
import { bearing, type Berth, berthsOf, placeBeside } from './layout';
import { nameplateOf } from './nameplates';
import { scaleOf } from './scale';
import { threatsTo } from './threats';
import {
  bogATenToken,
  clashArrow,
  courseLine,
  creatureSize,
  creatureToken,
  gunRing,
  haloToken,
  launchToken,
  leader,
  nameTag,
  pawnToken,
  tagSize,
} from './tokens';

interface Piece {
  berth: Berth;
  launch: Konva.Group | null;
  /** Its men when they are out of the launch, its name and its creatures. */
  company: Konva.Group;
  pawn: Konva.Group | null;
  /** What is drawn only while it stands still. */
  still: Konva.Group;
}

const xy = ([x, y]: Point) => ({ x, y });
const posesInGlide = 24;

/** The crews and creatures. It is handed a position, and animates the way there. Nothing is drawn when idle. */
export class Pieces {
  readonly layer = new Konva.Layer({ listening: false });
  readonly glides = new Glides<number>(this.layer);
  private pieces: (Piece | null)[] = [];
  private drawn = '';
  private covered: Box[] = [];
  private again = () => {};
  private rebuild = () => {};
  private readonly legible = useLegible(this.layer, () => this.again());
  private readonly headings = new Map<number, number>();
  /** The seats whose launches move in their glide, and do not lie at a beach meanwhile. */
  private readonly sailing = new Set<number>();

  constructor(
    private readonly chart: Chart,
    private readonly fauna: Fauna,
  ) {}

  /** `events` are those that have just happened. With none, as after undo, the pieces jump. */
  show(view: State, question: Question | null, events: Event[]): void {
    this.again = () => this.show(view, question, []);
    const active = question?.seat ?? null;
    const armed = question?.for === 'deed' || (question?.for === 'action' && question.proposal === 'search');
    const looks = view.crews.map((crew, seat) => {
      const { status, at, place, integrity, idol, course } = crew;
      return [status, at, place, integrity > 0, idol, course?.ahead, threatsTo(view, crew, seat)];
    });
    const key = JSON.stringify([
      looks,
      this.lettering,
      active,
      armed,
      view.bogATen,
      view.clash?.seat,
      view.clash?.target,
    ]);
    if (key === this.drawn) return;
    this.drawn = key;

    if (events.length === 0) this.glides.endAll();
    for (const event of events) {
      const leg = event.type === 'sailed' && event.length > 0 && legsOf(event.path).at(-1);
      if (leg) this.headings.set(event.seat, bearing(...leg));
    }
    const before = this.pieces;
    // Not the temple's, as men there must stand on their stone.
    const signs = destinationsOf(this.chart)
      .slice(0, this.chart.islands.length)
      .map(({ at }) => at);
    const berths = berthsOf(this.chart, view, this.headings, signs);
    this.rebuild = () => this.build(view, active, armed, berths);
    this.covered = this.coveredNow;
    this.rebuild();
    if (!stillPreferred.matches)
      for (const event of events) if ('seat' in event) this.glide(event, before[event.seat]?.berth.middle);
    this.hideTravellers();
  }

  /** Moves the names from under whatever has come to lie over the board. Glides go on. */
  placeTags(): void {
    const covered = this.coveredNow;
    if (same(covered, this.covered)) return;
    this.covered = covered;
    this.rebuild();
    this.hideTravellers();
  }

  private get coveredNow(): Box[] {
    const stage = this.layer.getStage();
    return stage?.width() ? clearViewOf(stage).covered : [];
  }

  /** The size of the names, on a table of 305 by 183. */
  private get lettering(): number {
    const scale = scaleOf(this.chart);
    return this.legible(tagSize * scale) / scale;
  }

  private glide(event: Event & { seat: number }, from: Point | undefined): void {
    const piece = this.pieces[event.seat];
    const walked = ['climbed', 'descended', 'stepped'].includes(event.type);
    const path =
      event.type === 'sailed' ? event.path : walked && from && piece ? [from, piece.berth.middle] : [];
    const [end, length] = [path.at(-1), lengthOf(path)];
    if (!piece || !end || length === 0) return;

    const poses = Array.from({ length: posesInGlide + 1 }, (_, i): Pose => {
      const leg = legsOf(cut(path, (length * (i || 0.01)) / posesInGlide).covered).at(-1) ?? [end, end];
      const turn = i === posesInGlide ? 0 : bearing(...leg) - piece.berth.heading;
      return {
        x: leg[1][0] - end[0],
        y: leg[1][1] - end[1],
        turn: Math.atan2(Math.sin(turn), Math.cos(turn)),
      };
    });
    const launch = event.type === 'sailed' && piece.launch ? [{ node: piece.launch, poses }] : [];
    const company = { node: piece.company, poses: poses.map(({ x, y }) => ({ x, y })) };
    for (const { node } of [...launch, company]) node.show();
    // The men step ashore only when the launch has arrived.
    piece.pawn?.visible(launch.length === 0);
    if (launch.length > 0) this.sailing.add(event.seat);
    else this.sailing.delete(event.seat);
    this.glides.begin(event.seat, [...launch, company], walked ? 450 : 450 + 20 * length, () =>
      this.hideTravellers(),
    );
  }

  private hideTravellers(): void {
    for (const [seat, piece] of this.pieces.entries()) {
      const still = !this.glides.has(seat);
      piece?.launch?.visible(still || !this.sailing.has(seat));
      piece?.company.visible(still);
      piece?.pawn?.show();
      piece?.still.visible(still);
    }
  }

  private build(view: State, active: number | null, armed: boolean, berths: (Berth | null)[]): void {
    const { chart } = this;
    const scale = scaleOf(chart);
    const sized = { x: scale, y: scale };
    const [water, hulls, above] = [new Konva.Group(), new Konva.Group(), new Konva.Group()];
    this.layer.destroyChildren().add(water, hulls, above);
    const taken: Box[] = [
      ...this.covered.map((box) => ({ ...box, weight: 4 })),
      ...berths.flatMap((berth) =>
        [berth?.hull, berth?.pawn].flatMap((at) => (at ? [{ ...boxAround(at, 9 * scale), weight: 8 }] : [])),
      ),
      ...chart.temple.stones.map((stone) => boxAround(stone, 6 * scale)),
      ...chart.islands.map((island) => nameplateOf(chart, island).box),
      // A key is small, and of no use if any of it is hidden.
      ...destinationsOf(chart).map(({ at }) => ({ ...boxAround(at, 7 * scale), weight: 10 })),
    ];

    // The larger the lettering is for the board, the less of each name there is room for.
    const { lettering } = this;
    const names = briefNames(
      view.crews.map(({ name }) => name),
      lettering > 9 ? 8 : 11,
    );

    this.pieces = view.crews.map((crew, seat) => {
      const berth = berths[seat];
      if (!berth) return null;
      const colour = crewColours[crew.colour];
      if (crew.course) water.add(courseLine([crew.at, ...crew.course.ahead], colour, scale));
      if (armed && seat === active) water.add(gunRing(standingPoint(chart, crew), colour, scale));
      const foe = view.clash?.seat === seat ? berths[view.clash.target]?.middle : undefined;
      if (foe && distance(foe, berth.middle) > 12 * scale)
        water.add(clashArrow(berth.middle, towards(foe, berth.middle, 6 * scale), colour, scale));

      const halo = new Konva.Group(xy(berth.middle)).scale(sized);
      if (view.bogATen?.victim === seat) halo.add(bogATenToken());
      if (seat === active) halo.add(haloToken(berth.pawn !== null));
      const lines = new Konva.Group();
      const still = new Konva.Group().add(halo, lines);
      water.add(still);

      const launch =
        berth.hull &&
        launchToken(crew.colour, (berth.heading * 180) / Math.PI)
          .scale(sized)
          .position(xy(crew.at));
      if (launch) hulls.add(launch);

      const company = new Konva.Group();
      const pawn =
        berth.pawn && pawnToken(crew.colour, isSwimming(crew)).scale(sized).position(xy(berth.pawn));
      if (pawn) company.add(pawn);
      const tag = nameTag(names[seat] ?? crew.name, crew.colour, crew.idol, lettering).scale(sized);
      const box = placeBeside(chart, taken, berth.middle, tag.width() * scale, tag.height() * scale, 40);
      const hook = nearestIn(box, berth.middle);
      if (distance(hook, berth.middle) > 10 * scale)
        lines.add(...leader(towards(berth.middle, hook, 4 * scale), hook, colour, scale));
      company.add(tag.position(box));
      const size = creatureSize * scale;
      for (const { creature, count } of threatsTo(view, crew, seat)) {
        const { x, y } = placeBeside(chart, taken, berth.middle, size, size);
        company.add(
          creatureToken(speciesOf({ fauna: this.fauna }, creature).picture, count, crew.colour)
            .scale(sized)
            .position({
              x: x + size / 2,
              y: y + size / 2,
            }),
        );
      }
      above.add(company);
      return { berth, launch, company, pawn, still };
    });
  }
}
