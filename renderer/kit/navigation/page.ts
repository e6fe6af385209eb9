import { nextTick, onMounted, watchEffect } from 'vue';

/** Sets the window's title. With null it is the app's name alone. */
export function useTitle(title: () => string | null): void {
  watchEffect(() => (document.title = [title(), 'Turncard'].filter(Boolean).join(' – ')));
}

/** Sets the window's title, and focuses the page's heading unless a field has taken the focus. */
export function usePage(title: () => string | null): void {
  useTitle(title);
  onMounted(async () => {
    await nextTick();
    if (document.activeElement === document.body)
      document.querySelector<HTMLElement>('h1[tabindex]')?.focus({ preventScroll: true });
  });
}
