import { computed, type Ref } from 'vue';
import { cardName } from '../../../../engine/cards';
import type { OpenQuestion } from '../../../../protocol/messages';
import type { Derby } from '../../rules';
import { cardLimits } from '../../rules/activation/block-terms';
import { type Bout, moverOf } from '../../rules/bout';
import { cardOf, type Held, valueOfHeld } from '../../rules/cards/cards';
import { mostChanged, withoutSpeedCard } from '../../rules/cards/chores';
import { deckOf, isReal } from '../../rules/cards/deck';
import type { HandPurpose, Question } from '../../rules/questions';
import { thrustChoices } from '../../rules/activation/thrust';
import { useActions, useOpenGame } from '../../../../renderer/kit/game/open-game';
import { rankOfKey } from '../../../../renderer/kit/input/card-keys';
import { arrowStep, useSelection } from '../../../../renderer/kit/choices/own-choice';
import type { Action } from '../../../../renderer/kit/input/actions';
import { shortcuts } from '../../../../renderer/kit/input/shortcuts';
import { boutOf } from './telling';
import { rinkKeys } from './shortcuts';
import { previewCard, previewPlay } from './preview';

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
  /** When several speed cards are laid: which of the skaters gets the next card picked. */
  slot: number;
}

function useOpenQuestion(): QuestionSource {
  const play = useOpenGame<Derby>();
  const asking = () => play.value.asking;
  return { asking, identity: () => asking()?.number, answer: useActions().answer };
}

export const inOrder = (hand: Held[]): Held[] =>
  hand.toSorted((a, b) => valueOfHeld(a) - valueOfHeld(b) || a - b);

const verbs: Record<HandPurpose | 'play', [withCards: string, withNone: string]> = {
  play: ['Play', 'From the deck'],
  lay: ['Lay', ''],
  strategist: ['Change', 'Keep them all'],
  pace: ['Play', ''],
  recover: ['Play', 'No card'],
  block: ['Block with', 'Let her by'],
  guard: ['Guard with', 'No guard'],
};

export const namesOf = (cards: Held[]): string => cards.map((held) => cardName(cardOf(held))).join(' ');

/** The words on the button that plays these cards from a dealt hand. */
function actionWith(purpose: HandPurpose | 'play', cards: Held[]): string {
  const [verb, withNone] = verbs[purpose];
  if (cards.length === 0) return withNone;
  return `${verb} ${purpose === 'lay' && cards.length > 1 ? 'these' : namesOf(cards)}`;
}

/** How many cards a question takes at most, and which it proposes. Null if it is not for cards from a hand. */
function termsOf(bout: Bout, question: Question) {
  switch (question.for) {
    case 'play': {
      const { card, thrust } = question.proposal ?? { card: 'deck', thrust: 1 };
      return { purpose: question.for, most: 1, cards: card === 'deck' ? [] : [card], thrust };
    }
    case 'lay':
    case 'strategist':
    case 'recover':
    case 'block':
    case 'guard': {
      const limits = {
        lay: () => withoutSpeedCard(bout, question.seat).length,
        strategist: () => mostChanged,
        recover: () => 1,
        block: () => cardLimits(bout).cards,
        guard: () => cardLimits(bout).guards,
      };
      return {
        purpose: question.for,
        most: limits[question.for](),
        cards: question.proposal?.cards ?? [],
        thrust: 0,
      };
    }
    default:
      return null;
  }
}

