import { sum } from '../../../../engine/lists';
import { cardName } from '../../../../engine/cards';
import { count, shortened } from '../../../../engine/words';
import type { Line } from '../../../../protocol/messages';
import type { Derby } from '../../rules';
import { of, other, seats } from '../../rules/bout';
import type { Event } from '../../rules/events';
import { formationFor, formations } from '../../rules/pack/formations';
import { isJammer } from '../../rules/skaters';
import type { State } from '../../rules/state';
import { posts } from '../../rules/track';
import { shortName, teamName } from '../../rules/words/names';
import { getsAway } from '../../rules/words/narrate';
import type { Seen } from '../../../../renderer/kit/game/game-screens';
import { centre, middleOf, straight } from '../board/oval';
import type { Cue } from '../../../../renderer/kit/show/cues';
import { oneOf } from '../../../../renderer/kit/show/quips';

/** What a figure in a scene wears. */
export interface Kit {
  seat: number;
  colour: string;
  post: (typeof posts)[number] | 'referee';
}

/** The words and the cast of a scene. `star` is the skater whom it is about, and `foil` is the other one in it. */
export interface Script {
  headline: string;
  fact: string;
  star: Kit;
  foil: Kit;
  /** Whether a strip goes along the top, because it happened on the near side of the track. */
  high: boolean;
}

/** The biggest first. */
const moments = {
  'final-whistle': { lasts: 3500, cue: 'final-whistle' },
  interval: { lasts: 2200, cue: 'whistle' },
  foul: { lasts: 1800, cue: 'foul' },
  'big-hit': { lasts: 2200, cue: 'big-hit' },
  'grand-slam': { lasts: 2300, cue: 'fanfare' },
  'star-pass': { lasts: 1900, cue: 'good' },
  whip: { lasts: 1600, cue: 'whip' },
  'lead-jammer': { lasts: 1800, cue: 'lead-jammer' },
  penalty: { lasts: 1800, cue: 'whistle' },
  'scoring-pass': { lasts: 1700, cue: 'cheer' },
  backfire: { lasts: 1600, cue: 'backfire' },
  screen: { lasts: 1500, cue: 'screen' },
  'whip-line': { lasts: 1500, cue: 'wind-up' },
  pace: { lasts: 1300, cue: 'pace' },
} as const satisfies Record<string, { lasts: number; cue: Cue }>;
export type MomentName = keyof typeof moments;

/** All four blockers in one pass. */
const grandSlam = 4;
const longestName = 14;

/** A strip for the whole pack lies on the straight that has less on it. A jammer counts as four blockers. */
function isNearStraightBusier({ jam }: State): boolean {
  const weights = (jam?.skaters ?? []).map((skater) => {
    const [x, y] = middleOf(skater);
    const isOnStraight = skater.onTrack && Math.abs(x - centre[0]) <= straight / 2;
    return isOnStraight ? Math.sign(y - centre[1]) * (isJammer(skater) ? 4 : 1) : 0;
  });
  return sum(weights) > 0;
}

