import { computed, shallowRef, watch } from 'vue';
import type { Card } from '../../../engine/cards';
import { listed } from '../../../engine/words';
import { useNotice } from '../connection/notice';
import { useActions, useOpenGame } from '../game/open-game';
import { type EarlyTable, useEarlyTyping } from './early-typing';
import { type Kept, keptSchema, useWaitingCards } from './waiting-cards';

export type EarlyCards = ReturnType<typeof useEarlyCards>;

/** They belong to this window: a second Console must not use the same cards again. */
function useKept(name: string) {
  const kept = shallowRef<Kept>({ head: 0, cards: [] });
  try {
    kept.value = keptSchema.parse(JSON.parse(sessionStorage.getItem(name) ?? ''));
  } catch {
    // Nothing was kept that can be read.
  }
  watch(kept, (now, before) => {
    if (now.cards.length + before.cards.length > 0) sessionStorage.setItem(name, JSON.stringify(now));
  });
  return kept;
}

/** Cards typed ahead of their questions, for a game in which seats turn real cards off a shared pile. */
export function useEarlyCards(
  facts: () => Pick<EarlyTable, 'seats' | 'chapter' | 'jokers'>,
  setAside: (cards: Card[]) => Promise<boolean>,
) {
  const play = useOpenGame();
  const notice = useNotice();
  const { answer } = useActions();
  const table = computed((): EarlyTable => ({ ...play.value, ...facts() }));
  const kept = useKept(`early-cards/${play.value.game.id}`);
  const cards = useWaitingCards(kept, () => table.value, { answer, setAside });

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

  return { table, cards, ...useEarlyTyping(cards, () => table.value, notice) };
}
