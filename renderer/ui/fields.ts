/** What the field that an event came from now holds. */
export const valueOfField = ({ target }: Event): string =>
  target instanceof HTMLSelectElement || target instanceof HTMLInputElement ? target.value : '';
