import type { Bot } from '../../../engine/loop';
import type { Random } from '../../../engine/random';
import type { Derby } from '../rules';
import { cardLimits } from '../rules/activation/block-terms';
import { activationOf, type Bout, jamOf, moverOf, strideOf } from '../rules/bout';
import { valueOfHeld } from '../rules/cards/cards';
import { mostChanged, withoutSpeedCard } from '../rules/cards/chores';
import { deckOf } from '../rules/cards/deck';
import { boxedByPost, canSwap, fitMembers, type Swap } from '../rules/jam/line-up';
import { cardPairs } from '../rules/advice/two-cards';
import { choosesSpeedCard } from '../rules/activation/from-hand';
import { thrustChoices } from '../rules/activation/thrust';
import { wayBack } from '../rules/jam/penalties';
import { canCallOn, occupiedCells } from '../rules/skaters';
import type { LineUp, State } from '../rules/state';
import { canPullUp, stepTo } from '../rules/activation/stride';
import { allLanes, jammerPost, pivotPost, posts } from '../rules/track';

function anyLineUp(bout: Bout, seat: number, random: Random): LineUp {
  const fit = random.shuffled(fitMembers(bout.state, seat));
  const skaters = boxedByPost(bout.state, seat);
  const free = fit.filter((member) => !skaters.includes(member));
  for (const post of [jammerPost, pivotPost, 1, 2, 3]) skaters[post] ??= free.pop() ?? null;
  const named = skaters.filter((member) => member !== null);
  return { skaters, trained: canCallOn(bout, seat, 'Trainer') ? random.pick(named) : null };
}

function anySwap(bout: Bout, seat: number, random: Random): Swap {
  const swap = { post: random.below(posts.length), member: random.pick(fitMembers(bout.state, seat)) };
  return { swap: canSwap(bout, seat, swap.post, swap.member) ? swap : null };
}

function anyRoute(state: State, random: Random): number[] {
  const occupied = occupiedCells(jamOf(state), moverOf(state));
  const lanes: number[] = [];
  for (let stride = strideOf(state); stride.steps > 0;) {
    const steps = allLanes.flatMap((lane) => stepTo(stride, lane, occupied) ?? []);
    const next = random.shuffled(canPullUp(stride, occupied) ? [...steps, null] : steps)[0];
    if (!next) break;
    lanes.push(next.lane);
    stride = next;
  }
  return lanes;
}

/** Gives any legal answer. */
export const randomBot: Bot<Derby> = {
  decide({ staticData, view: state, question }, random) {
    if (question.type !== 'choice' || question.seat === null) return true;
    const bout = { ...staticData, state };
    const { seat } = question;
    const hand = random.shuffled(deckOf(state, seat).hand);
    const upTo = (most: number, cards = hand) => ({ cards: cards.slice(0, random.below(most + 1)) });

    switch (question.for) {
      case 'line-up':
        return anyLineUp(bout, seat, random);
      case 'bench':
        return anySwap(bout, seat, random);
      case 'strategist':
        return upTo(mostChanged);
      case 'lay':
        return { cards: hand.slice(0, withoutSpeedCard(bout, seat).length) };
      case 'play':
        return {
          thrust: random.pick(thrustChoices(bout, moverOf(state))),
          ...(choosesSpeedCard(bout)
            ? random.pick(cardPairs(bout))
            : { card: random.pick([...hand, 'deck']) }),
        };
      case 'start':
        return { pivotAt: random.below(jammerPost) };
      case 'pace':
        return { cards: hand.slice(0, 1) };
      case 'recover':
        return upTo(
          1,
          hand.filter((card) => valueOfHeld(card) > activationOf(state).strategy),
        );
      case 'block':
        return upTo(cardLimits(bout).cards);
      case 'guard':
        return upTo(cardLimits(bout).guards);
      case 'route':
        return { lanes: anyRoute(state, random) };
      case 'return':
        return { lane: random.pick(wayBack(jamOf(state)).lanes) };
      default:
        return random.pick([true, false]);
    }
  },
};
