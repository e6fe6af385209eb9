import { computed, type Ref } from 'vue';
import { same } from '../../../../engine/json';
import type { OpenQuestion } from '../../../../protocol/messages';
import type { Derby } from '../../rules';
import { reasonFor } from '../../rules/advice/reasons';
import { cardOf, type Held } from '../../rules/cards/cards';
import { deckOf, isReal } from '../../rules/cards/deck';
import { formationFor, formations } from '../../rules/pack/formations';
import { useActions, useOpenGame } from '../../../../renderer/kit/game/open-game';
import { rankOfKey } from '../../../../renderer/kit/input/card-keys';
import { arrowStep, useSelection } from '../../../../renderer/kit/choices/own-choice';
import type { Action } from '../../../../renderer/kit/input/actions';
import { shortcuts } from '../../../../renderer/kit/input/shortcuts';
import { answerWith, handTermsOf, hasSlots, inOrder, labelFor, withCard } from './hand-terms';
import { previewCards } from './previews';
import { rinkKeys } from './shortcuts';
import { boutOf } from './telling';

export type HandPlay = NonNullable<ReturnType<typeof useHandPlay>['value']>;

/** A question, and where its answer goes. A half-made choice is kept for as long as `identity` stays the same. */
export interface QuestionSource {
  asking: () => OpenQuestion<Derby> | null;
  identity: () => string | number | undefined;
  answer: (asking: number, answer: unknown) => Promise<boolean>;
}

interface Selected {
  /** Null while the cards are still the proposal's. */
  cards: Held[] | null;
  thrust: number | null;
  /** The card under the pointer or the arrow keys. */
  marked: Held | null;
  /** Where each card has a job of its own: which of them the next card picked will have. */
  slot: number;
}

function useOpenQuestion(): QuestionSource {
  const play = useOpenGame<Derby>();
  const asking = () => play.value.asking;
  return { asking, identity: () => asking()?.number, answer: useActions().answer };
}

