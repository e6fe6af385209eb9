import { computed, shallowRef, watch } from 'vue';
import type { Card } from '../../../engine/cards';
import type { Seat } from '../../../engine/game';
import type { OpenQuestion } from '../../../protocol/messages';
import type { Arrival } from '../../../vision/live/tracker';
import { keyOfRank, rankOfKey } from '../input/card-keys';
import type { SeenCards } from '../input/typist';
import { seatTurning } from '../input/waiting-cards';
import { EnteredCards, mayBe, type TypedCard } from './entered-cards';
import { UndoneCards } from './undone-cards';
import { enoughFor, guessesFor } from './guesses';

/** Why the card that is due is not entered until someone says so. */
export type Hold = 'unreadable' | 'unsure' | 'again' | 'typed' | 'phone' | 'left-over' | 'astray' | 'choice';

export interface CameraTable {
  revision: number;
  chapter: number;
  asking: OpenQuestion | null;
  askings: OpenQuestion[];
  onPhones: Seat[];
  /** The number of the log's last line. */
  head: number;
  /** The typed cards in the lines that have just come. Null after an undo or a correction. */
  typed: { card: Card; line: number }[] | null;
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
  isBeforeUndo?: true;
}

const mostWaiting = 24;

/** The cards that the camera has seen and the game has not yet taken, kept in step with those that are typed. */
export function useSeenCards(
  table: () => CameraTable,
  refuse: (reason: string) => void,
  clock = () => performance.now(),
) {
  const waiting = shallowRef<Waiting[]>([]);
  const entered = new EnteredCards(clock);
  let answering: number | null = null;
  const undone = new UndoneCards();
  /** The Console's card that is on its way to the host, if the camera has not seen it. */
  let ahead: TypedCard | undefined;

  const question = computed(() => {
    const { asking } = table();
    const asked = seatTurning(asking) === null ? null : asking?.question;
    return asked?.type === 'chance' && asked.ask.kind === 'card' ? { ...asked, ask: asked.ask } : null;
  });

  const due = computed(() => {
    const [next] = waiting.value;
    if (!next || !question.value) return null;
    const { ask, offer, seat } = question.value;
    const card = enoughFor(ask, next);
    const isEarly = next.met !== table().asking?.number;
    const holds: [Hold, unknown][] = [
      ['unreadable', next.guesses.length === 0 && next.hold !== 'typed'],
      [next.hold ?? 'astray', next.hold],
      ['left-over', next.chapter !== table().chapter],
      ['again', next.mayBeOld],
      // A list that Enter ends may be over, and this the other player's card.
      ['astray', ask.instead?.key === 'Enter' || (isEarly && table().onPhones.includes(seat ?? -1))],
      ['unsure', !card],
      ['choice', isEarly && ((offer && !offer.isFree) || ask.instead)],
    ];
    return { card, hold: holds.find(([, applies]) => applies)?.[0] ?? null, guesses: guessesFor(ask, next) };
  });

  const keep = (test: (each: Waiting) => boolean) => (waiting.value = waiting.value.filter(test));
  const remove = (gone: Waiting | undefined) => keep((each) => each !== gone);
  const amend = (test: (each: Waiting) => boolean, changes: Partial<Waiting>) =>
    (waiting.value = waiting.value.map((each) => (test(each) ? { ...each, ...changes } : each)));
  /** A card that was typed is offered only until play goes on. */
  const dropSpare = () => keep(({ hold }) => hold !== 'typed');

  function see(arrival: Arrival): void {
    const { chapter, asking, isOpenPile } = table();
    const { id, sure, suits, guesses } = arrival;
    if (arrival.isCorrection) return void amend((each) => each.id === id, { sure, suits, guesses });
    if (!isOpenPile && !arrival.isAlone)
      return refuse('Several cards came into view, so none was read. Lay each card by itself.');
    dropSpare();
    const typist = entered.whoTyped(arrival);
    if (typist === 'console' && (!question.value || waiting.value.length > 0)) return;
    if (!isOpenPile && !question.value)
      return refuse('No card is being asked for, so that one was not read.');
    if (waiting.value.length >= mostWaiting)
      return refuse(`${mostWaiting} cards are waiting already, so that one was not read.`);
    // A phone's player may turn her cards elsewhere, so one like hers is asked about and not dropped.
    const hold = typist && (typist === 'console' ? 'typed' : 'phone');
    waiting.value = [...waiting.value, { ...arrival, chapter, met: asking?.number, hold }];
  }

  /** A card that was waiting already when another was undone was laid after that one, and is not the same. */
  const mayFillPlace = ({ isBeforeUndo }: Waiting) => !(isBeforeUndo && undone.next);

  /** A typed card stands for the one that was in doubt, or for a waiting card like it, or else for one yet to be seen. */
  function account(card: Card, by: 'console' | 'phone', isForDue: boolean): TypedCard | undefined {
    dropSpare();
    const candidates = waiting.value.filter(mayFillPlace);
    const [next] = candidates;
    const isInDoubt = isForDue && next && (!next.sure || next.mayBeOld) && next.chapter === table().chapter;
    const twin = isInDoubt ? next : candidates.find((each) => mayBe(card, each));
    if (!twin) return (undone.next?.isYetToBeSeen ?? true) ? entered.noteTyped(card, by) : undefined;
    if (by === 'console' || (isForDue && twin === next)) remove(twin);
    else amend((each) => each === twin, { hold: 'phone' });
    return undefined;
  }

  function follow(now: CameraTable, before: CameraTable): void {
    dropSpare();
    const isOpen = (number: number | null | undefined) => now.askings.some((each) => each.number === number);
    const isOurs = answering !== null && !isOpen(answering);
    const cards = now.typed?.filter(({ line }) => line > before.head);
    if (!cards) {
      amend(() => true, { hold: 'astray', isBeforeUndo: true });
      entered.forget();
      if (now.head < before.head) undone.undoTo(now.head);
      else undone.redoTo(now.head);
    } else if (cards.length === 0 && seatTurning(before.asking) !== null && !isOpen(before.asking?.number))
      undone.answered();
    for (const { card, line } of cards ?? [])
      undone.answered({
        line,
        ahead: isOurs ? ahead : account(card, 'phone', !isOpen(before.asking?.number)),
      });
    if (!now.isOpenPile && !question.value) waiting.value = [];
  }
  watch(table, (now, before) => now.revision !== before.revision && follow(now, before), { flush: 'sync' });

  const source: SeenCards = {
    due: () => (due.value?.hold === null && !table().isPaused ? due.value.card : null),

    guessFor(key) {
      const { guesses = [] } = due.value ?? {};
      if (key === ' ') return guesses[0]?.card ?? null;
      const rank = rankOfKey(key);
      return (
        (waiting.value.slice(0, 1).every(mayFillPlace) &&
          guesses.find((each) => each.key === (rank ? keyOfRank(rank) : key))?.card) ||
        null
      );
    },

    echoOf: (key, time) => entered.echoOf(key, time),

    async answerWith(drawn, from, send) {
      const before = waiting.value;
      if (from === 'seen' && due.value?.hold === null && 'rank' in drawn) entered.noteRead(drawn);
      ahead = undefined;
      if (from === 'seen') remove(before[0]);
      else if ('rank' in drawn) ahead = account(drawn, 'console', from === 'typed');
      const used = before.filter((each) => !waiting.value.includes(each) && each.hold !== 'typed');
      answering = table().asking?.number ?? null;
      const done = await send();
      answering = null;
      if (done) return true;
      waiting.value = [...used.map((each): Waiting => ({ ...each, hold: 'astray' })), ...waiting.value];
      return false;
    },
  };

  return {
    waiting,
    due,
    see,
    source,
    ignoreNext: () => remove(waiting.value[0]),
    ignoreAll: () => keep(() => false),
  };
}
