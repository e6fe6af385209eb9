import { computed, type Ref, shallowRef, watch } from 'vue';
import type { z } from 'zod';
import { useHost } from './host';

/** What an earlier release left in this browser: as JSON, or as a bare word. */
function leftInBrowser(name: string): unknown {
  try {
    return (
      localStorage.getItem(`turncard.${name}`) ?? JSON.parse(localStorage.getItem(`turncard-${name}`) ?? '')
    );
  } catch {
    return undefined;
  }
}

/** A choice that the host keeps for next time, whichever browser or port that is on. */
export function useRemembered<T>(name: string, schema: z.ZodType<T>, usual: T): Ref<T> {
  const host = useHost();
  const keep = (value: T) => host.prefer({ remembered: { [name]: value } });
  // Held as JSON text, so that a change to another preference does not trigger this one's watchers.
  const kept = computed(() => JSON.stringify(host.preferences.remembered[name] ?? null));
  const chosenHere = shallowRef<T>();

  watch(
    () => host.link.is,
    (link) => {
      const unsent = chosenHere.value ?? schema.safeParse(leftInBrowser(name)).data;
      if (link === 'up' && unsent !== undefined && kept.value === 'null') void keep(unsent);
    },
    { immediate: true },
  );

  return computed({
    get: () => chosenHere.value ?? schema.safeParse(JSON.parse(kept.value)).data ?? usual,
    set(value) {
      chosenHere.value = value;
      void keep(value);
    },
  });
}
