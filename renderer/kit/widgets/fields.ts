/** What the field that an event came from now holds. */
export const valueOfField = ({ target }: Event): string =>
  target instanceof HTMLSelectElement || target instanceof HTMLInputElement ? target.value : '';

export const selectAll = ({ target }: Event): unknown =>
  target instanceof HTMLInputElement && target.select();
