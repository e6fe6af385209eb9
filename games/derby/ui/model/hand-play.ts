import { computed, type Ref, ref, shallowRef, watch } from 'vue';
import type { Derby } from '../../rules';
import { cardLimits } from '../../rules/activation/block';
import { moverOf } from '../../rules/bout';
import { cardOf, type Held, valueOfHeld } from '../../rules/cards/cards';
import { mostChanged, withoutSpeedCard } from '../../rules/cards/chores';
import { deckOf, isReal } from '../../rules/cards/deck';
import { thrustChoices } from '../../rules/activation/opening';
import { useOpenGame } from '../../../../renderer/kit/game/open-game';
import { rankOfKey } from '../../../../renderer/kit/input/card-keys';
import { boutOf } from './telling';
import { type Asked, useAsked } from './asked';
import { previewCard, previewPlay } from './preview';

export type HandPlay = ReturnType<typeof useHandPlay>;

export const inOrder = (hand: Held[]): Held[] =>
  hand.toSorted((a, b) => valueOfHeld(a) - valueOfHeld(b) || a - b);

/** Choosing from a dealt hand. The choice starts as the proposal. `openTo` is the seat whose cards may be shown. */
export function useHandPlay(openTo: Readonly<Ref<number | null>>, asked: Asked = useAsked()) {
  const play = useOpenGame<Derby>();
  const changed = shallowRef<Held[] | null>(null);
  const thrustChanged = ref<number | null>(null);
  /** The card under the pointer or the arrow keys. */
  const marked = ref<Held | null>(null);
  /** When several speed cards are laid: the skater who gets the next card picked. */
  const slot = ref(0);

  const choice = computed(() => {
    const [asking, { view }] = [asked.asking.value, play.value];
    const question = asking?.forPerson && asking.question.seat === openTo.value ? asking.question : null;
    if (!asking || question?.type !== 'choice' || question.seat === null || !view.jam) return null;
    if (isReal(view, question.seat)) return null;
    const common = {
      number: asking.number,
      hand: inOrder(deckOf(view, question.seat).hand),
      skaters: withoutSpeedCard(view, question.seat),
    };
    const bout = boutOf(play.value);
    switch (question.for) {
      case 'play': {
        const { card, thrust } = question.proposal ?? { card: 'deck', thrust: 1 };
        return { ...common, for: question.for, most: 1, proposal: card === 'deck' ? [] : [card], thrust };
      }
      case 'lay':
      case 'strategist':
      case 'recover':
      case 'block':
      case 'guard': {
        const limits = {
          lay: () => common.skaters.length,
          strategist: () => mostChanged,
          recover: () => 1,
          block: () => cardLimits(bout).cards,
          guard: () => cardLimits(bout).guards,
        };
        return {
          ...common,
          for: question.for,
          most: limits[question.for](),
          proposal: question.proposal?.cards ?? [],
          thrust: 0,
        };
      }
      default:
        return null;
    }
  });

  const picked = computed(() => changed.value ?? choice.value?.proposal ?? []);
  const thrust = computed(() => thrustChanged.value ?? choice.value?.thrust ?? 0);
  const thrusts = computed(() =>
    choice.value?.for === 'play' && play.value.view.activation?.stage === 'speed'
      ? thrustChoices(boutOf(play.value), moverOf(play.value.view))
      : [],
  );
  const mayDecline = computed(() => choice.value !== null && !['play', 'lay'].includes(choice.value.for));

  function reset(): true {
    changed.value = thrustChanged.value = marked.value = null;
    slot.value = 0;
    return true;
  }
  watch(asked.matter, reset, { flush: 'sync' });

  async function send(cards: Held[]): Promise<boolean> {
    if (!choice.value) return false;
    changed.value = cards;
    return asked.answer(
      choice.value.number,
      choice.value.for === 'play' ? { thrust: thrust.value, card: cards[0] ?? 'deck' } : { cards },
    );
  }

  /** Chooses a card, or puts it back. Speed cards go one to a skater, so two of them change places. */
  function toggle(card: Held): void {
    const most = choice.value?.most ?? 0;
    const now = picked.value;
    if (choice.value?.for === 'lay')
      changed.value = now.map((each, i) =>
        i === slot.value ? card : each === card ? (now[slot.value] ?? each) : each,
      );
    else
      changed.value =
        now.includes(card) && most > 1 ? now.filter((each) => each !== card) : [...now, card].slice(-most);
  }

  /** Between a strategy card from the deck and one from the hand. */
  const toggleDeck = () => (changed.value = picked.value.length > 0 ? [] : null);

  /** The first card picked takes the place of the whole proposal, except among speed cards. */
  function pick(card: Held): true {
    const lays = choice.value?.for === 'lay';
    marked.value = card;
    if (!lays) changed.value ??= [];
    toggle(card);
    if (lays) slot.value = (slot.value + 1) % picked.value.length;
    return true;
  }

  /** Where one card is all that can be played, a click plays it. */
  const click = (card: Held) => (choice.value?.most === 1 ? void send([card]) : pick(card));

  function setThrust(to: number): true {
    if (thrusts.value.includes(to)) thrustChanged.value = to;
    return true;
  }

  function key(pressed: string): boolean | Promise<boolean> {
    const { hand = [], most = 1 } = choice.value ?? {};
    const from = hand.indexOf(marked.value ?? picked.value[0] ?? -1);
    const along = { ArrowLeft: -1, ArrowRight: 1 }[pressed];
    if (along) {
      const card = hand.at(from < 0 && along < 0 ? -1 : (from + along) % hand.length) ?? null;
      marked.value = card;
      return card !== null && (most > 1 || pick(card));
    }
    // The same rank again goes on to the next card of that rank.
    const ofRank = hand.filter((card) => cardOf(card).rank === rankOfKey(pressed));
    const card =
      pressed === ' ' ? marked.value : ofRank[(ofRank.indexOf(marked.value ?? -1) + 1) % ofRank.length];
    if (card !== undefined && card !== null) return pick(card);
    if (pressed === 'Enter') return send(picked.value);
    if (pressed === 'Escape') return reset();
    if (choice.value?.for !== 'play') return pressed === 'N' && mayDecline.value && send([]);
    return pressed === '/'
      ? send([])
      : '+-='.includes(pressed) && setThrust(thrust.value + (pressed === '-' ? -1 : 1));
  }

  function previewOf(card: Held | undefined) {
    if (!choice.value || card === undefined) return null;
    const bout = boutOf(play.value);
    return choice.value.for === 'play'
      ? previewPlay(bout, card, thrust.value)
      : previewCard(bout, choice.value.for, card, choice.value.skaters[slot.value]);
  }

  const preview = computed(() =>
    marked.value === null && picked.value.length > 1 && choice.value?.for !== 'lay'
      ? null
      : previewOf(marked.value ?? picked.value[choice.value?.for === 'lay' ? slot.value : 0]),
  );

  return {
    ...{ choice, picked, marked, slot, thrust, thrusts, mayDecline, preview },
    ...{ previewOf, send, click, toggle, toggleDeck, setThrust, key },
  };
}
