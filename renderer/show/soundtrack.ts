import { useTimeoutFn } from '@vueuse/core';
import { watch } from 'vue';
import type { Line } from '../../protocol/messages';
import { useHost } from '../app/host';
import type { InPlay } from '../app/open-game';
import type { Cue } from './cues';
import { playCue } from './sound';

/** Milliseconds. The frame with the card goes first, and lines that come within this make one sound. */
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
  let waiting: Line[] = [];

  function sound(): void {
    const cue = cueFor(play(), waiting);
    waiting = [];
    if (cue) playCue(cue);
  }
  const soon = useTimeoutFn(sound, delay, { immediate: false });

  watch(
    () => play().fresh,
    (fresh) => {
      if (host.role !== 'console' || host.pace === 'skipping' || fresh.length === 0) return;
      if (waiting.length === 0) soon.start();
      waiting.push(...fresh);
    },
  );
}
