import { computed, type Ref, watch } from 'vue';
import { z } from 'zod';
import { type Card, cardSchema } from '../../../engine/cards';
import type { Drawn } from '../../../engine/chance';
import type { Seat } from '../../../engine/game';
import type { OpenQuestion, Line } from '../../../protocol/messages';

const earlyCardSchema = z.object({
  seat: z.int(),
  card: cardSchema,
  /** The turn in which it was typed. */
  chapter: z.int(),
  doubted: z.boolean(),
  /** The line of the log that used it or threw it away. It waits again while that line is undone. */
  line: z.int().nullable(),
  /** The key of the question that it has answered. */
  answered: z.string().nullable(),
});
export type EarlyCard = z.infer<typeof earlyCardSchema>;

/** `head` is the last line of the log that the cards have been checked against. */
export const storedCardsSchema = z.object({ head: z.int(), cards: z.array(earlyCardSchema) });
export type StoredCards = z.infer<typeof storedCardsSchema>;

/** Why a card that is due is not used until someone says so. */
export type HoldReason = 'left-over' | 'doubted' | 'taken-back' | 'choice';
export interface Due {
  card: Card;
  hold: HoldReason | null;
}

/** A suspect card may be meant for another question, so a card that is typed does not use it up. */
export const isSuspect = (hold: HoldReason | null): boolean => hold === 'left-over' || hold === 'doubted';

export interface GameNow {
  revision: number;
  chapter: number;
  asking: OpenQuestion | null;
  askings: OpenQuestion[];
  lines: Line[];
  /** The lines that have just arrived. There are none after an undo or a correction. */
  fresh: Line[];
  canRedo: boolean;
}

/** Used cards are remembered too, up to this many, so that undo can bring them back. */
const mostStored = 300;

/** The seat that is being asked to turn a real card. */
export function seatTurning(asking: OpenQuestion | null): Seat | null {
  const question = asking?.forPerson ? asking.question : null;
  return question?.type === 'chance' && !question.draw && question.ask.kind === 'card' ? question.seat : null;
}

export type WaitingCards = ReturnType<typeof useWaitingCards>;

/**
 * The cards that were turned before they were asked for. They are no part of the game until they are used.
 * `discard` tells the game to count cards off the real pile, and says whether it did.
 */
export function useWaitingCards(
  stored: Ref<StoredCards>,
  game: () => GameNow,
  discard: (cards: Card[]) => Promise<boolean>,
) {
  /** The number of the question that this screen is answering. */
  let answering: number | null = null;
  const waiting = computed(() =>
    stored.value.cards.filter(({ line }) => line === null || line > stored.value.head),
  );
  const of = (seat: Seat | null) => waiting.value.filter((each) => each.seat === seat);
  const isLeftOver = ({ chapter }: EarlyCard) => chapter !== game().chapter;

  const put = (cards: EarlyCard[]) => (stored.value = { ...stored.value, cards: cards.slice(-mostStored) });
  /** Entries are replaced when they change, so they are matched by the identity of their `card`. */
  function amend(some: Pick<EarlyCard, 'card'>[], changes: Partial<EarlyCard>): void {
    const isAmong = (each: EarlyCard) => some.some(({ card }) => card === each.card);
    if (some.length > 0)
      put(stored.value.cards.map((each) => (isAmong(each) ? { ...each, ...changes } : each)));
  }

  const due = computed((): Due | null => {
    const { asking } = game();
    const [next] = of(seatTurning(asking));
    if (!next || asking?.question.type !== 'chance') return null;
    const { card, doubted, answered } = next;
    const { key, ask, offer } = asking.question;
    if (isLeftOver(next)) return { card, hold: 'left-over' };
    if (answered !== null) return { card, hold: answered === key ? 'taken-back' : 'doubted' };
    if (doubted) return { card, hold: 'doubted' };
    const hasChoice = (offer && !offer.isFree) || (ask.kind === 'card' && ask.instead);
    return { card, hold: hasChoice ? 'choice' : null };
  });

  /** Keeps a seat's cards from being used until someone confirms them. */
  const doubt = (seat = seatTurning(game().asking)) => amend(of(seat), { doubted: true });
  const lastLine = () => game().lines.at(-1)?.number ?? 0;

  function follow(now: GameNow, before: GameNow): void {
    const { head } = stored.value;
    const wentOn = now.fresh.length > 0;
    // Undone lines that cannot be redone will have their numbers reused, so cards must stop pointing at them.
    const lastStanding = wentOn ? head : now.canRedo ? Infinity : lastLine();
    amend(
      stored.value.cards.filter(({ line }) => line !== null && line > lastStanding),
      { line: null },
    );
    stored.value = { ...stored.value, head: lastLine() };
    // Undo and corrections open questions that were answered before the waiting cards were turned.
    if (!wentOn && due.value?.hold !== 'taken-back') doubt();
    // A phone may have entered the very card that waits.
    if (!now.fresh.some(({ typed }) => typed)) return;
    for (const was of before.askings)
      if (was.number !== answering && !now.askings.some(({ number }) => number === was.number))
        doubt(seatTurning(was));
  }
  watch(game, (now, before) => now.revision !== before.revision && follow(now, before), { flush: 'sync' });

  // The game may have been played on, or undone, while this page was closed.
  const missed = game().lines.some(({ number, typed }) => typed && number > stored.value.head);
  if (missed || lastLine() < stored.value.head) amend(waiting.value, { doubted: true });
  if (missed) amend(waiting.value, { line: null });
  stored.value = { ...stored.value, head: lastLine() };

  /** The cards stop waiting at once, so that nothing else can take them while the host is asked. */
  async function spend(some: EarlyCard[], act: () => Promise<boolean>, as: Partial<EarlyCard> = {}) {
    amend(some, { line: stored.value.head });
    const done = await act();
    const line = game().lines.findLast(({ by }) => by === 'person')?.number ?? lastLine();
    amend(some, done ? { ...as, line } : { line: null, doubted: true });
    return done;
  }

  /** Sends an answer to the open question. A typed card uses up the waiting card that was due, unless that is suspect. */
  async function answerWith(
    drawn: Drawn,
    fromWaiting: boolean,
    send: () => Promise<boolean>,
  ): Promise<boolean> {
    const { asking: open, chapter } = game();
    const seat = seatTurning(open);
    const [next] = of(seat);
    if (!next || !open) return send();
    answering = open.number;
    const done = await ('rank' in drawn && (fromWaiting || !isSuspect(due.value?.hold ?? null))
      ? spend([next], send, { card: { ...drawn }, chapter, doubted: false, answered: open.question.key })
      : send());
    answering = null;
    if (!done) doubt(seat);
    return done;
  }

  return {
    waiting,
    due,
    of,
    isLeftOver,
    doubt,
    answerWith,
    add: (seat: Seat, card: Card) =>
      put([
        ...stored.value.cards,
        { seat, card: { ...card }, chapter: game().chapter, doubted: false, line: null, answered: null },
      ]),
    setSuits: (early: EarlyCard, suits: Card['suits']) => amend([early], { card: { ...early.card, suits } }),
    /** For a card that was never turned, such as a slip of the finger. */
    forget: ({ card }: EarlyCard) => put(stored.value.cards.filter((each) => each.card !== card)),
    keep: (seat: Seat) => amend(of(seat), { chapter: game().chapter, doubted: false, answered: null }),
    throwAway: (some: EarlyCard[]) =>
      spend(some, () => discard(some.map(({ card }) => card)), { doubted: true }),
  };
}
