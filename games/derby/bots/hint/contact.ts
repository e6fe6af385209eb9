import { cardName } from '../../../../engine/cards';
import { count, listed, percent } from '../../../../engine/words';
import { offererOf, termsOf } from '../../rules/activation/block-terms';
import { activationOf, type Bout, moverOf, skaterAt } from '../../rules/bout';
import { cardOf, type Held, rankName, valueOfHeld } from '../../rules/cards/cards';
import { attributeOf, isJammer, poiseOf } from '../../rules/skaters';
import { shortName } from '../../rules/words/names';
import { assertDefined } from '../../../../engine/refusal';
import { foulOf } from '../../rules/activation/foul';
import { foulOdds } from '../../rules/odds/foul';
import { isWorthBlocking } from '../club/contact';

export const named = (cards: Held[]): string => `the ${listed(cards.map((card) => cardName(cardOf(card))))}`;

const stepsLeft = ({ state }: Bout) => count(activationOf(state).stride?.steps ?? 0, 'step');

export function reasonToOffer(bout: Bout, wanted: boolean): string {
  const [blocker, mover] = [shortName(bout, offererOf(bout.state)), shortName(bout, moverOf(bout.state))];
  if (!wanted)
    return `Let ${mover} by, because ${blocker} has one block a round and their jammer is still to come`;
  return isJammer(moverOf(bout.state))
    ? `Block ${mover}, because she is their jammer and has ${stepsLeft(bout)} still to take`
    : `Block ${mover}, because their jammer is unlikely to reach ${blocker} in this round`;
}

export function reasonToBlock(bout: Bout, cards: Held[]): string {
  const [blocker, mover] = [offererOf(bout.state), moverOf(bout.state)];
  const name = shortName(bout, mover);
  if (!isWorthBlocking(bout) && cards.length === 0) return reasonToOffer(bout, false);
  if (cards.length === 0)
    return `Let ${name} by, because with ${stepsLeft(bout)} left she has too little to lose for the cards that it would take`;
  const strength = attributeOf(bout, blocker, 'strength');
  const ranks = cards.map(valueOfHeld);
  const force = Math.max(0, ...ranks.filter((rank) => rank <= strength));
  const block = `Block ${name} with ${named(cards)}, because`;
  if (force > poiseOf(bout, mover))
    return `${block} a force of ${rankName(force)} beats any brace of hers, and she has ${stepsLeft(bout)} to lose`;
  const does =
    force > 0
      ? `a force of ${rankName(force)} beats a weak brace`
      : termsOf(bout).full
        ? 'even a jostle slows her'
        : 'it makes her spend a card';
  return `${block} ${does}, and she has ${stepsLeft(bout)} to lose`;
}

export function reasonToGuard(bout: Bout, cards: Held[]): string {
  const mover = moverOf(bout.state);
  if (cards.length === 0)
    return `Play no guard, because ${shortName(bout, mover)} has less to lose than the cards are worth`;
  const brace = Math.max(0, ...cards.map(valueOfHeld).filter((rank) => rank <= poiseOf(bout, mover)));
  if (!termsOf(bout).full)
    return `Guard with ${named(cards)}, because ${brace > 0 ? `it holds against any force up to ${rankName(brace)}` : 'you can spare it, and it holds against a lower card above the blocker’s Strength'}`;
  const braced = brace > 0 ? ` and gives her a brace of ${brace}` : '';
  return `Guard with ${named(cards)}, because that dodges ${count(cards.length, 'suit')} of the four${braced}`;
}

export function reasonToFoul(bout: Bout, wanted: boolean): string {
  const foul = assertDefined(foulOf(bout), 'a foul');
  const skater = skaterAt(bout.state, foul.skater);
  const { works, seen } = foulOdds(bout, foul, skater.seat);
  const odds = `${percent(works)} of the time and sends ${shortName(bout, skater)} to the box ${percent(seen)} of the time`;
  return wanted
    ? `Risk a foul, because with ${stepsLeft(bout)} at stake the top card does better ${odds}`
    : `Play fair, because a team has one foul a jam, and here it does better ${odds}`;
}
