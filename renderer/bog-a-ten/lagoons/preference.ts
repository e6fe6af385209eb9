import { computed, shallowRef, watch } from 'vue';
import { z } from 'zod';
import { designedLagoons } from '../../../rules/bog-a-ten/lagoons/designed';
import { generateLagoon } from '../../../rules/bog-a-ten/lagoons/generator';
import { standardChart } from '../../../rules/bog-a-ten/setup';
import type { LagoonChoice } from '../setup/choices';
import type { LagoonShelf } from './collection';
import { recall, remember } from './memory';

const preferenceSchema = z.discriminatedUnion('from', [
  z.object({ from: z.literal('designed'), id: z.string() }),
  z.object({ from: z.literal('shelf'), id: z.string() }),
  z.object({ from: z.literal('seed'), seed: z.string().max(40), size: z.enum(['table', 'a3', 'small']) }),
]);

/** The lagoon that the club last chose. */
export type Preference = z.infer<typeof preferenceSchema>;

export const usual: Preference = { from: 'designed', id: 'lost-lagoon' };

/** The choice follows the shelf. While the preferred lagoon is deleted or unplayable, the usual one stands in. */
export function usePreference(shelf: LagoonShelf) {
  const preference = shallowRef(recall('lagoon', preferenceSchema) ?? usual);
  watch(preference, (now) => remember('lagoon', now));

  const own = computed(() => {
    const wanted = preference.value;
    return wanted.from === 'shelf' ? shelf.lagoons.value.find(({ id }) => id === wanted.id) : undefined;
  });

  const found = computed((): LagoonChoice | undefined => {
    const wanted = preference.value;
    if (wanted.from === 'seed') return { chart: generateLagoon(wanted.seed, wanted.size) };
    if (wanted.from === 'shelf')
      return own.value?.drawing && !own.value.fault
        ? { chart: own.value.drawing.chart, shelved: wanted.id }
        : undefined;
    const chart = designedLagoons.find(({ id }) => id === wanted.id)?.chart;
    return chart && { chart };
  });

  return {
    preference,
    inForce: computed(() => (found.value ? preference.value : usual)),
    choice: computed(() => found.value ?? { chart: standardChart }),
    /** The preferred lagoon, if it is there but cannot be played on. */
    passedOver: computed(() => (own.value?.fault ? own.value : null)),
  };
}
