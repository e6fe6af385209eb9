import { copy } from '../../../engine/json';
import type { Coach, Deck, Jam, State } from './state';

const draftOfDeck = (deck: Deck): Deck => ({
  ...deck,
  stock: deck.stock.slice(),
  hand: deck.hand.slice(),
  laid: deck.laid.slice(),
  discards: deck.discards.slice(),
  buried: deck.buried.slice(),
  chores: deck.chores.slice(),
});

const draftOfCoach = (coach: Coach): Coach => ({
  ...coach,
  ledger: { ...coach.ledger },
  deck: draftOfDeck(coach.deck),
});

const draftOfJam = (jam: Jam): Jam => ({
  ...jam,
  skaters: jam.skaters.map((skater) => ({ ...skater })),
  order: jam.order.slice(),
  starPassed: [jam.starPassed[0], jam.starPassed[1]],
  lapped: [jam.lapped[0], jam.lapped[1]],
});

/**
 * A copy of all that the rules change in place. What they only ever replace, such as a skater's form or a jam's
 * result, is shared with the state before, so that neither this copy nor the patch has to go through it.
 */
export const draftOf = (state: State): State => ({
  ...state,
  coaches: [draftOfCoach(state.coaches[0]), draftOfCoach(state.coaches[1])],
  bench: state.bench.slice(),
  jam: state.jam && draftOfJam(state.jam),
  activation: copy(state.activation),
  results: state.results.slice(),
});
