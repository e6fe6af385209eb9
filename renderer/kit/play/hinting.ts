import { computed, onScopeDispose, watch } from 'vue';
import { hint } from '../game/advice';
import { useOccasion } from '../choices/own-choice';
import { useHost } from '../connection/host';
import { useActions, useOpenGame } from '../game/open-game';
import { shortcuts } from '../input/shortcuts';

/** The hint for the open question, once it is asked for. `covered` is true while that seat's secrets are hidden. */
export function useHinting(covered: () => boolean) {
  const host = useHost();
  const play = useOpenGame();
  const actions = useActions();
  const dismiss = () => (hint.value = null);
  onScopeDispose(dismiss);
  const subject = useOccasion();
  watch([subject, () => host.preferences.help, covered], dismiss, { flush: 'sync' });

  const offered = computed(() => {
    const { asking, screens } = play.value;
    if (host.preferences.help === 'off' || !asking?.forPerson || covered()) return false;
    return screens.hasHint(play.value, asking.question);
  });

  async function ask(): Promise<void> {
    const { asking, game } = play.value;
    const about = subject.value;
    if (!asking || !offered.value || hint.value) return;
    hint.value = 'thinking';
    const reply = await host.ask({ type: 'hint', game: game.id, asking: asking.number });
    if (subject.value === about && hint.value === 'thinking') hint.value = reply ?? null;
  }

  function follow(): void {
    const { asking } = play.value;
    if (asking && hint.value && hint.value !== 'thinking' && hint.value.answer !== null)
      void actions.answer(asking.number, hint.value.answer);
  }

  /** The first press asks for a hint, and the second does as it says. */
  const action = computed(() => ({
    ...shortcuts.hint,
    disabled: !offered.value,
    run: () => (hint.value ? follow() : void ask()),
  }));

  return { hint, action, dismiss };
}
