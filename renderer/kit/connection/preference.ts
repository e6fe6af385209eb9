import { computed } from 'vue';
import type { Preferences } from '../../../protocol/preferences';
import { useHost } from './host';

/** One of the host's preferences, for `v-model`. */
export function usePreference<Name extends keyof Preferences>(name: Name) {
  const host = useHost();
  return computed({ get: () => host.preferences[name], set: (value) => void host.prefer({ [name]: value }) });
}
