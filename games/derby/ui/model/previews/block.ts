import { anySuit, type Card, cardName, suitSymbol } from '../../../../../engine/cards';
import { assertDefined } from '../../../../../engine/refusal';
import { count, listed } from '../../../../../engine/words';
import { bestCard } from '../../../rules/activation/block-result';
import { cardLimits, offererOf, termsOf } from '../../../rules/activation/block-terms';
import { foulOf } from '../../../rules/activation/foul';
import { type Bout, moverOf, skaterAt, strideOf } from '../../../rules/bout';
import { rankName, valueOf } from '../../../rules/cards/cards';
import { isReal } from '../../../rules/cards/deck';
import { chanceSafe, chanceToDodge, chanceToLand, chanceUnmet } from '../../../rules/odds/block';
import { foulOdds } from '../../../rules/odds/foul';
import { hiddenHand, type Knower } from '../../../rules/odds/unseen';
import { shortName } from '../../../rules/words/names';
import { prizeAt } from '../../board/outlook';
import { resultNames, standingOf } from '../block-scene';
import type { Preview } from './preview';

const anyUnseen = 'If every unseen card is as likely';

/** What the mover has to lose. */
function atStake(bout: Bout): string {
  const mover = moverOf(bout.state);
  const { steps } = strideOf(bout.state);
  const gains = prizeAt(bout, mover, mover.distance + steps);
  return `${shortName(bout, mover)} has ${count(steps, 'step')} left${gains && `, enough for ${gains}`}.`;
}

/** D23, D24, D43: for the cards that a blocker has chosen. */
export function previewBlock(bout: Bout, cards: Card[]): Preview {
  const terms = termsOf(bout);
  const best = bestCard(cards, terms.strength);
  if (!best) return { words: 'She keeps her cards.', notes: [atStake(bout)] };
  const hand = hiddenHand(bout, moverOf(bout.state).seat, offererOf(bout.state).seat);
  const guards = Math.min(cardLimits(bout).guards, hand.size);
  const landing = [
    { what: cards.length > 1 ? 'One lands, at least' : 'It lands', chance: chanceToLand(cards, guards) },
    ...(cards.length > 1 ? [{ what: 'Both land', chance: chanceToLand(cards, guards, 2) }] : []),
  ];
  const unmet = {
    what: `She holds no guard as good as ${cardName(best)}`,
    chance: chanceUnmet(terms, cards, hand),
  };
  const jostle = terms.full
    ? ` A jostle would cost her ${count(Math.min(valueOf(best), strideOf(bout.state).steps), 'step')}.`
    : '';
  return {
    words: `${standingOf(cardName(best), valueOf(best), 'Strength', terms.strength)}.${jostle}`,
    notes: [atStake(bout)],
    odds: terms.full
      ? { each: [...landing, unmet], basis: `${anyUnseen}, and she shows any ${count(guards, 'suit')}.` }
      : { each: [unmet], basis: `${anyUnseen}.` },
  };
}

/** D23, D24, D43: for the guards that a mover has chosen. */
export function previewGuard(bout: Bout, guards: Card[]): Preview {
  const terms = termsOf(bout);
  const best = bestCard(guards, terms.poise);
  if (!best) return { words: 'With no guard, any card stops her.', notes: [atStake(bout)] };
  const hand = hiddenHand(bout, offererOf(bout.state).seat, moverOf(bout.state).seat);
  const cards = Math.min(cardLimits(bout).cards, hand.size);
  const safe = { what: 'They hold nothing that stops her', chance: chanceSafe(terms, guards, hand) };
  const dodges = terms.full ? ` She dodges ${listed([...new Set(guards.map(suitSymbol))])}.` : '';
  return {
    words: `${standingOf(cardName(best), valueOf(best), 'poise', terms.poise)}.${dodges}`,
    notes: [atStake(bout)],
    odds: terms.full
      ? {
          each: [{ what: 'She dodges it all', chance: chanceToDodge(guards, cards) }, safe],
          basis: `${anyUnseen}, and they play any ${count(cards, 'suit')}.`,
        }
      : { each: [safe], basis: `${anyUnseen}.` },
  };
}

/** With a real deck: what three good ranks could do, whatever their suits. */
export function previewRanksInBlock(bout: Bout, side: 'cards' | 'guards'): Preview {
  const terms = termsOf(bout);
  const blocks = side === 'cards';
  const hand = hiddenHand(bout, (blocks ? moverOf : offererOf)(bout.state).seat, null);
  // Every rank above her poise does equally well against her.
  const limit = blocks ? Math.min(terms.strength, terms.poise + 1) : terms.poise;
  const each = [limit, limit - 1, limit - 2]
    .filter((value) => value > 0)
    .map((value) => {
      const rank = rankName(value);
      const cards: Card[] = [{ rank, suits: anySuit }];
      return blocks
        ? { what: `She holds no guard as good as ${rank}`, chance: chanceUnmet(terms, cards, hand) }
        : { what: `They hold nothing that beats ${rank}`, chance: chanceSafe(terms, cards, hand) };
    });
  return { words: atStake(bout), odds: { each, basis: `${anyUnseen}.` } };
}

/** D26. `knower` is the coach whose hand this screen may show. */
export function previewFoul(bout: Bout, knower: Knower): Preview {
  const foul = assertDefined(foulOf(bout), 'a foul');
  const { results, works, seen } = foulOdds(bout, foul, knower);
  const { seat } = skaterAt(bout.state, foul.skater);
  const each = [...results].map(([result, chance]) => ({
    what: `After a foul: ${resultNames[result]}`,
    chance,
  }));
  return {
    words: atStake(bout),
    odds: {
      each: [
        ...each,
        { what: 'It does better', chance: works },
        { what: 'It does better, and the referee sees it', chance: seen },
      ],
      basis: isReal(bout.state, seat)
        ? 'From a whole deck, less her cards on the table.'
        : `Over the cards that ${knower === seat ? 'you have' : 'the room has'} not seen.`,
    },
  };
}
