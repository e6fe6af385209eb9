import { computed, type ComputedRef } from 'vue';
import type { OpenQuestion } from '../../../../protocol/messages';
import type { Derby } from '../../rules';
import { useActions, useOpenGame } from '../../../../renderer/kit/game/open-game';

/** A question, and where its answer goes. A choice that is half made is kept while `matter` stays the same. */
export interface Asked {
  asking: ComputedRef<OpenQuestion<Derby> | null>;
  matter: ComputedRef<string | number | undefined>;
  answer: (asking: number, answer: unknown) => Promise<boolean>;
}

/** The question that is open now. */
export function useAsked(): Asked {
  const play = useOpenGame<Derby>();
  const asking = computed(() => play.value.asking);
  return { asking, matter: computed(() => asking.value?.number), answer: useActions().answer };
}
