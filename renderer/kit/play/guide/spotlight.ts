import { watchPostEffect } from 'vue';
import type { Spot } from '../../../../engine/guide';
import './spotlight.css';

const selectors: Record<Spot, string> = {
  board: 'main > .board',
  prompt: '[aria-label="Prompt"]',
  cards: 'main > .tray',
  seats: 'aside > :first-child',
  log: '[role="log"]',
};

/** Rings the part of the Console that the guide speaks of. */
export function useSpotlight(spot: () => Spot | null): void {
  watchPostEffect((onCleanup) => {
    const now = spot();
    const element = now && document.querySelector(selectors[now]);
    element?.setAttribute('data-spotlight', now ?? '');
    onCleanup(() => element?.removeAttribute('data-spotlight'));
  });
}
