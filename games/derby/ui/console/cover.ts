import { useSessionStorage } from '@vueuse/core';
import { computed, ref, watch } from 'vue';
import type { Derby } from '../../rules';
import { isSecret } from '../../rules/questions';
import { useHost } from '../../../../renderer/kit/connection/host';
import { useActions, useOpenGame } from '../../../../renderer/kit/game/open-game';
import { rinkKeys } from '../model/shortcuts';
import { useLiftingKeys } from './lifting-keys';

/**
 * Whose secrets the Console may show. Only `lift` uncovers any, except in a bout that is opened as one person's against
 * a bot. A phone's secrets are not even sent here until the umpire asks to answer for it.
 */
export function useCover() {
  const host = useHost();
  const play = useOpenGame<Derby>();
  const actions = useActions();
  const inRoom = computed(() => host.preferences.consoleInRoom);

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

  /** The seat that is uncovered for now. A coach keeps it from one question to her next, but the room sees only one. */
  const lifted = ref<number | null>(null);
  const lower = () => (lifted.value = null);
  watch([choosing, seating], lower, { flush: 'sync' });
  watch(
    () => play.value.asking?.number,
    () => {
      const hasPlayGoneOn = play.value.fresh.length > 0;
      if (inRoom.value || !hasPlayGoneOn || !here.value.some((seat) => seat === lifted.value)) lower();
    },
    { flush: 'sync' },
  );

  const openTo = computed(() => {
    if (lifted.value !== null && play.value.sees.includes(lifted.value)) return lifted.value;
    return openIn.value === seating.value ? alone.value : null;
  });

  /** The seat whose secret question is waiting behind the cover. */
  const covered = computed(() => (choosing.value === openTo.value ? null : choosing.value));
  const isOnPhone = computed(() => covered.value !== null && play.value.onPhones.includes(covered.value));

  function lift(): boolean | Promise<boolean> {
    const [{ asking }, seat, standsIn] = [play.value, covered.value, isOnPhone.value];
    lifted.value = seat;
    // Whoever comes to answer for a phone must not be shown this Console's own hand afterwards.
    openIn.value = seat === alone.value ? seating.value : '';
    return standsIn && asking ? actions.standIn(asking.number) : true;
  }

  const isDeliberate = useLiftingKeys(covered);

  /** A stray key must not show a phone's hand here, nor the Enter that takes every proposal show one to the room. */
  function key(pressed: string): boolean | Promise<boolean> {
    const lifting = [...rinkKeys.uncover.keys, ...(inRoom.value ? [] : ['Enter', ' '])];
    if (isOnPhone.value || !lifting.includes(pressed)) return false;
    return !isDeliberate(pressed) || lift();
  }

  return { openTo, covered, isOnPhone, lift, key };
}