function scriptOf(
  { staticData, view }: Seen<Derby>,
  event: Event,
  line: number,
): [MomentName, Script] | null {
  const seat = 'seat' in event ? event.seat : 0;
  const team = (side: number) => shortened(teamName(staticData, side), longestName);
  const name = (member: number, side = seat) =>
    shortened(shortName(staticData, { seat: side, member }), longestName);
  const kit = (post: Kit['post'], side = seat): Kit => ({
    seat: side,
    colour: of(staticData.teams, side).colour,
    post,
  });
  const onFloor = (member: number, side: number) =>
    view.jam?.skaters.find((each) => each.seat === side && each.member === member);
  const her = 'member' in event && onFloor(event.member, seat);
  const high = her ? middleOf(her)[1] > centre[1] : event.type === 'pace' && isNearStraightBusier(view);
  function kitOf(member: number, side = seat): Kit {
    return kit(posts[onFloor(member, side)?.post ?? -1] ?? 'blocker', side);
  }
  const script = (
    headline: string,
    fact: string,
    star: Kit,
    foil = kit('blocker', other(star.seat)),
  ): Script => ({ headline, fact, star, foil, high });

  switch (event.type) {
    case 'blocked': {
      if (event.result !== 'down' && event.result !== 'out') return null;
      const done = event.result === 'down' ? 'flattens' : 'evicts';
      const noise = oneOf(['Wham!', 'Ka-pow!', 'Crunch!', 'Whump!', 'Blam!'], line);
      const fact = `${name(event.member)} ${done} ${name(event.mover, other(seat))}`;
      return ['big-hit', script(noise, fact, kitOf(event.member), kitOf(event.mover, other(seat)))];
    }
    case 'foul': {
      const swap = `${name(event.member)} turns up ${cardName(event.card)}`;
      if (event.does === 'better') return ['foul', script('Dirty trick!', swap, kitOf(event.member))];
      return [
        'backfire',
        script(event.does === 'worse' ? 'Backfired!' : 'No use!', swap, kitOf(event.member)),
      ];
    }
    case 'pace': {
      const formation = (side: number) => formations[formationFor(of(event.cards, side))];
      const sides = [seat, other(seat)];
      const screening = sides.find(
        (side) => formation(side).screens > 0 && formation(other(side)).blocks > 0,
      );
      if (screening !== undefined)
        return [
          'screen',
          script('Screened!', `${team(other(screening))} lose a block`, kit('blocker', screening)),
        ];
      const whipping = sides.find((side) => formation(side).whips);
      if (whipping !== undefined)
        return ['whip-line', script('Whip ready', `${team(whipping)} link arms`, kit('blocker', whipping))];
      return ['pace', script('Out in front', `${team(seat)} go first`, kit('pivot'))];
    }
    case 'whipped': {
      const fact = `${name(event.by)} slings ${name(event.member)}: +${count(event.steps, 'step')}`;
      return ['whip', script('Whip it!', fact, kitOf(event.member), kitOf(event.by))];
    }
    case 'lead':
      return ['lead-jammer', script('Lead jammer!', `${name(event.member)} is first through`, kit('jammer'))];
    case 'scored':
      return event.points >= grandSlam
        ? [
            'grand-slam',
            script('Grand slam!', `${name(event.member)} laps the lot: +${event.points}`, kit('jammer')),
          ]
        : [
            'scoring-pass',
            script(
              `+${count(event.points, 'point')}`,
              `${name(event.member)} for the ${team(seat)}`,
              kit('jammer'),
            ),
          ];
    case 'star-pass':
      return [
        'star-pass',
        script('Star pass!', `${name(event.member)} to ${name(event.to)}`, kit('pivot'), kit('blocker')),
      ];
    case 'penalty': {
      const fact = `${name(event.member)} ${event.expelled ? 'is out of the bout' : 'to the box'}`;
      return ['penalty', script('The ref saw it!', fact, kitOf(event.member))];
    }
    case 'half-over': {
      const scores = seats.map((side) => `${team(side)} ${of(view.coaches, side).ledger.score}`).join(', ');
      return ['interval', script(event.half === 1 ? 'Half-time' : 'Overtime!', scores, kit('blocker'))];
    }
    case 'over': {
      const { winner, scores, forfeit } = event;
      const fact = forfeit ? 'By forfeit' : `Final score: ${Math.max(...scores)} to ${Math.min(...scores)}`;
      const headline = winner === null ? 'A draw!' : `${team(winner)} win!`;
      return ['final-whistle', script(headline, fact, kit('jammer', winner ?? 0), kit('pivot', winner ?? 1))];
    }
    default:
      return null;
  }
}

/** One move can score in several goes, with a block let by between them, and it is still one pass. */
function withPassesJoined(events: Event[]): Event[] {
  const scores = events.filter((event) => event.type === 'scored');
  const total = (seat: number) =>
    scores.reduce((sum, each) => sum + (each.seat === seat ? each.points : 0), 0);
  return events.map((event) => (event.type === 'scored' ? { ...event, points: total(event.seat) } : event));
}

/** The biggest moment in a line of the log, with all that its scene needs. */
export function biggestMomentIn(seen: Seen<Derby>, { events, number }: Line<Derby>) {
  const order = Object.keys(moments);
  const [top] = withPassesJoined(events)
    .map((event) => scriptOf(seen, event, number))
    .filter((each) => each !== null)
    .sort(([a], [b]) => order.indexOf(a) - order.indexOf(b));
  return top ? { name: top[0], ...moments[top[0]], script: top[1] } : null;
}

const cues: Partial<Record<Event['type'], Cue>> = {
  skated: 'skates',
  'pulled-up': 'thud',
  'jam-over': 'whistle',
  'called-off': 'whistle',
  'time-up': 'whistle',
  injured: 'bad',
  dazed: 'bad',
  saved: 'good',
  overlooked: 'good',
};

export function cueOf(event: Event): Cue | null {
  if (event.type === 'blocked') return event.result === 'dodged' ? 'cheer' : 'thud';
  if (event.type === 'trial' && getsAway(event)) return 'good';
  return cues[event.type] ?? null;
}
