import { count } from '../../../../../engine/words';
import { whipFrom } from '../../../rules/activation/move';
import { speedFor, strideFor } from '../../../rules/activation/opening';
import { routesFrom } from '../../../rules/activation/routes';
import { usualThrust } from '../../../rules/advice/pace';
import { bestRoute, routesFor } from '../../../rules/advice/route';
import { activationOf, type Bout, draftOf, jamOf, moverOf, of, skaterAt } from '../../../rules/bout';
import { type Held, king, rankName, valueOf, valueOfHeld } from '../../../rules/cards/cards';
import { deckOf, speedCardOf } from '../../../rules/cards/deck';
import { offersAt } from '../../../rules/jam/zones';
import { presetOf } from '../../../rules/presets';
import { attributeOf, has, occupiedCells } from '../../../rules/skaters';
import type { Skater, Stride } from '../../../rules/state';
import { shortName } from '../../../rules/words/names';
import { outlookAlong, stepsOf } from '../../board/outlook';
import { blankPlan, type Sign } from '../../board/planned-move';
import type { Preview } from './preview';

/** The bout as it would be once the mover had taken this thrust, which tells in a block (D23). */
function atThrust(bout: Bout, thrust: number): Bout {
  const state = draftOf(bout.state);
  moverOf(state).thrust = thrust;
  return { ...bout, state };
}

/** The route that would be proposed. D37: a formation's whip is taken without asking, so the route runs on past it. */
function likelyRoute(bout: Bout, from: Stride, mayBeWhipped = presetOf(bout).blockers === 'together') {
  const mover = moverOf(bout.state);
  const routes = routesFor(bout, from);
  const { steps, strides, end } = stepsOf(bout, mover, from, bestRoute(bout, routes).lanes);
  const plain = { steps, end, ends: routes.map((route) => route.end) };
  for (const [i, at] of mayBeWhipped ? strides.entries() : []) {
    const whip = offersAt(bout, mover, at).find(({ kind }) => kind === 'whip');
    if (!whip) continue;
    const whipped = { ...at, steps: at.steps + whipFrom(bout, skaterAt(bout.state, whip.by)) };
    const rest: typeof plain = likelyRoute(bout, whipped, false);
    return { ...rest, steps: [...steps.slice(0, i + 1), ...rest.steps] };
  }
  return plain;
}

/** `speed` is her speed card as it counts. */
function previewMove(before: Bout, thrust: number, speed: number, laterals: number): Preview {
  const bout = atThrust(before, thrust);
  const from = strideFor(bout, moverOf(bout.state), thrust, speed, laterals);
  const { steps, end, ends } = likelyRoute(bout, from);
  return {
    words: `${count(from.steps, 'step')} and ${count(laterals, 'lateral')}.`,
    ...outlookAlong(bout, from, steps, end, ends),
  };
}

/** The speed card that is already hers, as it counts. */
function settledSpeed(bout: Bout): number {
  const { state } = bout;
  const card = activationOf(state).stage === 'speed' && speedCardOf(state, moverOf(state));
  return card ? speedFor(bout, moverOf(state), valueOf(card)) : activationOf(state).speed;
}

/** D15 to D17: with these cards from a dealt hand. With no strategy card, it comes from the deck. */
export function previewPlay(bout: Bout, thrust: number, speedCard?: Held, card?: Held): Preview {
  const mover = moverOf(bout.state);
  const strategy = attributeOf(bout, mover, 'strategy');
  const speed = speedCard === undefined ? settledSpeed(bout) : speedFor(bout, mover, valueOfHeld(speedCard));
  const rank = card === undefined ? strategy : valueOfHeld(card);
  const confuses = presetOf(bout).stress && rank > strategy;
  const recovers = (held: Held) => held !== speedCard && valueOfHeld(held) > rank;
  const dazes =
    confuses && !has(bout, mover, 'Cool Head') && !deckOf(bout.state, mover.seat).hand.some(recovers);
  const move = previewMove(bout, thrust, speed, dazes ? 0 : Math.min(rank, strategy));
  const strains = activationOf(bout.state).stage === 'speed' && speed > attributeOf(bout, mover, 'speed');
  const costs = [
    ...(strains ? ['The strain costs her 1 Speed for the jam.'] : []),
    ...(confuses ? [dazes ? 'She is dazed: no higher card is left.' : 'It confuses her.'] : []),
    ...(card === undefined ? ['That is at best: the top of the deck is unseen.'] : []),
  ];
  return { ...move, notes: [...costs, ...(move.notes ?? [])] };
}

/** With a real deck: the move that her best strategy card would allow. */
export function previewStrategy(bout: Bout): Preview {
  const strategy = attributeOf(bout, moverOf(bout.state), 'strategy');
  const move = previewMove(bout, activationOf(bout.state).thrust, settledSpeed(bout), strategy);
  return { ...move, words: `Shown with a strategy card of ${rankName(strategy)}.` };
}

/** With a real deck: where each rank of speed card would take her, and all that the best of them would meet. */
export function previewRanks(before: Bout): Preview {
  const { thrust } = activationOf(before.state);
  const bout = atThrust(before, thrust);
  const mover = moverOf(bout.state);
  const [limit, laterals] = [attributeOf(bout, mover, 'speed'), attributeOf(bout, mover, 'strategy')];
  const top = speedFor(bout, mover, king);
  const reaches = Array.from({ length: thrust > 0 ? top : 0 }, (_, i): Sign => {
    const { distance, lane } = likelyRoute(bout, strideFor(bout, mover, thrust, i + 1, laterals)).end;
    return { is: 'rank', distance, lane, text: `${rankName(i + 1)}${i + 1 === top ? '+' : ''}` };
  });
  const signs = reaches.filter(
    (sign, i) => reaches.findIndex(({ distance }) => distance === sign.distance) === i,
  );
  const { plan = blankPlan, notes = [] } = previewMove(before, thrust, limit, laterals);
  return {
    words: `The track shows where each rank could take her. The line is for ${rankName(limit)}.`,
    notes,
    plan: { ...plan, ends: [], signs: [...plan.signs.filter(({ is }) => is === 'block'), ...signs] },
  };
}

/** D12, D21: the furthest that a speed card would take her next time, if everyone stayed where she is. */
export function previewLay(bout: Bout, skater: Skater, held: Held): Preview {
  const speed = speedFor(bout, skater, valueOfHeld(held));
  const thrust = usualThrust(bout, skater);
  const from = strideFor(bout, skater, thrust, speed, attributeOf(bout, skater, 'strategy'));
  const [furthest] = routesFrom(from, occupiedCells(jamOf(bout.state), skater)).sort(
    (a, b) => b.end.distance - a.end.distance,
  );
  const { steps } = stepsOf(bout, skater, from, furthest?.lanes ?? []);
  const strain = speed > attributeOf(bout, skater, 'speed') ? ', and a strain' : '';
  return {
    words: `${shortName(bout, skater)}: ${count(from.steps, 'step')} at thrust ${thrust}${strain}.`,
    plan: { ...blankPlan, colour: of(bout.teams, skater.seat).colour, route: { from, steps } },
  };
}
