import { computed, type Ref } from 'vue';
import { type PresetId, usualPreset } from '../../rules/presets';
import { type Options, optionsSchema, roundsInJam } from '../../rules/setup';

export const usualOptions = (): Options => optionsSchema.parse({ preset: usualPreset });

/** A draft that an earlier release kept names no preset, and was meant for the one that a set-up falls back on. */
const presetIn = ({ preset }: Options): PresetId => optionsSchema.shape.preset.parse(preset);

/** Another preset brings its own number of rounds, since one that suited the last would not suit it. */
export const withPreset = (options: Options, preset: PresetId): Options =>
  preset === presetIn(options) ? { ...options, preset } : { preset, halfLength: options.halfLength };

/** A bout's options as the fields of a form. */
export function useBoutOptions(options: Ref<Options>) {
  const preset = computed({
    get: () => presetIn(options.value),
    set: (now) => (options.value = withPreset(options.value, now)),
  });
  const halfLength = computed({
    get: () => options.value.halfLength,
    set: (now) => (options.value = { ...options.value, halfLength: now }),
  });
  const jamRounds = computed({
    get: () => roundsInJam({ options: { ...options.value, preset: preset.value } }),
    set: (now) => (options.value = { ...options.value, jamRounds: now }),
  });
  return { preset, halfLength, jamRounds };
}
