import { computed, ref, type Ref, watch } from 'vue';
import { same } from '../../../../engine/json';
import { isRefusal } from '../../../../engine/refusal';
import { type Options, optionsSchema } from '../../rules/options';
import type { Plan } from '../../rules/season/plan';
import { type House, houseOf, type HouseRules, houseRulesFormat } from '../../rules/wildlife/house-rules';
import { useNotice } from '../../../../renderer/kit/connection/notice';
import type { Shelf } from '../../../../renderer/kit/connection/shelf';

/** The house rules for a game, and the set on the shelf that they come from. */
export interface HouseChoice {
  house: House | null;
  shelved?: { id: string; options: Options };
}

/** Used in place of a shelf id, to mean the copy of the house rules that the last game has. */
export const asLastPlayed = 'as-last-played';

/** The choice follows the shelf, by id. Choosing a set also sets its options, which can then be changed for this game. */
export function useHouseChoice(shelf: Shelf<HouseRules>, options: Ref<Options>, usual: Plan['usual'] = {}) {
  const notice = useNotice();
  const last = usual.house ?? null;
  const origin = usual.shelved?.[houseRulesFormat.id];
  const wanted = ref(last ? (origin ?? asLastPlayed) : '');

  const itemOf = (id?: string) => shelf.items.value?.find((item) => item.id === id);
  function rulesOf(id?: string): HouseRules | undefined {
    const content = itemOf(id)?.content;
    return isRefusal(content) ? undefined : content;
  }

  const inForce = computed((): HouseChoice => {
    const rules = rulesOf(wanted.value);
    if (rules) return { house: houseOf(rules), shelved: { id: wanted.value, options: rules.options } };
    return { house: wanted.value === asLastPlayed || wanted.value === origin ? last : null };
  });

  // When the chosen set is edited, only the options that the edit changed are copied to this game.
  let before = origin && usual.shelvedOptions ? { id: origin, options: usual.shelvedOptions } : undefined;
  watch(inForce, ({ shelved: now }) => {
    if (!now) return;
    const was = before?.id === now.id ? before.options : now.options;
    const edited = optionsSchema.keyof().options.filter((name) => now.options[name] !== was[name]);
    options.value = {
      ...options.value,
      ...Object.fromEntries(edited.map((name) => [name, now.options[name]])),
    };
    before = now;
  });

  function choose(id: string, withOptions = true): void {
    notice.moveOn();
    const content = itemOf(id)?.content;
    if (isRefusal(content)) notice.refuse(content.refused);
    const own = id === asLastPlayed ? usual.options : rulesOf(id)?.options;
    if (own && withOptions) options.value = own;
    wanted.value = isRefusal(content) ? '' : id;
  }

  const isEdited = computed(() => {
    const now = rulesOf(origin);
    return !!now && !same([houseOf(now), now.options], [last, usual.shelvedOptions ?? now.options]);
  });

  return {
    wanted,
    chosen: computed(() => itemOf(wanted.value)),
    inForce,
    /** The last game's house rules, if the shelf no longer has them just so. */
    lastCopy: computed(() => (rulesOf(origin) && !isEdited.value ? null : last)),
    /** Whether the choice is the last game's set, and has been edited since. */
    hasChanged: computed(() => isEdited.value && wanted.value === origin),
    choose,
  };
}
