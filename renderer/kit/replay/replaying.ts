import { createInjectionState } from '@vueuse/core';
import { computed, onScopeDispose, ref, shallowRef, watch } from 'vue';
import { assertDefined } from '../../../engine/refusal';
import type { ReplayInfo } from '../../../protocol/replay';
import { useHost } from '../connection/host';
import { useNavigation } from '../navigation/navigation';

const speeds = [1, 2, 4, 8];
/** Milliseconds from one step to the next, at the slowest speed. */
const stepTime = 1100;

function replaying(game: string, firstStep: number) {
  const host = useHost();
  const navigation = useNavigation();
  /** The step that is wanted. The screen may be a moment behind it. */
  const step = ref(firstStep);
  const playing = ref(false);
  const speed = ref(1);
  /** The replay's length and chapters. They are kept if the host ends the replay, so that it can be resumed. */
  const info = shallowRef<ReplayInfo>();
  const isRequesting = ref(false);
  let hasLeft = false;

  const shown = computed(() => (host.replay?.game.id === game ? host.replay.replay : undefined));
  const last = computed(() => info.value?.steps ?? 0);
  watch(shown, (now) => (now ? (info.value = now) : (playing.value = false)), { flush: 'sync' });

  function back(): void {
    const campaign = info.value?.game.campaign;
    navigation.go(campaign ? `#/campaign/${campaign.id}` : '#/');
  }

  /** One request at a time, so that a quick drag skips what it has passed over. */
  async function catchUp(): Promise<void> {
    if (isRequesting.value || hasLeft || host.link.is !== 'up') return;
    const asked = step.value;
    isRequesting.value = true;
    const done = await host.tell({ type: 'replay', game, step: asked });
    isRequesting.value = false;
    if (done && asked !== step.value) await catchUp();
    else if (!done && !hasLeft && !shown.value && host.link.is === 'up') back();
  }

  watch([step, () => host.link.is], catchUp, { immediate: true });
  onScopeDispose(() => {
    hasLeft = true;
    if (host.link.is === 'up') void host.tell({ type: 'end-replay' });
  });

  watch([playing, speed, () => shown.value?.step], (_, [wasPlaying], onCleanup) => {
    if (!playing.value || shown.value?.step !== step.value) return;
    if (step.value >= last.value) return void (playing.value = false);
    const timer = setTimeout(() => (step.value += 1), wasPlaying ? stepTime / speed.value : 0);
    onCleanup(() => clearTimeout(timer));
  });

  function goTo(to: number): void {
    playing.value = false;
    step.value = Math.max(0, Math.min(last.value, to));
  }

  const starts = computed(() => info.value?.chapters.map((each) => each.step) ?? []);

  return {
    step,
    playing,
    speed,
    last,
    goTo,
    back,
    interrupted: computed(
      () =>
        info.value !== undefined &&
        !shown.value &&
        !isRequesting.value &&
        !navigation.beginning &&
        host.link.is === 'up',
    ),
    resume: catchUp,
    previousChapter: () => goTo(starts.value.findLast((start) => start < step.value) ?? 0),
    nextChapter: () => goTo(starts.value.find((start) => start > step.value) ?? last.value),
    faster: () => (speed.value = speeds[speeds.indexOf(speed.value) + 1] ?? 1),
    togglePlay(): void {
      if (!playing.value && step.value >= last.value) step.value = 0;
      playing.value = !playing.value;
    },
  };
}

/** `provideReplaying` has the host replay a game for as long as the component lasts. */
const [provideReplaying, injectReplaying] = createInjectionState(replaying);
export { provideReplaying };

export const useReplaying = () => assertDefined(injectReplaying(), 'a replay');