/** Choosing from a dealt hand. The choice starts as the proposal. `openTo` is the seat whose cards may be shown. */
export function useHandPlay(openTo: Readonly<Ref<number | null>>, source = useOpenQuestion()) {
  const play = useOpenGame<Derby>();
  const [selected, reset] = useSelection<Selected>(
    { cards: null, thrust: null, marked: null, slot: 0 },
    source.identity,
  );

  return computed(() => {
    const [asking, seat, { view }] = [source.asking(), openTo.value, play.value];
    if (!asking?.forPerson || seat === null || asking.question.seat !== seat) return null;
    const bout = boutOf(play.value);
    const terms = view.jam && !isReal(view, seat) && termsOf(bout, asking.question);
    if (!terms) return null;
    const { purpose, most } = terms;
    const { marked, slot } = selected;
    const hand = inOrder(deckOf(view, seat).hand);
    const skaters = withoutSpeedCard(bout, seat);
    const picked = selected.cards ?? terms.cards;
    const thrust = selected.thrust ?? terms.thrust;
    const [isLaying, isPlaying] = [purpose === 'lay', purpose === 'play'];
    const thrusts = isPlaying && view.activation?.stage === 'speed' ? thrustChoices(bout, moverOf(view)) : [];

    const send = (cards: Held[]) => {
      selected.cards = cards;
      return source.answer(asking.number, isPlaying ? { thrust, card: cards[0] ?? 'deck' } : { cards });
    };

    /** Chooses a card, or puts it back. Speed cards go one to a skater, so two of them change places. */
    function toggle(card: Held, from = picked): void {
      if (isLaying)
        selected.cards = from.map((each, i) =>
          i === slot ? card : each === card ? (from[slot] ?? each) : each,
        );
      else if (from.includes(card) && most > 1) selected.cards = from.filter((each) => each !== card);
      else selected.cards = [...from, card].slice(-most);
    }

    /** The first card picked takes the place of the whole proposal, except among speed cards. */
    function pick(card?: Held | null): boolean {
      if (card === undefined || card === null) return false;
      toggle(card, isLaying ? picked : (selected.cards ?? []));
      selected.marked = card;
      if (isLaying) selected.slot = (slot + 1) % picked.length;
      return true;
    }

    /** The same rank again goes on to the next card of that rank. */
    function pickByRank(key = ''): boolean {
      const ofRank = hand.filter((card) => cardOf(card).rank === rankOfKey(key));
      return pick(ofRank[(ofRank.indexOf(marked ?? -1) + 1) % ofRank.length]);
    }

    function markNext(key?: string): boolean {
      const [from, step] = [hand.indexOf(marked ?? picked[0] ?? -1), arrowStep(key)];
      selected.marked = hand.at(from < 0 && step < 0 ? -1 : (from + step) % hand.length) ?? null;
      return selected.marked !== null && (most > 1 || pick(selected.marked));
    }

    function setThrust(to: number): void {
      if (thrusts.includes(to)) selected.thrust = to;
    }

    const previewOf = (card: Held) =>
      purpose === 'play' ? previewPlay(bout, card, thrust) : previewCard(bout, purpose, card, skaters[slot]);
    const previewed = marked ?? (isLaying ? picked[slot] : picked.length > 1 ? undefined : picked[0]);

    const accept = {
      ...shortcuts.accept,
      label: actionWith(purpose, picked),
      primary: true,
      run: () => send(picked),
    };
    const decline = { ...rinkKeys.decline, label: actionWith(purpose, []), run: () => send([]) };
    const mayDecline = !isPlaying && !isLaying;
    const actions: Action[] = [
      accept,
      { ...decline, disabled: !mayDecline },
      { ...shortcuts.cancel, run: reset },
      { ...rinkKeys.along, run: markNext },
      { ...rinkKeys.pickByRank, run: pickByRank },
      { ...rinkKeys.pickMarked, run: () => pick(marked) },
      { ...rinkKeys.fromDeck, disabled: !isPlaying, run: decline.run },
      { ...rinkKeys.moreThrust, disabled: !isPlaying, run: () => setThrust(thrust + 1) },
      { ...rinkKeys.lessThrust, disabled: !isPlaying, run: () => setThrust(thrust - 1) },
    ];

    return {
      purpose,
      most,
      hand,
      accept,
      skaters,
      picked,
      marked,
      slot,
      thrust,
      thrusts,
      actions,
      previewOf,
      send,
      toggle,
      setThrust,
      laysSeveral: isLaying && most > 1,
      preview: previewed === undefined ? null : previewOf(previewed),
      buttons: mayDecline && picked.length > 0 ? [accept, decline] : [accept],
      select: (change: Partial<Selected>) => Object.assign(selected, change),
      /** Where one card is all that can be played, a click plays it. */
      click: (card: Held) => (most === 1 ? send([card]) : pick(card)),
      /** The number of the skater whose speed card this would be. */
      laidFor: (card: Held) => (skaters[picked.indexOf(card)]?.place ?? 0) + 1,
    };
  });
}
