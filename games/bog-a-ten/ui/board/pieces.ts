import type { BogATen } from '../../rules';
import type { Chart } from '../../rules/chart/chart';
import { cut, distance, legsOf, lengthOf, type Point, towards } from '../../rules/chart/geometry';
import { Pilot } from '../../rules/chart/pilot';
import { isInland, isSwimming, standingPoint } from '../../rules/crew';
import type { Event } from '../../rules/events';
import { openWrecks, wreckReach } from '../../rules/night/spoils';
import { speciesOf } from '../../rules/wildlife/fauna';
import { briefNames } from '../../../../renderer/kit/board/brief-names';
import type { ClearView } from '../../../../renderer/kit/board/clear-view';
import type { Pose } from '../../../../renderer/kit/board/glides';
import { type Box, boxAround, nearestIn } from '../../../../renderer/kit/board/labels';
import { plateSize } from '../../../../renderer/kit/board/shapes';
import type { InPlay } from '../../../../renderer/kit/game/open-game';
import { destinationsOf } from '../model/destinations';
import { bearing, type Berth, berthsOf, placeBeside } from './layout';
import { nameplateOf } from './nameplates';
import { scaleOf } from './scale';
import { threatsTo } from './threats';
import { creatureSize, tagSize } from './tokens';

export type Piece = ReturnType<typeof piecesOf>[number];

/** What the crews' names and creatures should keep off. */
function obstacles(chart: Chart, berths: (Berth | null)[], covered: Box[]): Box[] {
  const scale = scaleOf(chart);
  return [
    ...covered.map((box) => ({ ...box, weight: 4 })),
    ...berths.flatMap((berth) =>
      [berth?.hull, berth?.pawn].flatMap((at) => (at ? [{ ...boxAround(at, 9 * scale), weight: 8 }] : [])),
    ),
    ...chart.temple.stones.map((stone) => boxAround(stone, 6 * scale)),
    ...chart.islands.map((island) => nameplateOf(chart, island).box),
    // The sign for a place's key is small, and of no use if any of it is hidden.
    ...destinationsOf(chart).map(({ at }) => ({ ...boxAround(at, 7 * scale), weight: 10 })),
  ];
}

/** For each seat, what is drawn and where, or null for a crew that is out. `headings` are the ways that launches last sailed. */
export function piecesOf(
  chart: Chart,
  { view: state, asking, askings, staticData }: InPlay<BogATen>,
  headings: Map<number, number>,
  { covered, leastLettering }: ClearView,
) {
  const scale = scaleOf(chart);
  const question = asking?.question;
  const armed = question?.for === 'deed' || (question?.for === 'action' && question.proposal === 'search');
  // The temple's sign is left out, as men there must stand on their stone.
  const signs = destinationsOf(chart)
    .slice(0, chart.islands.length)
    .map(({ at }) => at);
  const berths = berthsOf(chart, state, headings, signs);
  const taken = obstacles(chart, berths, covered);
  for (const { at } of openWrecks(staticData, state))
    taken.push(boxAround([at[0], at[1] + 2 * scale], 24 * scale, 2 * wreckReach + 6 * scale));
  const size = Math.max(tagSize, leastLettering / scale);
  // The larger the lettering is for the board, the less of each name there is room for.
  const names = briefNames(
    state.crews.map(({ name }) => name),
    size > 9 ? 8 : 11,
  );

  return state.crews.map((crew, seat) => {
    const berth = berths[seat];
    if (!berth) return null;
    const { middle } = berth;
    const [text, spare] = [names[seat] ?? crew.name, crew.idol ? 1.85 : 0.75];
    const box = placeBeside(chart, taken, middle, plateSize(text, size * scale, spare), 40);
    const hook = nearestIn(box, middle);
    const foe = state.clash?.seat === seat ? berths[state.clash.target]?.middle : undefined;
    const isAsked = seat === question?.seat;
    return {
      ...berth,
      seat,
      isAwaited: askings.some((each) => each.question.seat === seat),
      steams: state.phase === 'encounters' && crew.hurrying && !isInland(crew),
      colour: crew.colour,
      bow: crew.at,
      swimming: isSwimming(crew),
      isVictim: state.bogATen?.victim === seat,
      course: crew.course ? [crew.at, ...crew.course.ahead] : null,
      gun: armed && isAsked ? standingPoint(chart, crew) : null,
      arrowTip: foe && distance(foe, middle) > 12 * scale ? towards(foe, middle, 6 * scale) : null,
      tag: { text, size, spare, hasIdol: crew.idol, x: box.x, y: box.y },
      /** The line to its name, when that has had to stand off. */
      leader: distance(hook, middle) > 10 * scale ? [towards(middle, hook, 4 * scale), hook] : null,
      creatures: threatsTo(state, crew, seat).map(({ creature, count }) => {
        const side = creatureSize * scale;
        const { x, y } = placeBeside(chart, taken, middle, { width: side, height: side });
        const at: Point = [x + side / 2, y + side / 2];
        return { creature, picture: speciesOf(staticData, creature).picture, count, at };
      }),
    };
  });
}

const posesInGlide = 24;

/** In milliseconds. It is what a sound launch takes, so one at full steam is seen to go faster. */
const longestGlide = 1050;

const wayBack = (chart: Chart, from: Point, to: Point): Point[] =>
  Pilot.of(chart).toPoint(from, to) ?? [from, to];

/** How a crew has just moved, if it has. Unless it is `sailing`, its launch lies where it was. */
export function motionOf(chart: Chart, events: Event[], piece: Piece, before: Piece | undefined) {
  if (!piece) return undefined;
  const moves = events.flatMap((event) => {
    if (!('seat' in event) || event.seat !== piece.seat) return [];
    if (event.type === 'sailed') return { path: event.path, walked: false, astern: false };
    if (event.type === 'fled' && distance(event.from, event.to) > 0)
      return { path: wayBack(chart, event.from, event.to), walked: false, astern: true };
    const walked = ['climbed', 'descended', 'stepped', 'fled'].includes(event.type);
    return walked && before ? { path: [before.middle, piece.middle], walked, astern: false } : [];
  });
  const { path = [], walked, astern } = moves.findLast((move) => lengthOf(move.path) > 0) ?? {};
  const [end, length] = [path.at(-1), lengthOf(path)];
  if (!end) return undefined;

  const poses = Array.from({ length: posesInGlide + 1 }, (_, i): Pose => {
    const leg = legsOf(cut(path, (length * (i || 0.01)) / posesInGlide).covered).at(-1) ?? [end, end];
    const turn = i === posesInGlide || astern ? 0 : bearing(...leg) - piece.heading;
    return { x: leg[1][0] - end[0], y: leg[1][1] - end[1], turn: Math.atan2(Math.sin(turn), Math.cos(turn)) };
  });
  return {
    poses,
    duration: walked ? 450 : Math.min(450 + 20 * length, longestGlide),
    sailing: !walked && piece.hull !== null,
  };
}
