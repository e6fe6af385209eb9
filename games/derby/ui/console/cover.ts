import { useSessionStorage } from '@vueuse/core';
import { computed, ref, watch } from 'vue';
import { isSecret } from '../../rules/questions';
import { useHost } from '../../../../renderer/kit/connection/host';
import { rinkKeys } from '../model/shortcuts';
import { useDeliberateKeys } from './deliberate-keys';
import { useOpenBout } from '../model/open-bout';

/**
 * Whose secrets the Console may show. Only `uncover` uncovers any, except when a bout opens with one person against
 * a bot. A phone's secrets are not even sent here until the umpire asks to answer for it.
 */
export function useCover() {
  const host = useHost();
  const { play, standIn } = useOpenBout();
  const inRoom = computed(() => host.preferences.consoleInRoom);

  /** The seats of the people who play at this Console. `alone` is set if there is just one, and the room cannot see. */
  const here = computed(() => play.value.sees.filter((seat) => !play.value.onPhones.includes(seat)));
  const alone = computed(() => (here.value.length === 1 && !inRoom.value ? (here.value[0] ?? null) : null));

  /** Who plays where. When that changes, someone else may be looking at this screen. */
  const seating = computed(() => {
    const people = play.value.view.coaches.map(({ player }) => player === 'person');
    return JSON.stringify([people, here.value, play.value.onPhones, inRoom.value]);
  });

  /** The seating in which the one coach at this Console has her hand uncovered for good. It outlasts a reload. */
  const openIn = useSessionStorage(
    `uncovered-${play.value.game.id}`,
    alone.value !== null && play.value.onPhones.length === 0 ? seating.value : '',
    { flush: 'sync' },
  );
  if (openIn.value !== seating.value) openIn.value = '';
  watch(seating, () => (openIn.value = ''), { flush: 'sync' });

  /** The seat that is being asked something secret. */
  const choosing = computed(() => {
    const { asking } = play.value;
    return asking?.forPerson && isSecret(asking.question) ? asking.question.seat : null;
  });

  /** The seat that is uncovered for now. That lasts from one question to its next, unless the room sees this screen. */
  const uncovered = ref<number | null>(null);
  const coverAgain = () => (uncovered.value = null);
  watch([choosing, seating], coverAgain, { flush: 'sync' });
  watch(
    () => play.value.asking?.number,
    () => {
      const hasPlayGoneOn = play.value.fresh.length > 0;
      if (inRoom.value || !hasPlayGoneOn || !here.value.some((seat) => seat === uncovered.value))
        coverAgain();
    },
    { flush: 'sync' },
  );

  const openTo = computed(() => {
    if (uncovered.value !== null && play.value.sees.includes(uncovered.value)) return uncovered.value;
    return openIn.value === seating.value ? alone.value : null;
  });

  /** The seat whose secret question is waiting behind the cover. */
  const covered = computed(() => (choosing.value === openTo.value ? null : choosing.value));
  const isOnPhone = computed(() => covered.value !== null && play.value.onPhones.includes(covered.value));

  function uncover(): boolean | Promise<boolean> {
    const [{ asking }, seat, standsIn] = [play.value, covered.value, isOnPhone.value];
    uncovered.value = seat;
    // Whoever comes to answer for a phone must not be shown this Console's own hand afterwards.
    openIn.value = seat === alone.value ? seating.value : '';
    return standsIn && asking ? standIn(asking.number) : true;
  }

  const isDeliberate = useDeliberateKeys(covered);

  /** No key uncovers a phone's hand. If the room sees this screen only Y does, since Enter is pressed all the time. */
  function key(pressed: string): boolean | Promise<boolean> {
    const keys = [...rinkKeys.uncover.keys, ...(inRoom.value ? [] : ['Enter', ' '])];
    if (isOnPhone.value || !keys.includes(pressed)) return false;
    return !isDeliberate(pressed) || uncover();
  }

  return { openTo, covered, isOnPhone, uncover, key };
}
