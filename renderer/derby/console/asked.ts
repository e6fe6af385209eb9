import { computed, type ComputedRef } from 'vue';
import type { Asking } from '../../../protocol/messages';
import type { Derby } from '../../../rules/derby';
import { useActions, useOpenGame } from '../../app/open-game';

/** A question, and where its answer goes. A choice that is half made is kept while `matter` stays the same. */
export interface Asked {
  asking: ComputedRef<Asking<Derby> | null>;
  matter: ComputedRef<string | number | undefined>;
  answer: (asking: number, answer: unknown) => Promise<boolean>;
}

/** The question that is open now. */
export function useAsked(): Asked {
  const play = useOpenGame<Derby>();
  const asking = computed(() => play.value.asking);
  return { asking, matter: computed(() => asking.value?.number), answer: useActions().answer };
}
