import { useTimeoutFn } from '@vueuse/core';
import { watch } from 'vue';
import type { Line } from '../../../protocol/messages';
import { useHost } from '../connection/host';
import type { InPlay } from '../game/open-game';
import type { Cue } from './cues';
import { isHurried } from './hurry';
import { playCue } from './sound';
import { timing } from './stage';

/** Milliseconds. The card is drawn before its sound, and lines that arrive within this time share one sound. */
const delay = 60;

/** One sound for all these lines: a big moment's, or else the last event's that has one, or else a card's. */
function cueFor(play: InPlay, lines: Line[]): Cue | undefined {
  const { screens } = play;
  const events = lines.flatMap((line) => line.events);
  return (
    lines.flatMap((line) => screens.momentOf(play, line)?.cue ?? []).at(-1) ??
    events.flatMap((event) => screens.cueOf(event) ?? []).at(-1) ??
    (events.some((event) => screens.turned(play, event)) ? 'card' : undefined)
  );
}

/** The game's sounds. Only the Console plays them, so that two windows on one laptop do not echo. */
export function useSoundtrack(play: () => InPlay): void {
  const host = useHost();
  let waiting: { lines: Line[]; since: number }[] = [];

  function takeCue(): Cue | undefined {
    const lines = waiting.flatMap((step) => step.lines);
    waiting = [];
    return cueFor(play(), lines);
  }

  function sound(): void {
    const cue = isHurried.value ? undefined : takeCue();
    if (cue) playCue(cue);
  }
  const soon = useTimeoutFn(sound, delay, { immediate: false });

  watch(
    () => play().fresh,
    (lines) => {
      if (host.role !== 'console' || host.pace === 'skipping') return;
      const now = performance.now();
      // Undo brings no lines, and takes back what has not yet been heard.
      const recent = waiting.filter(({ since }) => now - since <= timing.leastShown);
      waiting = lines.length > 0 ? [...recent, { lines, since: now }] : [];
      if (!isHurried.value && !soon.isPending.value) soon.start();
    },
  );

  // A run of quick answers makes one sound, when it ends. A card's sound so late would be taken for another card.
  watch(isHurried, (hurried) => {
    const cue = hurried ? undefined : takeCue();
    if (cue && cue !== 'card') playCue(cue);
  });
}
