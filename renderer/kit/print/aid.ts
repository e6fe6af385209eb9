import type { Component } from 'vue';

/** Something that a game can print. */
export interface Aid {
  id: string;
  name: string;
  about: string;
  /** Gives `PaperSheet`s, and its own controls in `AidChoices`. It learns the rest from `usePrinting`. */
  Sheets: Component;
}