/** Choosing from a dealt hand. The choice starts as the proposal. `openTo` is the seat whose cards may be shown. */
export function useHandPlay(openTo: Readonly<Ref<number | null>>, source = useOpenQuestion()) {
  const play = useOpenGame<Derby>();
  const [selected, reset] = useSelection<Selected>(
    { cards: null, thrust: null, marked: null, slot: 0 },
    source.identity,
  );

  /** Kept apart from the selection, so that the reason is worked out only once. */
  const asked = computed(() => {
    const [asking, seat, bout] = [source.asking(), openTo.value, boutOf(play.value)];
    if (!asking?.forPerson || seat === null || asking.question.seat !== seat) return null;
    const terms = bout.state.jam && !isReal(bout.state, seat) && handTermsOf(bout, asking.question);
    return terms
      ? { number: asking.number, seat, bout, terms, reason: reasonFor(bout, asking.question) }
      : null;
  });

  return computed(() => {
    if (!asked.value) return null;
    const { number, seat, bout, terms, reason } = asked.value;
    const { purpose, most, thrusts, skaters, choosesSpeed, hasDeck } = terms;
    const { marked, slot } = selected;
    const hand = inOrder(deckOf(bout.state, seat).hand);
    const picked = selected.cards ?? terms.cards;
    const thrust = selected.thrust ?? terms.thrust;
    const isSlotted = hasSlots(terms);
    const picksBoth = isSlotted && choosesSpeed;

    const send = (cards: Held[]) => {
      selected.cards = cards;
      return source.answer(number, answerWith(terms, cards, thrust));
    };

    /** The first card picked takes the place of the whole proposal, unless each card has a job of its own. */
    const afterPicking = (card: Held) =>
      withCard(terms, isSlotted || choosesSpeed ? picked : (selected.cards ?? []), slot, card);

    function pick(card?: Held | null): boolean {
      if (card === undefined || card === null) return false;
      Object.assign(selected, {
        cards: afterPicking(card),
        marked: card,
        slot: isSlotted ? (slot + 1) % most : 0,
      });
      return true;
    }

    /** A click plays the card that completes the choice. A second click on her speed card is only a double click. */
    function click(card: Held): void {
      if (most === 1 || (picksBoth && slot === 1 && card !== picked[0])) void send(afterPicking(card));
      else if (!picksBoth || slot === 0) pick(card);
    }

    /** A tap only ever selects. */
    function tap(card: Held): void {
      if (picksBoth) pick(card);
      else selected.cards = withCard(terms, picked, slot, card);
    }

    /** The same rank again goes on to the next card of that rank. */
    function pickByRank(key = ''): boolean {
      const ofRank = hand.filter((card) => cardOf(card).rank === rankOfKey(key));
      return pick(ofRank[(ofRank.indexOf(marked ?? -1) + 1) % ofRank.length]);
    }

    function markNext(key?: string): boolean {
      const from = hand.indexOf(marked ?? picked.find((card) => hand.includes(card)) ?? -1);
      const step = arrowStep(key);
      selected.marked = hand.at(from < 0 && step < 0 ? -1 : (from + step) % hand.length) ?? null;
      return selected.marked !== null && (most > 1 || pick(selected.marked));
    }

    function setThrust(to: number): void {
      if (thrusts.includes(to)) selected.thrust = to;
    }

    /** Without her strategy card, which then comes from the deck. */
    const fromDeck = picked.slice(0, Number(choosesSpeed));
    const accept = {
      ...shortcuts.accept,
      label: labelFor(terms, picked),
      primary: true,
      run: () => send(picked),
    };
    const decline = { ...rinkKeys.decline, label: labelFor(terms, []), run: () => send([]) };
    const mayDecline = !['play', 'lay', 'pace'].includes(purpose);
    const deck = { ...rinkKeys.fromDeck, disabled: !hasDeck, run: () => send(fromDeck) };
    const swap = {
      ...rinkKeys.swap,
      disabled: !choosesSpeed || picked.length < 2,
      run: () => void (selected.cards = picked.toReversed()),
    };
    const actions: Action[] = [
      accept,
      deck,
      swap,
      { ...decline, disabled: !mayDecline },
      { ...shortcuts.cancel, run: reset },
      { ...rinkKeys.along, run: markNext },
      { ...rinkKeys.pickByRank, run: pickByRank },
      { ...rinkKeys.pickMarked, run: () => pick(marked) },
      { ...rinkKeys.moreThrust, disabled: purpose !== 'play', run: () => setThrust(thrust + 1) },
      { ...rinkKeys.lessThrust, disabled: purpose !== 'play', run: () => setThrust(thrust - 1) },
    ];

    // A marked card is tried in the choice. One that is in it already is looked at where it lies.
    const lies = marked === null ? -1 : picked.indexOf(marked);
    const tried = marked === null || lies >= 0 ? picked : afterPicking(marked);
    const isProposal = same(picked, terms.cards) && thrust === terms.thrust;

    return {
      ...{ ...terms, hand, picked, tried, marked, slot, thrust, picksBoth },
      ...{ actions, accept, deck, swap, click, tap, setThrust },
      isFromDeck: hasDeck && picked.length === fromDeck.length,
      /** On a phone the deck is selected like any card, and can be put back. */
      toggleDeck: () => (selected.cards = picked.length > fromDeck.length ? fromDeck : null),
      laysSeveral: purpose === 'lay' && most > 1,
      preview: previewCards(bout, seat, terms, { cards: tried, thrust, slot: lies < 0 ? slot : lies }),
      reason: isProposal ? reason : null,
      buttons: mayDecline && picked.length > 0 ? [accept, decline] : [accept],
      select: (change: Partial<Selected>) => Object.assign(selected, change),
      /** The number of the slot that a card is in: a skater's, or 1 for speed and 2 for strategy. */
      numberOf(card: Held): number | null {
        const at = most > 1 && isSlotted ? picked.indexOf(card) : -1;
        return at < 0 ? null : (skaters[at]?.place ?? at) + 1;
      },
      /** D37: the formation that a pack card stands for. */
      captionOf: (card: Held) => (purpose === 'pace' ? formations[formationFor(cardOf(card))].name : null),
    };
  });
}
