import { until } from '@vueuse/core';
import { nextTick, provide, reactive, ref, shallowRef } from 'vue';
import { copy } from '../../../../engine/json';
import { lagoonFormat } from '../../rules/lagoons/format';
import { usualPreset } from '../../rules/options';
import type { Plan } from '../../rules/season/plan';
import { type Choices, standardChart } from '../../rules/setup';
import { houseRulesFormat } from '../../rules/wildlife/house-rules';
import { useShelf } from '../../../../renderer/kit/connection/shelf';
import type { HouseChoice } from '../house-rules/choice';
import { trialTable } from '../house-rules/trial';
import { useLagoonShelf } from '../lagoons/collection';
import { blankTabletop, type LagoonChoice, withIslandsNamed, withLagoon } from './choices';

/** An expedition's `offer` brings its own lagoon. */
type Ground = 'offer' | 'map' | 'models';

/** All of a set-up form but its crews: the rules, and where the launches sail. `usual` is given in a season. */
export function useWayToPlay(usual: Plan['usual'] | undefined, crews: () => number, onScreen: Ground) {
  const [lagoons, houses] = [useLagoonShelf(), useShelf(houseRulesFormat)];
  const { tabletop: usualTable, options, straws, balls } = copy(usual ?? {});
  const table = reactive<Pick<Choices, 'options' | 'straws' | 'balls'>>({
    options: options ?? copy(usualPreset.options),
    straws: straws ?? 'dealt',
    balls: balls ?? 'dealt',
  });
  const rules = shallowRef<HouseChoice>({ house: null });
  const ground = ref<Ground>(usualTable ? 'models' : onScreen);
  const lagoon = shallowRef<LagoonChoice>({ chart: standardChart });
  const tabletop = ref(usualTable ?? blankTabletop());
  provide(trialTable, () => ({ crews: crews(), lagoon: lagoon.value }));

  /** The shelf ids of the lagoon and the house rules, which a season stores so that its next game can find them. */
  function origins(): Plan['usual'] {
    const set = rules.value.shelved;
    const map = ground.value === 'map' && lagoon.value.shelved;
    const shelved = { ...(set && { [houseRulesFormat.id]: set.id }), ...(map && { [lagoonFormat.id]: map }) };
    return { shelved, shelvedOptions: set?.options };
  }

  /** The choices for a game, and what the host is to take from the shelf for them. */
  async function completed<Own extends Pick<Choices, 'crews'>>(
    own: Own,
  ): Promise<[choices: Own & Choices & Plan['usual'], fromShelf?: Record<string, string>]> {
    // Until the shelf has arrived, what was chosen from it has only a stand-in.
    await until(() => lagoons.items.value !== null && houses.items.value !== null).toBe(true);
    await nextTick();
    const choices = { ...table, house: rules.value.house, ...(usual && origins()), ...own };
    if (ground.value === 'models') return [{ ...choices, tabletop: withIslandsNamed(tabletop.value) }];
    return ground.value === 'map' ? withLagoon(choices, lagoon.value) : [choices];
  }

  return { lagoons, houses, table, rules, ground, lagoon, tabletop, completed };
}
