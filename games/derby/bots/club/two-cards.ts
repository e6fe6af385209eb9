import { speedFor } from '../../rules/activation/opening';
import type { StrategyPlay } from '../../rules/activation/from-hand';
import { thrustChoices } from '../../rules/activation/thrust';
import { clamp, fromRedMarks, gapToRivals, riskOfPassing } from '../../rules/advice/chances';
import { cardPairs } from '../../rules/advice/two-cards';
import { type Bout, jamOf, moverOf } from '../../rules/bout';
import { type Held, valueOfHeld } from '../../rules/cards/cards';
import { presetOf } from '../../rules/presets';
import { roundsInJam } from '../../rules/setup';
import { attributeOf, has, isJammer } from '../../rules/skaters';
import { progressFor } from '../../rules/advice/stakes';
import { cheapestAbove, handOf } from './hand';
import type { Option } from './option';
import { slowness } from '../../rules/advice/race';
import { weights } from './weights';

/** What a jammer's move of so many steps is worth at each thrust, allowing for the blockers in her way. */
function runsFor(bout: Bout): (thrust: number, steps: number) => number {
  const jam = jamOf(bout.state);
  const mover = moverOf(bout.state);
  const [progress, gap] = [progressFor(bout, mover.seat), gapToRivals(bout, mover)];
  const speed = attributeOf(bout, mover, 'speed');
  const goesOn = Number(jam.round < roundsInJam(bout));
  const risks = new Map(
    thrustChoices(bout, mover).map((thrust) => [thrust, riskOfPassing(bout, mover, thrust)]),
  );
  const stopped = progress(mover.distance + gap) - goesOn * slowness(1, speed) - weights.stopped;
  return (thrust, steps) => {
    const end = mover.distance + steps;
    const through =
      (progress(end - 1) + progress(end) + progress(end + 1)) / 3 - goesOn * slowness(thrust, speed);
    const risk = (risks.get(thrust) ?? 0) * clamp(0.5 + (steps - gap) / 3, 0, 1);
    return risk * stopped + (1 - risk) * through;
  };
}

/** D38, D42: each thrust with each pair of cards. A rookie blocker simply runs from the jammers. */
export function pairPlays(bout: Bout): Option<StrategyPlay>[] {
  const mover = moverOf(bout.state);
  const { stress, marks } = presetOf(bout);
  const [limit, strategy] = [attributeOf(bout, mover, 'speed'), attributeOf(bout, mover, 'strategy')];
  const hand = handOf(bout, mover.seat);
  const keeps = new Map(hand.map(({ card, keep }) => [card, keep]));
  const keep = (card: Held) => keeps.get(card) ?? 0;
  const run = isJammer(mover)
    ? runsFor(bout)
    : (thrust: number, steps: number) => thrust + weights.flight * steps;
  const roundsLeft = Math.min(2, roundsInJam(bout) - jamOf(bout.state).round);
  const thrusts = thrustChoices(bout, mover);

  return cardPairs(bout).flatMap(({ speed, card }) => {
    const [pace, rank] = [speedFor(bout, mover, valueOfHeld(speed)), valueOfHeld(card)];
    const confused = stress && rank > strategy;
    const steadier = confused
      ? cheapestAbove(
          hand.filter((each) => each.card !== speed),
          rank,
        )
      : null;
    const laterals = confused && !steadier && !has(bout, mover, 'Cool Head') ? 0 : Math.min(rank, strategy);
    const bonus = marks ? fromRedMarks * Math.min(1, laterals / weights.lateralsForBends) : 0;
    const worth =
      weights.firstLaterals * Math.min(laterals, marks ? 4 : 3) -
      (pace > limit ? weights.strainForARound * roundsLeft : 0) -
      (confused && roundsLeft > 0 ? weights.jammersConfusion : 0) -
      (keep(speed) + keep(card) + (steadier?.keep ?? 0));
    return thrusts.map((thrust) => ({
      answer: { thrust, speed, card },
      worth: worth + run(thrust, thrust * pace * (1 + bonus)),
    }));
  });
}
