import { watchEffect } from 'vue';

/** Each game's `theme.css` gives the design tokens its own colours, for as long as the component lasts. */
export function useTheme(kind: () => string | undefined): void {
  watchEffect(
    (onCleanup) => {
      const { dataset } = document.documentElement;
      if (kind()) dataset.game = kind();
      onCleanup(() => delete dataset.game);
    },
    { flush: 'post' },
  );
}
