import { computed, ref } from 'vue';
import type { Derby } from '../../../rules/derby';
import { useHost } from '../../app/host';
import { useOpenGame } from '../../app/open-game';
import { useCover } from './cover';

/** The cover, made stricter for the room: to show it a line-up is not to show it the hand that is dealt next. */
export function useRoomCover(): ReturnType<typeof useCover> {
  const host = useHost();
  const play = useOpenGame<Derby>();
  const cover = useCover();
  const secret = computed(() => `${play.value.view.number}/${play.value.view.phase}`);
  /** What the room was last allowed to see. */
  const allowed = ref<string | null>(null);
  const isWithheld = computed(() => host.preferences.consoleInRoom && allowed.value !== secret.value);

  return {
    isOnPhone: cover.isOnPhone,
    openTo: computed(() => (isWithheld.value ? null : cover.openTo.value)),
    covered: computed(() => cover.covered.value ?? (isWithheld.value ? cover.openTo.value : null)),
    lift() {
      allowed.value = host.preferences.consoleInRoom ? secret.value : null;
      return cover.covered.value === null || cover.lift();
    },
  };
}
