import { type Card, fullDeck } from '../../../../engine/cards';
import { same } from '../../../../engine/json';
import { assertDefined } from '../../../../engine/refusal';
import {
  activationOf,
  ask,
  type Bout,
  coachOf,
  forBoth,
  her,
  jamOf,
  moverOf,
  type Next,
  of,
  type Play,
  skaterAt,
  strideOf,
} from '../bout';
import { isReal, playCard, remakeIfEmpty } from '../cards/deck';
import { ordersOf } from '../jam/zones';
import { isJammer } from '../skaters';
import { bestCard, endsMove, harmOf, lands, resultOfBlock, stepsLost } from './block-result';
import { offerOf, termsOf } from './block-terms';

/** A foul that could be risked in the block whose cards have been shown. */
export interface Foul {
  /** Who would risk it, by her index in the jam. */
  skater: number;
  side: 'cards' | 'guards';
  /** The card that the top of the deck would replace. */
  card: Card;
}

/** D26: whoever is losing the block may replace her best card. Null if she played none. */
export function foulOf(bout: Bout): Foul | null {
  const { block, skater } = activationOf(bout.state);
  const { cards, guards } = block;
  const terms = termsOf(bout);
  if (endsMove(resultOfBlock(terms, cards, guards).result)) {
    const card = bestCard(guards, terms.poise);
    return card ? { skater, side: 'guards', card } : null;
  }
  const landed = cards.filter((each) => lands(each, guards));
  const card = bestCard(landed.length > 0 ? landed : cards, terms.strength);
  return card ? { skater: offerOf(bout.state).by, side: 'cards', card } : null;
}

/** D26: the block as it would stand with this card off the top of the deck. `gain` is above 0 if it does better for her. */
export function afterFoul(bout: Bout, { side, card: replaced }: Foul, card: Card) {
  const { cards, guards } = activationOf(bout.state).block;
  const before = { cards, guards };
  const after = {
    ...before,
    [side]: before[side].with(
      before[side].findIndex((each) => same(each, replaced)),
      card,
    ),
  };
  const terms = termsOf(bout);
  const { steps } = strideOf(bout.state);
  const [was, now] = [resultOfBlock(terms, cards, guards), resultOfBlock(terms, after.cards, after.guards)];
  // Of two jostles, the one that costs more steps is the harder.
  const harm =
    harmOf[now.result] - harmOf[was.result] || Math.sign(stepsLost(now, steps) - stepsLost(was, steps));
  return { ...after, result: now.result, gain: side === 'cards' ? harm : -harm };
}

/** D26, D34: the foul to offer, unless her team has had its foul, her coach's orders are against it, or no card could do better. */
function foulOnOffer(bout: Bout): Foul | null {
  const { state } = bout;
  const foul = termsOf(bout).full ? foulOf(bout) : null;
  if (!foul) return null;
  const { seat } = skaterAt(state, foul.skater);
  if (of(jamOf(state).fouled, seat)) return null;
  const order = ordersOf(coachOf(state, seat)).foul;
  const isWanted = order === 'always' || (order === 'jammers' && isJammer(moverOf(state)));
  return isWanted && fullDeck.some((card) => afterFoul(bout, foul, card).gain > 0) ? foul : null;
}

/** Null when there is no foul to wait for. With a real deck, typing the top card is what says yes. */
export function askForFoul(play: Play): Next | null {
  const { state } = play;
  const { foul: stage } = activationOf(state).block;
  const foul = stage === 'over' ? null : stage === 'risked' ? foulOf(play) : foulOnOffer(play);
  if (!foul) return null;
  const { seat } = skaterAt(state, foul.skater);
  if (stage === 'open' && !isReal(state, seat)) return ask('foul', seat, foul.skater);
  remakeIfEmpty(play, seat);
  return ask('foul-card', seat, foul.skater);
}

export function riskFoul({ state }: Play, wanted: boolean): void {
  activationOf(state).block.foul = wanted ? 'risked' : 'over';
}

/** D26. The new card stands, for better or worse. Null if a coach with a real deck plays fair. */
export function turnFoulCard(play: Play, card: Card | null): void {
  const { state, events } = play;
  const { block, trials } = activationOf(state);
  block.foul = 'over';
  if (!card) return;
  const foul = assertDefined(foulOf(play), 'a foul');
  const skater = skaterAt(state, foul.skater);
  const { cards, guards, gain } = afterFoul(play, foul, card);
  const does = gain > 0 ? 'better' : gain < 0 ? 'worse' : 'the same';
  const jam = jamOf(state);
  jam.fouled = forBoth((seat) => seat === skater.seat || of(jam.fouled, seat));
  Object.assign(block, { cards, guards });
  events.push({ type: 'foul', rule: 'D26', ...her(skater), was: foul.card, card, does });
  playCard(play, skater.seat, card, 'deck');
  if (gain > 0) trials.push({ kind: 'referee', skater: foul.skater, card: null, asked: [] });
}
