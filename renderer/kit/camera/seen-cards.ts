import { computed, shallowRef, watch } from 'vue';
import { type Card, cardName, isWithin } from '../../../engine/cards';
import type { Drawn } from '../../../engine/chance';
import type { OpenQuestion } from '../../../protocol/messages';
import type { Arrival } from '../../../vision/live/tracker';
import { keyOfRank, rankOfKey } from '../input/card-keys';
import type { SeenCards } from '../input/typist';
import { seatTurning } from '../input/waiting-cards';
import { enoughFor, guessesFor } from './guesses';

/** Why the card that is due is not entered until someone says so. */
export type Hold = 'unreadable' | 'unsure' | 'again' | 'typed' | 'left-over' | 'undone' | 'choice';

export interface CameraTable {
  revision: number;
  chapter: number;
  asking: OpenQuestion | null;
  askings: OpenQuestion[];
  /** The cards that were typed in the step that has just been made. Null after an undo or a correction. */
  typed: Card[] | null;
  /** Whether cards come off a pile that all can see. If not, players hold secret hands, and no card is kept for later. */
  isOpenPile: boolean;
  /** Whether a dialog has the umpire's attention. */
  isPaused: boolean;
}

interface Waiting extends Arrival {
  chapter: number;
  /** The question that was open when it was laid. */
  met: number | undefined;
  hold?: Hold;
}

/** For this many milliseconds a typed card is expected in the zone, and a card that was read is expected to be typed. */
export const expected = { inZone: 30_000, typed: 2000 };
const mostTyped = 8;
const mostWaiting = 24;

const isLike = (a: Card, b: Card | null) =>
  a.rank === b?.rank && (isWithin(a.suits, b.suits) || isWithin(b.suits, a.suits));
const mayBe = (card: Card, { sure, guesses }: Arrival) =>
  sure
    ? isLike(card, sure)
    : guesses.length === 0
      ? card.rank === 'joker'
      : guesses.some((guess) => isLike(card, guess));

