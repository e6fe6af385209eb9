import { computed, shallowRef, watch } from 'vue';
import type { Card } from '../../../engine/cards';
import { listed } from '../../../engine/words';
import { useNotice } from '../connection/notice';
import { useOpenGame } from '../game/open-game';
import { type EarlyTable, useEarlyKeys } from './early-keys';
import { type StoredCards, storedCardsSchema, useWaitingCards } from './waiting-cards';

export type EarlyCards = ReturnType<typeof useEarlyCards>;

/** The waiting cards are stored for this window alone: a second Console must not use the same cards again. */
function useStoredCards(name: string) {
  const stored = shallowRef<StoredCards>({ head: 0, cards: [] });
  try {
    stored.value = storedCardsSchema.parse(JSON.parse(sessionStorage.getItem(name) ?? ''));
  } catch {
    // Nothing was stored that can be read.
  }
  watch(stored, (now, before) => {
    if (now.cards.length + before.cards.length > 0) sessionStorage.setItem(name, JSON.stringify(now));
  });
  return stored;
}

/** Cards typed ahead of their questions, for a game in which seats turn real cards off a shared pile. */
export function useEarlyCards(
  facts: () => Pick<EarlyTable, 'seats' | 'chapter' | 'jokers'>,
  discard: (cards: Card[]) => Promise<boolean>,
) {
  const play = useOpenGame();
  const notice = useNotice();
  const table = computed((): EarlyTable => ({ ...play.value, ...facts() }));
  const stored = useStoredCards(`early-cards/${play.value.game.id}`);
  const cards = useWaitingCards(stored, () => table.value, discard);

  watch(
    () => table.value.chapter,
    (now, before) => {
      const names = table.value.seats.flatMap(({ name }, seat) =>
        cards.of(seat).some(cards.isLeftOver) ? name : [],
      );
      if (now > before && names.length > 0)
        notice.say(`Cards are left over for ${listed(names)}. Keep them, or throw them away.`);
    },
  );

  return { table, ...useEarlyKeys(cards, () => table.value, notice) };
}
