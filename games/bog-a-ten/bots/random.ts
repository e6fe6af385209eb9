import { suits } from '../../../engine/cards';
import type { Seat } from '../../../engine/game';
import type { Bot } from '../../../engine/loop';
import type { Random } from '../../../engine/random';
import type { BogATen } from '../rules';
import { actionToChoose } from '../rules/turn/action';
import { type Chart, isChart, islandIds, type Lagoon } from '../rules/chart/chart';
import type { Point } from '../rules/chart/geometry';
import type { Goal, Heading } from '../rules/turn/course';
import { receiversFor } from '../rules/jokers/passing';
import { canRepair } from '../rules/jokers/repair';
import { isLegal } from '../rules/turn/moves';
import { type Move, moveSchema } from '../rules/turn/move-schema';
import { clashOf, crewAt, type StaticData } from '../rules/play';
import { itemsToTake } from '../rules/rivalry/brawl';
import type { Goods } from '../rules/rivalry/clash';
import { type Deed, deedsOpenTo } from '../rules/rivalry/deeds';
import { menToPick } from '../rules/rivalry/shooting';
import { checkTrade, goodsOf } from '../rules/rivalry/trade';
import { type Crew, type State, tokenColourSchema } from '../rules/state';
import { type Report, reportSchema } from '../rules/turn/move-schema';

function anyHeading(chart: Chart, random: Random): Heading {
  const point = (): Point => [random.between(0, chart.width), random.between(0, chart.height)];
  const goals: Goal[] = [
    { to: 'exit' },
    { to: 'point', at: point() },
    ...islandIds(chart).map((island): Goal => ({ to: 'island', island })),
  ];
  return { goal: random.pick(goals), via: random.below(5) === 0 ? [point()] : [] };
}

/** Giving up and swimming are rare here only so that its games get far enough to test the rest. */
function anyMove(chart: Chart, random: Random): Move {
  const roll = random.below(100);
  if (roll < 1) return { move: 'give-up' };
  if (roll < 4) return { move: 'swim', ...anyHeading(chart, random) };
  if (roll < 10) return { move: 'stay' };
  if (roll < 18) return { move: 'sail', ...anyHeading(chart, random) };
  if (roll < 21) return { move: 'descend' };
  if (roll < 24) return { move: 'descend', then: anyHeading(chart, random) };
  return roll < 55 ? { move: 'keep' } : { move: 'climb', island: random.pick(islandIds(chart)) };
}

function anyReport(chart: Lagoon, random: Random): Move {
  const report: Report = { move: 'report', on: random.pick(reportSchema.shape.on.options) };
  const roll = random.below(100);
  if (roll < 1) return { move: 'give-up' };
  if (roll < 4) return { ...report, swim: true };
  const moves: Move[] = [report, report, { move: 'stay' }, { move: 'keep' }, { move: 'descend' }];
  return random.pick([...moves, { move: 'climb', island: random.pick(islandIds(chart)) }]);
}

function anyLegalMove(staticData: StaticData, crew: Crew, random: Random): Move {
  const { chart } = staticData;
  if (canRepair(staticData, crew) && random.below(4) === 0) return { move: 'repair' };
  for (;;) {
    const move = isChart(chart) ? anyMove(chart, random) : anyReport(chart, random);
    const hurried = moveSchema.safeParse({ ...move, hurry: true }).data;
    if (hurried && isLegal(staticData, crew, hurried) && random.below(3) === 0) return hurried;
    if (isLegal(staticData, crew, move)) return move;
  }
}

function anyGoods(giver: Crew, taker: Crew, random: Random): Goods {
  const { red, black, jokers, idol } = goodsOf(giver);
  const upTo = (most: number) => random.below(most + 1);
  return {
    red: upTo(red),
    black: upTo(black),
    jokers: upTo(jokers),
    idol: idol && !taker.idol && random.below(4) === 0,
  };
}

function anyDeed(staticData: StaticData, state: State, seat: Seat, random: Random): Deed {
  const deed = random.pick([...deedsOpenTo(staticData, state, seat), { do: 'nothing' } as const]);
  if (deed.do !== 'trade') return deed;
  const [one, other] = [crewAt(state, seat), crewAt(state, deed.target)];
  const trade = { ...deed, give: anyGoods(one, other, random), take: anyGoods(other, one, random) };
  return checkTrade(state, { ...trade, seat }) ? { do: 'nothing' } : trade;
}

/** Gives any legal answer. */
export const randomBot: Bot<BogATen> = {
  decide({ staticData, view, question }, random) {
    if (question.type === 'chance') return random.below(4) === 0 ? { lot: question.offer?.id } : null;
    switch (question.for) {
      case 'company':
        return question.proposal;
      case 'move':
        return anyLegalMove(staticData, crewAt(view, question.seat), random);
      case 'aim':
        return { aim: question.proposal.aim.map(() => random.below(view.fight?.foes.length ?? 1)) };
      case 'pass': {
        const encounter = random.below(crewAt(view, question.seat).met.length || 1);
        return random.pick(['keep', { encounter, to: random.pick(receiversFor(view, question.seat)) }]);
      }
      case 'action':
        return random.pick([actionToChoose(staticData, view, question.seat), 'wait']);
      case 'colour':
        return random.pick(tokenColourSchema.options);
      case 'suit':
        return random.pick(suits);
      case 'deed':
        return anyDeed(staticData, view, question.seat, random);
      case 'whom':
        return random.pick(menToPick(crewAt(view, clashOf(view, 'shoot').target)));
      case 'spoil':
        return random.pick([...itemsToTake(view, clashOf(view, 'fight')), 'nothing']);
      case 'react': {
        const { tokens } = crewAt(view, question.seat);
        return random.pick([
          'fight',
          'flee',
          ...tokenColourSchema.options.filter((colour) => tokens[colour] > 0),
        ]);
      }
      case 'dig':
      case 'poll':
      case 'measure':
      case 'agree':
        return random.below(2) === 0;
    }
  },
};
