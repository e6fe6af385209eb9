import { computed, ref, watch } from 'vue';
import type { Derby } from '../../../rules/derby';
import { isSecret } from '../../../rules/derby/questions';
import { useOpenGame } from '../../app/open-game';

/** Whose secrets the Console may show. Two people at one Console get a cover between their hands. */
export function useCover() {
  const play = useOpenGame<Derby>();
  const lifted = ref<number | null>(null);
  const people = computed(() =>
    play.value.view.coaches.flatMap(({ player }, seat) => (player === 'person' ? seat : [])),
  );

  // It comes down again at any question that the other coach may watch.
  watch(
    () => play.value.asking && isSecret(play.value.asking.question) && play.value.asking.question.seat,
    () => (lifted.value = null),
    { flush: 'sync' },
  );

  const openTo = computed(() => (people.value.length === 1 ? (people.value[0] ?? null) : lifted.value));

  /** The seat whose secret question is waiting behind the cover. */
  const covered = computed(() => {
    const { asking } = play.value;
    return asking?.forPerson && isSecret(asking.question) && asking.question.seat !== openTo.value
      ? asking.question.seat
      : null;
  });

  function lift(): true {
    lifted.value = covered.value;
    return true;
  }

  return { openTo, covered, lift };
}
