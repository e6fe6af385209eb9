import { computed, ref } from 'vue';
import type { Derby } from '../../rules';
import { type PresetId, presets, presetSchema } from '../../rules/presets';
import { optionsSchema } from '../../rules/setup';
import { useRemembered } from '../../../../renderer/kit/connection/remembered';
import { usePrinting } from '../../../../renderer/kit/print/printing';
import { useBoutOptions, usualOptions } from '../setup/bout-options';

export const presetChoices = presetSchema.options.map((id) => ({ id, name: presets[id].name }));

/** What was last chosen to print for. All the aids share it. */
export const useChosenOptions = () => useRemembered('print-derby-options', optionsSchema, usualOptions());

/** The preset that an aid is for. It starts as that of the bout in play, if there is one. */
export function usePrintedPreset() {
  const { seen } = usePrinting<Derby>();
  const { preset: remembered } = useBoutOptions(useChosenOptions());
  const chosenHere = ref<PresetId>();
  const preset = computed({
    get: () => chosenHere.value ?? seen.value?.staticData.options.preset ?? remembered.value,
    set: (now) => (chosenHere.value = remembered.value = now),
  });
  return { preset, rules: computed(() => presets[preset.value]) };
}
