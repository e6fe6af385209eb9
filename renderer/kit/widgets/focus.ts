/** While a dialog is open, the keys are its own. */
export const isDialogOpen = (): boolean => document.querySelector('dialog[open]') !== null;

export const isField = (target: EventTarget | null): boolean =>
  target instanceof Element && target.matches('input, select, textarea');

/** A field that holds typed text. */
export const isWriting = (target: EventTarget | null): boolean =>
  target instanceof Element &&
  target.matches('textarea, input:not([type=radio], [type=checkbox], [type=range], [type=color])');
