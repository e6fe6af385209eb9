export type KeyPress = Pick<
  KeyboardEvent,
  'key' | 'code' | 'shiftKey' | 'ctrlKey' | 'metaKey' | 'altKey' | 'repeat'
>;

const named = ['Enter', 'Backspace', 'Delete', 'Escape', 'ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'];

/** A letter is the one on the keycap. Where that is not Latin, it is the one in that place on QWERTY. */
export function letterOf({ key, code }: KeyPress): string | null {
  if (/^[a-z]$/i.test(key)) return key.toUpperCase();
  return /^\p{L}$/u.test(key) ? (code.match(/^Key([A-Z])$/)?.[1] ?? null) : null;
}

/**
 * What a key means, whatever the case or layout: a capital letter, a digit, a symbol, a named key, 'Undo' or
 * 'Redo'. Null for one that is none of the game's business.
 */
export function keyOf(press: KeyPress): string | null {
  const { key, code, shiftKey } = press;
  if (press.altKey) return null;
  if (press.ctrlKey || press.metaKey) {
    if (letterOf(press) === 'Z') return shiftKey ? 'Redo' : 'Undo';
    return letterOf(press) === 'Y' ? 'Redo' : null;
  }
  // The digit row counts as digits even where, as on AZERTY, those need Shift.
  const digit = code.match(/^(?:Digit|Numpad)(\d)$/)?.[1];
  if (digit && !(shiftKey && '*+/?'.includes(key))) return digit;
  return letterOf(press) ?? (key.length === 1 || named.includes(key) ? key : null);
}
