import { nextTick, onMounted, watchEffect } from 'vue';

/** Names the window. The home screen has no name but the app's. */
export function useTitle(title: () => string | null): void {
  watchEffect(() => (document.title = [title(), 'Turncard'].filter(Boolean).join(' – ')));
}

/** Names the window, and starts the keyboard at the page's heading unless a field has asked for it. */
export function usePage(title: () => string | null): void {
  useTitle(title);
  onMounted(async () => {
    await nextTick();
    if (document.activeElement === document.body)
      document.querySelector<HTMLElement>('h1[tabindex]')?.focus({ preventScroll: true });
  });
}
