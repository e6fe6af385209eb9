import { computed, shallowRef, watch } from 'vue';
import { anySuit, cardName } from '../../../engine/cards';
import type { Seat } from '../../../engine/game';
import { rankOfKey, suitKeys } from './card-keys';
import { tenWindow } from './trailing-keys';
import { type EarlyCard, type GameNow, seatTurning, type WaitingCards } from './waiting-cards';

export interface EarlySeat {
  name: string;
  colour: string;
  /** Whether it is in play with real cards, and so can turn one early. */
  turns: boolean;
}

export interface EarlyTable extends GameNow {
  seats: EarlySeat[];
  jokers: boolean;
}

/** Once the picked seat is asked for a card, the keys return to the open question after this many idle milliseconds. */
export const idleTime = 2000;

export type EarlyKeys = ReturnType<typeof useEarlyKeys>;

/** Sends the keys to one seat's waiting cards, and back to the open question. */
export function useEarlyKeys(
  cards: WaitingCards,
  table: () => EarlyTable,
  notice: Record<'say' | 'refuse', (text: string) => void>,
) {
  /** The seat that the keys go to. Tab goes round the seats once, ending at `from`, which was being asked at the first Tab. */
  const picking = shallowRef<{ seat: Seat; from: Seat } | null>(null);
  const picked = computed(() => picking.value?.seat ?? null);
  /** How many cards have been typed since the seat was picked, and when a 1 was the last key. */
  let typed = { cards: 0, oneAt: -Infinity };
  let timer: ReturnType<typeof setTimeout> | undefined;

  const seatAsked = () => table().asking?.question.seat ?? -1;
  /** Whether a seat has a pile of waiting cards, even an empty one. */
  const hasPile = (seat: Seat) =>
    table().asking !== null && (table().seats[seat]?.turns === true || cards.of(seat).length > 0);
  /** A card that is being asked for is not early. */
  const canPick = (seat: Seat) =>
    hasPile(seat) && (seat !== seatTurning(table().asking) || cards.of(seat).length > 0);

  function pick(seat: Seat | null, from = seatAsked()): true {
    clearTimeout(timer);
    timer = undefined;
    typed = { cards: 0, oneAt: -Infinity };
    picking.value = seat === null ? null : { seat, from };
    return true;
  }

  function roundFrom(from: Seat): Seat[] {
    const all = [...table().seats.keys()];
    return [...all.slice(from + 1), ...all.slice(0, from + 1)].filter(
      (seat) => canPick(seat) || seat === picked.value,
    );
  }

  function tab(by: number): true {
    const { seat = -1, from = seatAsked() } = picking.value ?? {};
    const round = roundFrom(from);
    return pick(round[round.indexOf(seat) + by] ?? null, from);
  }

  function goBackSoon(): void {
    clearTimeout(timer);
    timer = setTimeout(() => pick(null), idleTime);
  }
  watch(
    () => seatTurning(table().asking),
    (seat) => (seat !== null && seat === picked.value ? goBackSoon() : void clearTimeout(timer)),
  );
  watch(
    () => picked.value !== null && !hasPile(picked.value),
    (gone) => gone && pick(null),
  );

  async function throwAway(some: EarlyCard[]): Promise<boolean> {
    const done = await cards.throwAway(some);
    const names = some.map(({ card }) => cardName(card)).join(', ');
    if (done) notice.say(`Thrown away, and counted off the shoe: ${names}. Ctrl+Z undoes that.`);
    return done;
  }

  function refuse(reason: string): true {
    notice.refuse(reason);
    return true;
  }

  function typeCard(seat: Seat, key: string): true {
    const { seats, jokers } = table();
    const [rank, suits, last] = [rankOfKey(key), suitKeys[key]?.suits, cards.of(seat).at(-1)];
    if (suits && last) {
      if (last.card.rank !== 'joker') cards.setSuits(last, suits);
      return true;
    }
    if (!rank) return refuse(`The keys are going to ${seats[seat]?.name}. Type a rank, or Esc to go back.`);
    if (rank === 'joker' && !jokers) return refuse('This game has no jokers. Turn another card.');
    if (!seats[seat]?.turns) return refuse(`${seats[seat]?.name} is not playing with real cards.`);
    cards.add(seat, { rank, suits: anySuit });
    typed.cards += 1;
    return true;
  }

  /** Gives false for a key that it leaves to the open question. */
  function key(pressed: string, time: number): boolean | Promise<boolean> {
    if (pressed === 'Tab' || pressed === 'Shift+Tab') return tab(pressed === 'Tab' ? 1 : -1);
    const seat = picked.value ?? (pressed === 'Delete' ? seatTurning(table().asking) : null);
    if (seat === null) return false;
    const own = cards.of(seat);
    const last = own.at(-1);
    const endsTen = pressed === '0' && time - typed.oneAt < tenWindow;
    typed.oneAt = pressed === '1' ? time : -Infinity;
    if (timer !== undefined && seat === seatTurning(table().asking)) goBackSoon();
    if (pressed === 'Escape' || pressed === 'Enter') return pick(null);
    if (pressed === 'Redo' || (pressed === 'Undo' && typed.cards === 0)) return !pick(null);
    if (!['Backspace', 'Undo', 'Delete', ' '].includes(pressed)) return endsTen || typeCard(seat, pressed);
    if (!last) return refuse(`No card is waiting for ${table().seats[seat]?.name}.`);
    if (pressed === 'Delete') return pick(null) && throwAway(own);
    if (pressed === ' ') {
      cards.keep(seat);
      return pick(null);
    }
    cards.forget(last);
    typed.cards = Math.max(0, typed.cards - 1);
    return true;
  }

  return {
    cards,
    picked,
    hasPile,
    canPick,
    pick,
    key,
    throwAway,
    /** Tab picks a seat if there is one to pick. Until one is picked, Shift+Tab is left to reach the buttons. */
    takesTab: (pressed: string) =>
      picked.value === null ? pressed === 'Tab' && roundFrom(-1).length > 0 : /^(Shift\+)?Tab$/.test(pressed),
    /** Nothing is taken from a seat that is being typed for: its last card may have a suit to come. */
    due: () =>
      picked.value !== null && picked.value === seatTurning(table().asking) ? null : cards.due.value,
  };
}
