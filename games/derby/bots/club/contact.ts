import { cardLimits, offererOf } from '../../rules/activation/block';
import { activationOf, type Bout, formOf, jamOf, moverOf } from '../../rules/bout';
import { cardOf, king } from '../../rules/cards/cards';
import { attributeOf, bestBrace, has, isJammer } from '../../rules/skaters';
import type { Skater } from '../../rules/state';
import { lanes } from '../../rules/track';
import { type Cards, handOf, type Holding } from './hand';
import { clamp } from './option';
import { expectsJammer, progressFor, slowness } from './race';
import { weights } from './weights';

const suitOf = ({ card }: Holding) => cardOf(card).suits;

/** What the mover would lose by each result of a block (D24). */
function stakes(bout: Bout): { jostled: number; stopped: number; down: number } {
  const { state } = bout;
  const mover = moverOf(state);
  if (!isJammer(mover)) return { jostled: 0, stopped: weights.blocker, down: 2 * weights.blocker };
  const progress = progressFor(jamOf(state), mover.seat);
  const speed = attributeOf(bout, mover, 'speed');
  const left = progress(mover.distance + (activationOf(state).stride?.steps ?? 0)) - progress(mover.distance);
  const slowed = (thrust: number) => slowness(thrust, speed) - slowness(mover.thrust, speed);
  const floored = left + slowed(has(bout, mover, 'Bounce Back') ? 1 : 0);
  return {
    jostled: slowed(Math.max(1, mover.thrust - 1)),
    stopped: mover.lane === 1 || mover.lane === lanes ? floored : left + slowed(1),
    down: floored + 2,
  };
}

/** D26: the chance that the referee sends her off for a wild hit. */
export const riskOfPenalty = (bout: Bout, blocker: Skater): number =>
  has(bout, blocker, 'Innocent Look') && !formOf(bout.state, blocker).excused
    ? 0
    : (king - attributeOf(bout, blocker, 'soul')) / king;

/** D22: she has one block a round, and it is for the jammer if she is coming. */
export const isWorthBlocking = (bout: Bout): boolean =>
  isJammer(moverOf(bout.state)) || !expectsJammer(bout, offererOf(bout.state));

/** D22 to D26: letting her by, and every card and pair of cards, against guards of different suits. */
export function blocks(bout: Bout): Cards[] {
  const { state } = bout;
  const [blocker, mover] = [offererOf(state), moverOf(state)];
  const options: Cards[] = [{ answer: { cards: [] }, worth: 0 }];
  if (!isWorthBlocking(bout)) return options;

  const limits = cardLimits(bout);
  const { jostled, stopped, down } = stakes(bout);
  const [strength, resistance] = [attributeOf(bout, blocker, 'strength'), bestBrace(bout, mover)];
  const penalty = weights.penalty * riskOfPenalty(bout, blocker);
  const isWild = (rank: number) => rank > 10 && rank > strength;
  const beats = (rank: number) =>
    isWild(rank) ? 1 : rank > strength ? 0 : clamp(1 - 0.4 * (resistance + 1 - rank), 0.05, 1);
  function landing(a: number, b: number, stake: number): number {
    const chance = Math.max(beats(a), beats(b));
    return chance * stake + (1 - chance) * jostled - (isWild(a) || isWild(b) ? penalty : 0);
  }

  const lands = 1 - limits.guards / 4;
  const bothLand = limits.guards === 2 ? 1 / 6 : 0;
  const hand = handOf(bout, blocker.seat);
  for (const [i, a] of hand.entries()) {
    const alone = landing(a.rank, a.rank, stopped);
    options.push({ answer: { cards: [a.card] }, worth: lands * alone - a.keep });
    for (const b of limits.cards > 1 ? hand.slice(i + 1) : []) {
      const both = suitOf(a) === suitOf(b) ? lands : bothLand;
      const either = (lands - both) * (alone + landing(b.rank, b.rank, stopped));
      const worth = both * landing(a.rank, b.rank, down) + either - a.keep - b.keep;
      options.push({ answer: { cards: [a.card, b.card] }, worth });
    }
  }
  return options;
}

/** D23, D24: each card as her brace, with the cheapest cards of other suits. */
export function guards(bout: Bout): Cards[] {
  const { state } = bout;
  const [blocker, mover] = [offererOf(state), moverOf(state)];
  const most = cardLimits(bout).guards;
  const [strength, resistance] = [attributeOf(bout, blocker, 'strength'), bestBrace(bout, mover)];
  const { stopped } = stakes(bout);
  const perSuit = stopped / 4;
  const hand = handOf(bout, mover.seat).sort((a, b) => a.keep - b.keep);

  const options: Cards[] = [{ answer: { cards: [] }, worth: 0 }];
  for (const brace of hand) {
    const chosen = [brace];
    for (const each of hand)
      if (
        chosen.length < most &&
        each.keep < perSuit &&
        chosen.every((held) => suitOf(held) !== suitOf(each))
      )
        chosen.push(each);
    const holds =
      brace.rank > resistance ? 0 : clamp(1 - 0.22 * (strength - brace.rank), 0.02 * brace.rank, 1);
    const worth = chosen.reduce((sum, { keep }) => sum + perSuit - keep, (holds * stopped) / 2);
    options.push({ answer: { cards: chosen.map(({ card }) => card) }, worth });
  }
  return options;
}
