import { computed, shallowRef } from 'vue';

/**
 * Settings that go to the host together, whichever of them is changed. Each change builds on those that the host has
 * yet to answer, or the second of two quick clicks would undo the first. A refused change falls back to what is stored.
 */
export function useJointSettings<Settings extends object>(
  stored: () => Settings,
  send: (settings: Settings) => Promise<boolean>,
) {
  const unanswered = shallowRef<Settings | null>(null);
  const settings = computed((): Settings => unanswered.value ?? stored());

  async function change(changes: Partial<Settings>): Promise<void> {
    const wanted = { ...settings.value, ...changes };
    unanswered.value = wanted;
    await send(wanted);
    if (unanswered.value === wanted) unanswered.value = null;
  }

  return [settings, change] as const;
}
