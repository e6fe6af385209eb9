import { isWithin } from '../../../../engine/cards';
import type { Seat } from '../../../../engine/game';
import { copy } from '../../../../engine/json';
import type { Random } from '../../../../engine/random';
import { type Bout, coachOf, forBoth, jamOf, of, seats } from '../../rules/bout';
import { cardOf, hidden, wholeDeck } from '../../rules/cards/cards';
import { deckOf, isReal } from '../../rules/cards/deck';
import { isJammer } from '../../rules/skaters';
import type { State } from '../../rules/state';
import { sample } from '../../rules/view';
import { presetOf } from '../../rules/presets';
import { blocks } from '../club/contact';
import { packCards } from '../club/pack-card';
import { type Cards, handOf } from '../club/hand';
import { best } from '../club/option';
import { speedCards } from '../club/pace';

/** A view in which real decks are dealt ones that nobody has seen, so that a rollout can play their cards. */
function asDealt(view: State): State {
  if (!seats.some((seat) => isReal(view, seat))) return view;
  const state = copy(view);
  for (const seat of seats.filter((each) => isReal(view, each))) {
    const coach = coachOf(state, seat);
    Object.assign(coach, { cards: 'dealt', mustLayOut: false });
    coach.deck.buried.push(...coach.deck.discards.splice(0));
    // A real speed card is typed by rank alone, and may have been typed wrongly.
    const free = wholeDeck.map(cardOf);
    for (const skater of jamOf(state).skaters) {
      const { shown } = skater;
      if (skater.seat !== seat || !shown) continue;
      const place = free.findIndex(({ rank, suits }) => rank === shown.rank && isWithin(suits, shown.suits));
      skater.shown = place < 0 ? null : (free.splice(place, 1)[0] ?? null);
    }
  }
  return state;
}

/** A coach chose her face-down speed cards, so each guess changes places with the best card of the guessed hand. */
function layWithSense(bout: Bout, view: State, seat: Seat): void {
  const deck = deckOf(bout.state, seat);
  const unseen = jamOf(bout.state)
    .skaters.filter((skater) => skater.seat === seat && !skater.shown)
    .filter(({ place }) => deckOf(view, seat).laid[place] === hidden)
    .sort((a, b) => Number(isJammer(b)) - Number(isJammer(a)));
  for (const { place } of unseen) deck.hand.push(deck.laid[place] ?? hidden);
  for (const skater of unseen) {
    const card = best(speedCards(bout, skater, handOf(bout, seat))).answer;
    deck.hand.splice(deck.hand.indexOf(card), 1);
    deck.laid[skater.place] = card;
  }
}

/** A coach chose her face-down pack card or block too, so each is guessed as the best of her guessed hand. */
function commitWithSense(bout: Bout, view: State): void {
  const jam = jamOf(bout.state);
  const { bids } = jamOf(view);
  const cardsOf = (options: Cards[]) => best(options).answer.cards.map(cardOf);
  if (bids)
    jam.bids = forBoth((seat) => {
      const { isIn, card } = of(bids, seat);
      return { isIn, card: isIn ? (card ?? cardsOf(packCards(bout, seat))[0] ?? null) : null };
    });
  const [seen, block] = [view.activation?.block, bout.state.activation?.block];
  if (!block || !seen?.cardsIn || seen.cards.length > 0 || seen.faceDown !== undefined) return;
  const options = blocks(bout).filter(({ answer }) => answer.cards.length > 0);
  if (options.length > 0) block.cards = cardsOf(options);
}

/** A whole state that fits a view of a jam, with each deck shuffled. */
export function guess({ teams, options, state: view }: Bout, random: Random): State {
  const state = sample({ teams, options }, asDealt(view), random);
  const bout = { teams, options, state };
  for (const seat of seats) {
    const coach = coachOf(state, seat);
    coach.deck.stock = random.shuffled(coach.deck.stock);
    // Cards that are already committed to a block must stay in the hand.
    if (presetOf(bout).speedCard === 'laid' && !state.activation?.block.cardsIn)
      layWithSense(bout, view, seat);
  }
  commitWithSense(bout, view);
  return state;
}
