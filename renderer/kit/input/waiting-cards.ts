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

/** `head` is the last line of the log that the cards have been squared with. */
export const keptSchema = z.object({ head: z.int(), cards: z.array(earlyCardSchema) });
export type Kept = z.infer<typeof keptSchema>;

/** Why a card that is due is not used until someone says so. */
export type Hold = 'left-over' | 'doubted' | 'taken-back' | 'choice';
export interface Due {
  card: Card;
  hold: Hold | null;
}

/** Such a card may be for another question, so one that is typed does not take its place. */
export const isSuspect = (hold: Hold | null): boolean => hold === 'left-over' || hold === 'doubted';

export interface GameNow {
  revision: number;
  chapter: number;
  asking: OpenQuestion | null;
  lines: Line[];
  /** None unless play has gone forward. */
  fresh: Line[];
  canRedo: boolean;
}

export interface Umpiring {
  answer(asking: number, drawn: Drawn): Promise<boolean>;
  /** Counts cards off the real shoe. */
  setAside(cards: Card[]): Promise<boolean>;
}

/** So many cards are remembered, for undo to bring back. */
const mostKept = 300;

/** The seat that is being asked to turn a real card. */
export function seatTurning(asking: OpenQuestion | null): Seat | null {
  const question = asking?.forPerson ? asking.question : null;
  return question?.type === 'chance' && !question.draw && question.ask.kind === 'card' ? question.seat : null;
}

export type WaitingCards = ReturnType<typeof useWaitingCards>;

/** The cards that were turned before they were asked for. They are no part of the game until they are used. */
export function useWaitingCards(kept: Ref<Kept>, game: () => GameNow, umpiring: Umpiring) {
  let answering = false;
  const waiting = computed(() =>
    kept.value.cards.filter(({ line }) => line === null || line > kept.value.head),
  );
  const of = (seat: Seat | null) => waiting.value.filter((each) => each.seat === seat);
  const isLeftOver = ({ chapter }: EarlyCard) => chapter !== game().chapter;

  const put = (cards: EarlyCard[]) => (kept.value = { ...kept.value, cards: cards.slice(-mostKept) });
  /** An entry is known by its `card`, which is an object of its own. */
  function amend(some: Pick<EarlyCard, 'card'>[], changes: Partial<EarlyCard>): void {
    const isAmong = (each: EarlyCard) => some.some(({ card }) => card === each.card);
    if (some.length > 0)
      put(kept.value.cards.map((each) => (isAmong(each) ? { ...each, ...changes } : each)));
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
    return { card, hold: offer || (ask.kind === 'card' && ask.instead) ? 'choice' : null };
  });

  const doubt = (seat: Seat | null) => amend(of(seat), { doubted: true });
  const lastLine = () => game().lines.at(-1)?.number ?? 0;

  function follow(now: GameNow, before: GameNow): void {
    const { head } = kept.value;
    const wentOn = now.fresh.length > 0;
    // Lines that cannot be redone give their numbers to others.
    const lastStanding = wentOn ? head : now.canRedo ? Infinity : lastLine();
    amend(
      kept.value.cards.filter(({ line }) => line !== null && line > lastStanding),
      { line: null },
    );
    kept.value = { ...kept.value, head: lastLine() };
    // Undo and corrections open questions that were answered before the waiting cards were turned.
    if (!wentOn && due.value?.hold !== 'taken-back') doubt(seatTurning(now.asking));
    // A phone may have entered the very card that waits.
    if (!answering && now.fresh.some(({ typed }) => typed)) doubt(seatTurning(before.asking));
  }
  watch(game, (now, before) => now.revision !== before.revision && follow(now, before), { flush: 'sync' });

  const missed = game().lines.some(({ number, typed }) => typed && number > kept.value.head);
  if (missed || lastLine() < kept.value.head) amend(waiting.value, { doubted: true });
  if (missed) amend(waiting.value, { line: null });
  kept.value = { ...kept.value, head: lastLine() };

  /** They stop waiting at once, so that nothing else can take them while the host is asked. */
  async function spend(some: EarlyCard[], act: () => Promise<boolean>, as: Partial<EarlyCard> = {}) {
    amend(some, { line: kept.value.head });
    const done = await act();
    const line = game().lines.findLast(({ by }) => by === 'person')?.number ?? lastLine();
    amend(some, done ? { ...as, line } : { line: null, doubted: true });
    return done;
  }

  /** Answers the open question. `fromWaiting` says that it is with the card that is due, suit and all. */
  async function answer(asking: number, drawn: Drawn, fromWaiting = false): Promise<boolean> {
    const { asking: open, chapter } = game();
    const seat = seatTurning(open);
    const [next] = of(seat);
    if (!next || !open) return umpiring.answer(asking, drawn);
    const act = () => umpiring.answer(asking, drawn);
    answering = true;
    const done = await ('rank' in drawn && (fromWaiting || !isSuspect(due.value?.hold ?? null))
      ? spend([next], act, { card: { ...drawn }, chapter, doubted: false, answered: open.question.key })
      : act());
    answering = false;
    if (!done) doubt(seat);
    return done;
  }

  return {
    waiting,
    due,
    of,
    isLeftOver,
    doubt,
    answer,
    add: (seat: Seat, card: Card) =>
      put([
        ...kept.value.cards,
        { seat, card: { ...card }, chapter: game().chapter, doubted: false, line: null, answered: null },
      ]),
    setSuits: (early: EarlyCard, suits: Card['suits']) => amend([early], { card: { ...early.card, suits } }),
    /** For a card that was never turned, such as a slip of the finger. */
    forget: ({ card }: EarlyCard) => put(kept.value.cards.filter((each) => each.card !== card)),
    keep: (seat: Seat) => amend(of(seat), { chapter: game().chapter, doubted: false, answered: null }),
    throwAway: (some: EarlyCard[]) =>
      spend(some, () => umpiring.setAside(some.map(({ card }) => card)), { doubted: true }),
  };
}
