import { type Bout, coachOf, of, other, seats } from '../../rules/bout';
import type { Event } from '../../rules/events';
import { isJammer } from '../../rules/skaters';
import type { Skater } from '../../rules/state';
import type { Cell } from '../../rules/track';
import type { ClearView } from '../../../../renderer/kit/board/clear-view';
import type { Motion } from '../../../../renderer/kit/board/glides';
import { nearestIn } from '../../../../renderer/kit/board/labels';
import { conditionSigns } from '../model/condition-signs';
import { conditionsOf } from '../model/conditions';
import { timesLapped } from '../model/next-pass';
import { benchSeat, boxSeat, curveThrough, headingAt, middleOf } from './oval';
import { tagsOf } from './tags';
import { jammerRadius } from './tokens';

type Piece = ReturnType<typeof piecesOf>[number];

/** Whether one jammer's star would lie on the other's, as it does on the starting line. */
function areJammersClose(skaters: Skater[]): boolean {
  const [a, b] = skaters.filter((skater) => isJammer(skater) && skater.onTrack).map(middleOf);
  return !!a && !!b && Math.hypot(a[0] - b[0], a[1] - b[1]) < jammerRadius;
}

/** For each skater in the jam, what is drawn and where. `named` and `active` are indexes of skaters. */
export function piecesOf(
  bout: Bout,
  named: number[],
  active: number | null,
  view: ClearView,
  planned: Cell[],
) {
  const skaters = bout.state.jam?.skaters ?? [];
  const tags = tagsOf(bout, named, active, view, planned);
  return skaters.map((skater, index) => {
    const { seat, member, post, onTrack, down } = skater;
    const { colour } = of(bout.teams, seat);
    const inBoxBefore = skaters.slice(0, index).filter((each) => each.seat === seat && !each.onTrack);
    const at = onTrack ? middleOf(skater) : boxSeat(seat, inBoxBefore.length);
    const tag = tags.get(index);
    const token = {
      ...{ seat, colour, post, down },
      outOfPlay: skater.outOfPlay !== null,
      number: String(skater.place + 1),
      rotation: onTrack ? (headingAt(skater.distance) * 180) / Math.PI : 0,
      thrust: onTrack ? skater.thrust : 0,
      isCrowded: isJammer(skater) && areJammersClose(skaters),
      isLead: bout.state.jam?.lead === index,
      laps: timesLapped(bout, skater),
      rivalColour: of(bout.teams, other(seat)).colour,
      sign: conditionSigns[conditionsOf(bout, skater).find((condition) => condition !== 'lead') ?? ''],
    };
    return {
      ...{ seat, member, colour, onTrack, at, token },
      isAsked: index === active,
      tag: tag && {
        name: tag.name,
        note: tag.note,
        size: tag.size,
        x: tag.box.x - at[0],
        y: tag.box.y - at[1],
      },
      leader: tag && [at, nearestIn(tag.box, at)],
    };
  });
}

/** The skaters who are resting. */
export const benchesOf = ({ teams, state }: Bout) =>
  seats.flatMap((seat) => {
    const skating = state.jam?.skaters.filter((skater) => skater.seat === seat).length ?? 0;
    const resting = coachOf(state, seat).ledger.forms.slice(skating);
    return resting.map((_, place) => ({ seat, colour: of(teams, seat).colour, at: benchSeat(seat, place) }));
  });

/** How long a glide of so many steps takes, in milliseconds. */
export const glideTime = (steps: number): number => 350 + 45 * steps;

/** The cells that one skater has just passed through, from where she was. */
export function trailIn(events: Event[], { seat, member }: Pick<Skater, 'seat' | 'member'>): Cell[] {
  const own = events
    .filter((event) => event.type === 'skated')
    .filter((event) => event.seat === seat && event.member === member);
  return own.flatMap((event, i) => (i === 0 ? [event.from, ...event.steps] : event.steps));
}

/** D37: the same for every blocker, so that the pack moves as one. */
const formingTime = 900;

/** Where one blocker was before her team formed up, and where she is now. */
const formingIn = (events: Event[], { seat, member }: Piece): Cell[] =>
  events
    .flatMap((event) => (event.type === 'formed' && event.seat === seat ? event.moves : []))
    .flatMap((move) => (move.member === member ? [move.from, move.to] : []));

export function motionOf(events: Event[], piece: Piece): Motion | undefined {
  const forming = formingIn(events, piece);
  const trail = forming.length > 0 ? forming : trailIn(events, piece);
  if (trail.length === 0 || !piece.onTrack) return undefined;
  const poses = curveThrough(trail).map(([x, y]) => ({ x: x - piece.at[0], y: y - piece.at[1] }));
  return { poses, duration: forming.length > 0 ? formingTime : glideTime(trail.length) };
}
