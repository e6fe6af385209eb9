import type { Seat } from '../../../../engine/game';
import type { Refusal } from '../../../../engine/refusal';
import { addTokens, handOverIdol } from '../crew';
import { crewAt, type Play } from '../play';
import { refuse } from '../refusals';
import type { Crew, State } from '../state';
import type { Goods, Trade } from './clash';
import { ruleOut, useUpAction } from './reach';

export const noGoods: Goods = { red: 0, black: 0, jokers: 0, idol: false };

export const goodsOf = ({ tokens, jokers, idol }: Crew): Goods => ({
  ...tokens,
  jokers: jokers.length,
  idol,
});

export const isNothing = ({ red, black, jokers, idol }: Goods): boolean =>
  red + black + jokers === 0 && !idol;

export const offerKey = (seat: Seat, target: Seat): string => `offer/${seat}/${target}`;

function checkSide(giver: Crew, taker: Crew, goods: Goods): Refusal | null {
  const has = goodsOf(giver);
  const kinds = ['red', 'black', 'jokers', 'idol'] as const;
  if (kinds.some((kind) => goods[kind] > has[kind])) return refuse('lacksGoods', giver.name);
  return goods.idol && taker.idol ? refuse('secondIdol', taker.name) : null;
}

/** B46. A gift is a trade too. */
export function checkTrade(
  state: State,
  { seat, target, give, take }: Omit<Trade, 'measured'>,
): Refusal | null {
  if (isNothing(give) && isNothing(take)) return refuse('emptyTrade');
  const [one, other] = [crewAt(state, seat), crewAt(state, target)];
  return checkSide(one, other, give) ?? checkSide(other, one, take);
}

function handOver(giver: Crew, taker: Crew, goods: Goods): void {
  for (const colour of ['red', 'black'] as const) {
    addTokens(giver, colour, -goods[colour]);
    addTokens(taker, colour, goods[colour]);
  }
  taker.jokers = [...taker.jokers, ...giver.jokers.slice(0, goods.jokers)];
  giver.jokers = giver.jokers.slice(goods.jokers);
  if (goods.idol) handOverIdol(giver, taker);
}

/** B46. An offer that is turned down does not cost the action, but is the last to that crew this turn. */
export function settleTrade(
  { state, events }: Play,
  { seat, target, give, take }: Trade,
  agreed: boolean,
): void {
  if (agreed) {
    handOver(crewAt(state, seat), crewAt(state, target), give);
    handOver(crewAt(state, target), crewAt(state, seat), take);
    useUpAction(state, seat);
  } else ruleOut(state, offerKey(seat, target));
  state.clash = null;
  events.push({ type: 'traded', rule: 'B46', seat, target, agreed });
}
