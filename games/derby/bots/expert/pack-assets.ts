import type { Seat } from '../../../../engine/game';
import { clamp, fromRedMarks } from '../../rules/advice/chances';
import { handOf } from '../../rules/advice/keeping';
import { jammerOf, scoringLines } from '../../rules/advice/race';
import { packPace } from '../../rules/advice/station';
import { type Bout, jamOf } from '../../rules/bout';
import { cardOf, valueOfHeld } from '../../rules/cards/cards';
import { formationFor, formations } from '../../rules/pack/formations';
import { presetOf } from '../../rules/presets';
import { roundsInJam } from '../../rules/setup';
import { attributeOf, blockersOn, poiseOf } from '../../rules/skaters';
import { lap } from '../../rules/track';

const jammersAssets = 12;

/** D36 to D39: what a team has going for it as a round begins, before its hand is filled. They are in the order of `rates`. */
export function packAssetsOf(bout: Bout, seat: Seat): number[] {
  const jam = jamOf(bout.state);
  const hand = handOf(bout, seat);
  const ranks = hand.map(valueOfHeld);
  const more = Number(jam.round < roundsInJam(bout));
  const team = [
    blockersOn(jam).filter((blocker) => blocker.seat === seat).length - 4,
    ranks.filter((rank) => rank > 5 && rank < 10).length / 2,
    ranks.filter((rank) => rank < 5).length / 2,
    ranks.filter((rank) => rank > 9).length / 2,
    Number(hand.some((card) => formations[formationFor(cardOf(card))].blocks > 0)),
    Number(!jam.fouled[seat]),
  ];
  const jammer = jammerOf(jam, seat);
  if (!jammer) return [...team, ...Array<number>(jammersAssets).fill(0)];

  const speed = attributeOf(bout, jammer, 'speed');
  const stepsAt = (thrust: number) =>
    Math.min(presetOf(bout).thrust.most, thrust) * speed * (1 + fromRedMarks);
  const spare =
    jammer.distance + stepsAt(jammer.thrust + 1) - Math.min(...scoringLines(jam, seat)) - packPace;
  const later = spare + stepsAt(jammer.thrust + 2) - packPace;
  const chance = (steps: number, doubt: number) => clamp(0.5 + steps / doubt, 0, 1);
  const scores = chance(spare, 12);
  return [
    ...team,
    ...[scores, chance(spare + 6, 12), chance(spare - 10, 12), more * scores],
    ...[more * chance(later - 6, 24), more * chance(later - lap, 16), more],
    scores * Number(ranks.some((rank) => rank >= speed)),
    (scores * (poiseOf(bout, jammer) - 7)) / 2,
    (scores * (attributeOf(bout, jammer, 'strategy') - 8)) / 2,
    Number(jammer.confused),
    1,
  ];
}
