import { computed, shallowRef } from 'vue';
import { z } from 'zod';
import { same } from '../../../../engine/json';
import { designedAs, designedLagoons } from '../../rules/lagoons/designed';
import { generateLagoon } from '../../rules/lagoons/generator';
import { standardChart } from '../../rules/setup';
import { useRemembered } from '../../../../renderer/kit/connection/remembered';
import type { LagoonChoice } from '../setup/choices';
import type { LagoonShelf } from './collection';

const preferenceSchema = z.discriminatedUnion('from', [
  z.object({ from: z.literal('designed'), id: z.string() }),
  z.object({ from: z.literal('shelf'), id: z.string() }),
  z.object({ from: z.literal('seed'), seed: z.string().max(40), size: z.enum(['table', 'a3', 'small']) }),
]);

/** The lagoon that is wanted. Only a season has a `last-game`. */
export type Preference = z.infer<typeof preferenceSchema> | { from: 'last-game' };

const usual: Preference = { from: 'designed', id: 'lost-lagoon' };

/**
 * A season starts from the lagoon of its `last` game, and any other game from the one that the club last chose. The
 * choice follows the shelf. While it is deleted or unplayable, the last game's own copy or the usual lagoon stands in.
 */
export function usePreference(shelf: LagoonShelf, last?: LagoonChoice) {
  const designed = designedAs(last?.chart);
  const asLast: Preference = designed ? { from: 'designed', id: designed.id } : { from: 'last-game' };
  const fallback = last ? asLast : usual;
  const preference = last
    ? shallowRef<Preference>(last.shelved ? { from: 'shelf', id: last.shelved } : asLast)
    : useRemembered<Preference>('lagoon', preferenceSchema, usual);

  const own = computed(() => {
    const wanted = preference.value;
    return wanted.from === 'shelf' ? shelf.lagoons.value.find(({ id }) => id === wanted.id) : undefined;
  });

  function find(wanted: Preference): LagoonChoice | undefined {
    if (wanted.from === 'last-game') return last && { chart: last.chart, game: last.game };
    if (wanted.from === 'seed') return { chart: generateLagoon(wanted.seed, wanted.size) };
    if (wanted.from === 'shelf')
      return own.value?.drawing && !own.value.fault
        ? { chart: own.value.drawing.chart, shelved: wanted.id }
        : undefined;
    const chart = designedLagoons.find(({ id }) => id === wanted.id)?.chart;
    return chart && { chart };
  }
  const found = computed(() => find(preference.value));

  const origin = computed(() => shelf.lagoons.value.find(({ id }) => id === last?.shelved)?.drawing?.chart);
  const isEdited = computed(() => origin.value !== undefined && !same(origin.value, last?.chart));

  return {
    preference,
    inForce: computed(() => (found.value ? preference.value : fallback)),
    choice: computed(() => found.value ?? find(fallback) ?? { chart: standardChart }),
    /** The last game's lagoon, if it is to be had nowhere else. */
    lastCopy: computed(() => (designed || (origin.value && !isEdited.value) ? undefined : last?.chart)),
    /** Whether the choice is the last game's lagoon, and has been edited since. */
    hasChanged: computed(() => isEdited.value && found.value?.shelved === last?.shelved),
    /** The preferred lagoon, if it is there but cannot be played on. */
    passedOver: computed(() => (own.value?.fault ? own.value : null)),
  };
}
