import type { Seat } from '../../../../engine/game';
import { packPace } from '../../rules/advice/station';
import { sumOf } from '../../../../engine/lists';
import { limitsBetween, mostGuards, termsBetween } from '../../rules/activation/block-terms';
import { mostThrust } from '../../rules/activation/thrust';
import { clamp, stopChance, usualReach } from '../../rules/advice/chances';
import { type Bout, forBoth, jamOf, of, other } from '../../rules/bout';
import { cardOf } from '../../rules/cards/cards';
import { type FormationId, formationFor } from '../../rules/pack/formations';
import { frontRow, paceLimit, paceOf, winnerOfPace } from '../../rules/pack/pace';
import { blockersOn } from '../../rules/skaters';
import type { Zone } from '../../rules/state';
import { segmentOf } from '../../rules/track';
import { prizes } from '../../rules/advice/stakes';
import { type Cards, handOf } from './hand';
import { jammerOf } from '../../rules/advice/race';
import { weights } from './weights';

/** How often a formation stops a jammer, without a screen in its way and with one, and what it does for its own. */
interface Effect {
  stops: [number, number];
  screens: number;
  steps: number;
}

/** How often a usual team's Wall and Gauntlet stop a usual jammer, and its Gauntlet when screened. Counted in bots' jams. */
const usualStops = { wall: 0.42, gauntlet: 0.42, screened: 0.32 };

/** D23, D24: how a team's blocks in a zone compare with a usual team's, against the jammer whom they face. */
function edgeIn(bout: Bout, seat: Seat, zone: Zone): number {
  const jam = jamOf(bout.state);
  const jammer = jammerOf(jam, other(seat));
  const blockers = blockersOn(jam)
    .filter((blocker) => blocker.seat === seat)
    .slice(0, 2);
  if (!jammer || blockers.length === 0) return 0;
  const thrust = Math.min(mostThrust, jammer.thrust + 1);
  const usual = stopChance(
    { cards: zone === 'inner' ? 2 : 1, guards: mostGuards - Number(thrust === mostThrust) },
    { strength: 9, poise: 7, lane: jammer.lane, full: true },
  );
  const chances = sumOf(blockers, (blocker) =>
    stopChance(limitsBetween(bout, blocker, jammer, zone, thrust), termsBetween(bout, blocker, jammer)),
  );
  // She takes the lane that suits her, so an edge tells less than it might.
  return Math.min(2, Math.sqrt(chances / blockers.length / usual));
}

function effectsFor(bout: Bout, seat: Seat): Record<FormationId, Effect> {
  const [inner, outer] = [edgeIn(bout, seat, 'inner'), edgeIn(bout, seat, 'outer')];
  return {
    wall: { stops: [usualStops.wall * inner, 0], screens: 0, steps: 0 },
    gauntlet: { stops: [usualStops.gauntlet * outer, usualStops.screened * outer], screens: 0, steps: 0 },
    screen: { stops: [0, 0], screens: 1, steps: 0 },
    whip: { stops: [0, 0], screens: 0, steps: 8 },
  };
}

/** The other coach's formation, on average. She plays a black suit four times in five. */
function likelyEffect(bout: Bout, seat: Seat): Effect {
  const { wall, gauntlet } = effectsFor(bout, seat);
  const stops = (screened: 0 | 1) => 0.35 * wall.stops[screened] + 0.45 * gauntlet.stops[screened];
  return { stops: [stops(0), stops(1)], screens: 0.15, steps: 0.5 };
}

/** The ranks that the other coach is taken to play, as far below her limit. The last is a card above it. */
const likelyPlays = [0, 1, 2, 4, -3];

/** How likely a team's jammer is to get through the other team in this round, and what she stands to gain and lose. */
function passFor(bout: Bout, seat: Seat, pace: number, hasWon: boolean, own: Effect, rivals: Effect) {
  const jam = jamOf(bout.state);
  const jammer = jammerOf(jam, seat);
  if (!jammer) return { through: 0, points: 0, steps: 0 };
  const row = frontRow(jam, pace, !hasWon);
  const gap = segmentOf(row - jammer.distance - 1) + 1;
  const spare = usualReach(bout, jammer) - gap;
  const meets = clamp(0.4 + spare / 8, 0, 1);
  const stopped = meets * (rivals.stops[0] * (1 - own.screens) + rivals.stops[1] * own.screens);
  const through = meets - stopped;
  const lapping = jammer.distance + gap > row;
  return {
    through,
    points: lapping ? through * 4 * prizes.point : 0,
    steps:
      through * own.steps * weights.whippedStep -
      stopped * (Math.max(0, spare) + weights.stopped + packPace * 2),
  };
}

function worthOfRound(
  bout: Bout,
  seat: Seat,
  pace: number,
  hasWon: boolean,
  own: Effect,
  usual: Effect,
): number {
  const jam = jamOf(bout.state);
  const ours = passFor(bout, seat, pace, hasWon, own, usual);
  const theirs = passFor(bout, other(seat), pace, !hasWon, usual, own);
  const [first, second] = hasWon ? [ours, theirs] : [theirs, ours];
  const lead = jam.leadTeam === null ? first.through - (1 - first.through) * second.through : 0;
  // A lead jammer who goes first can call it off before the other has moved.
  const calls = jam.lead !== null && jam.leadTeam === (hasWon ? seat : other(seat));
  const edge =
    prizes.lead * lead + first.points + first.steps - (calls ? 0.3 : 1) * second.points - second.steps;
  return hasWon ? edge : -edge;
}

/** D37: each card of the hand as the pack card. */
export function packCards(bout: Bout, seat: Seat): Cards[] {
  const rivals = likelyPlays.map((below) => clamp(paceLimit(bout, other(seat)) - below, 1, 13));
  const [effects, usual] = [effectsFor(bout, seat), likelyEffect(bout, other(seat))];
  return handOf(bout, seat).map(({ card, rank, keep }) => {
    const own = effects[formationFor(cardOf(card))];
    let worth = 0;
    for (const rival of rivals) {
      const ranks = forBoth((each) => (each === seat ? rank : rival));
      const winner = winnerOfPace(bout, ranks);
      worth += worthOfRound(bout, seat, paceOf(bout, winner, of(ranks, winner)), winner === seat, own, usual);
    }
    return { answer: { cards: [card] }, worth: worth / rivals.length - keep };
  });
}