/** The cards that the camera has seen and the game has not yet taken, kept in step with those that are typed. */
export function useSeenCards(
  table: () => CameraTable,
  refuse: (reason: string) => void,
  clock = () => performance.now(),
) {
  const waiting = shallowRef<Waiting[]>([]);
  /** Cards that were typed before the camera saw them. */
  let typed: { card: Card; at: number }[] = [];
  let lastRead: { card: Card; at: number } | null = null;
  let answering: number | null = null;
  /** After an undo, the next card that is typed stands for one that is in the zone already. */
  let isRetyping = false;

  const question = computed(() => {
    const { asking } = table();
    const asked = seatTurning(asking) === null ? null : asking?.question;
    return asked?.type === 'chance' && asked.ask.kind === 'card' ? { ...asked, ask: asked.ask } : null;
  });

  const due = computed(() => {
    const [next] = waiting.value;
    if (!next || !question.value) return null;
    const { ask, offer } = question.value;
    const card = enoughFor(ask, next);
    const hadChoice = next.met !== table().asking?.number && ((offer && !offer.isFree) || ask.instead);
    const holds: [Hold, unknown][] = [
      [next.hold ?? 'undone', next.hold],
      ['unreadable', next.guesses.length === 0],
      ['left-over', next.chapter !== table().chapter],
      ['again', next.mayBeOld],
      ['unsure', !card],
      ['choice', hadChoice],
    ];
    return { card, hold: holds.find(([, applies]) => applies)?.[0] ?? null, guesses: guessesFor(ask, next) };
  });

  const remove = (gone: Waiting | undefined) =>
    (waiting.value = waiting.value.filter((each) => each !== gone));
  /** A card that was typed is offered only until play goes on. */
  const dropSpare = () => (waiting.value = waiting.value.filter(({ hold }) => hold !== 'typed'));

  function see(arrival: Arrival): void {
    const { chapter, asking, isOpenPile } = table();
    const { id, sure, suits, guesses } = arrival;
    if (arrival.isCorrection) {
      waiting.value = waiting.value.map((each) =>
        each.id === id ? { ...each, sure, suits, guesses } : each,
      );
      return;
    }
    if (!isOpenPile && !arrival.isAlone)
      return refuse('Several cards came into view, so none was read. Lay each card by itself.');
    dropSpare();
    const recent = typed.filter(({ at }) => clock() - at < expected.inZone);
    const twin = recent.findIndex(({ card }) => mayBe(card, arrival));
    // Cards come in order, so those that were typed before this one will not be seen now.
    typed = twin < 0 ? [] : recent.slice(twin + 1);
    if (twin >= 0 && (!question.value || waiting.value.length > 0)) return;
    if (!isOpenPile && !question.value)
      return refuse('No card is being asked for, so that one was not read.');
    if (waiting.value.length >= mostWaiting)
      return refuse(`${mostWaiting} cards are waiting already, so that one was not read.`);
    waiting.value = [
      ...waiting.value,
      { ...arrival, chapter, met: asking?.number, ...(twin >= 0 && { hold: 'typed' }) },
    ];
  }

  /** A typed card stands for the one that was due, or for a waiting card like it, or else for one yet to be seen. */
  function account(card: Card, isForDue: boolean): void {
    const [next] = waiting.value;
    const isInDoubt = next && (!next.sure || next.mayBeOld || !next.hold) && next.chapter === table().chapter;
    const twin = isForDue && isInDoubt ? next : waiting.value.find((each) => mayBe(card, each));
    if (twin) remove(twin);
    else if (!isRetyping) typed = [...typed, { card, at: clock() }].slice(-mostTyped);
    isRetyping = false;
  }

  function follow(now: CameraTable, before: CameraTable): void {
    dropSpare();
    const isOpen = (number: number | null | undefined) => now.askings.some((each) => each.number === number);
    if (!now.typed) {
      waiting.value = waiting.value.map((each) => ({ ...each, hold: 'undone' }));
      [typed, lastRead, isRetyping] = [[], null, true];
    } else if (answering === null || isOpen(answering))
      for (const card of now.typed) account(card, !isOpen(before.asking?.number));
    if (!now.isOpenPile && !question.value) waiting.value = [];
  }
  watch(table, (now, before) => now.revision !== before.revision && follow(now, before), { flush: 'sync' });

  const source: SeenCards = {
    due: () => (due.value?.hold === null && !table().isPaused ? due.value.card : null),

    guessFor(key) {
      const { guesses = [] } = due.value ?? {};
      const rank = rankOfKey(key);
      const guess =
        key === ' ' ? guesses[0] : guesses.find((each) => each.key === (rank ? keyOfRank(rank) : key));
      return guess?.card ?? null;
    },

    echoOf(key, time) {
      const read = lastRead;
      if (!read || read.card.rank !== rankOfKey(key) || time - read.at > expected.typed) return null;
      lastRead = null;
      return `The camera has just read ${cardName(read.card)}. If this is another card, type it again.`;
    },

    async answerWith(drawn: Drawn, isSeen, send) {
      const [before, next] = [waiting.value, waiting.value[0]];
      const wasRead = isSeen && due.value?.hold === null;
      if (isSeen) remove(next);
      else if ('rank' in drawn) {
        dropSpare();
        account(drawn, true);
      }
      const used = before.filter((each) => !waiting.value.includes(each) && each.hold !== 'typed');
      answering = table().asking?.number ?? null;
      if (isSeen) isRetyping = false;
      if (wasRead && 'rank' in drawn) lastRead = { card: drawn, at: clock() };
      const done = await send();
      answering = null;
      if (!done)
        waiting.value = [...used.map((each): Waiting => ({ ...each, hold: 'undone' })), ...waiting.value];
      return done;
    },
  };

  return {
    waiting,
    due,
    see,
    source,
    ignoreNext: () => remove(waiting.value[0]),
    ignoreAll: () => (waiting.value = []),
  };
}
