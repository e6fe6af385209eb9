import { computed, type Ref } from 'vue';
import { count } from '../../../../engine/words';
import { jamsInHalf, minutesInHalf, type Options } from '../../rules/setup';

/** "4 jams", "45 minutes". */
export const lengthInWords = (half: Options['halfLength']): string =>
  'jams' in half ? count(half.jams, 'jam') : count(half.minutes, 'minute');

type Half = Extract<Options['halfLength'], { jams: number }>['jams'] | 'clock';

/** The choices for the length of a half, where `clock` is the words for a timed one. */
export const halves = (clock: string): [Half, string][] => [
  ...jamsInHalf.map((jams): [Half, string] => [jams, `${jams} jams`]),
  ['clock', clock],
];

/** The length of a half as two fields: one of the `halves`, and the minutes of a timed one. */
export function useHalfLength(length: Ref<Options['halfLength']>) {
  const minutes = computed({
    get: () => ('minutes' in length.value ? length.value.minutes : minutesInHalf.least),
    set: (now) => (length.value = { minutes: now }),
  });
  const half = computed<Half>({
    get: () => ('jams' in length.value ? length.value.jams : 'clock'),
    set: (now) => (length.value = now === 'clock' ? { minutes: minutes.value } : { jams: now }),
  });
  return { half, minutes };
}
