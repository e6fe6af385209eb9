import { computed, ref, watch } from 'vue';
import type { Derby } from '../../../rules/derby';
import { isSecret } from '../../../rules/derby/questions';
import { useHost } from '../../app/host';
import { useActions, useOpenGame } from '../../app/open-game';

/**
 * Whose secrets the Console may show. Two people at one Console get a cover between their hands, and so does one
 * whose Console the room can see. A phone's secrets are not even sent here until the umpire asks to answer for it.
 */
export function useCover() {
  const host = useHost();
  const play = useOpenGame<Derby>();
  const actions = useActions();
  const lifted = ref<number | null>(null);

  const alone = computed(() => {
    const { sees, onPhones } = play.value;
    const [first, second] = sees.filter((seat) => !onPhones.includes(seat));
    return second === undefined && !host.preferences.consoleInRoom ? (first ?? null) : null;
  });

  // It comes down again at any question that the other coach may watch. And to show the room a line-up is not to
  // show it the hand that is dealt next.
  watch(
    [
      () => play.value.asking && isSecret(play.value.asking.question) && play.value.asking.question.seat,
      () => host.preferences.consoleInRoom && `${play.value.view.number}/${play.value.view.phase}`,
    ],
    () => (lifted.value = null),
    { flush: 'sync' },
  );

  const openTo = computed(() =>
    lifted.value !== null && play.value.sees.includes(lifted.value) ? lifted.value : alone.value,
  );

  /** The seat whose secret question is waiting behind the cover. */
  const covered = computed(() => {
    const { asking } = play.value;
    return asking?.forPerson && isSecret(asking.question) && asking.question.seat !== openTo.value
      ? asking.question.seat
      : null;
  });
  const isOnPhone = computed(() => covered.value !== null && play.value.onPhones.includes(covered.value));

  function lift(): boolean | Promise<boolean> {
    const { asking } = play.value;
    lifted.value = covered.value;
    return isOnPhone.value && asking ? actions.standIn(asking.number) : true;
  }

  return { openTo, covered, isOnPhone, lift };
}
