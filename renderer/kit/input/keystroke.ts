import { shortcuts } from './shortcuts';

export type KeyPress = Pick<
  KeyboardEvent,
  'key' | 'code' | 'keyCode' | 'isComposing' | 'shiftKey' | 'ctrlKey' | 'metaKey' | 'altKey'
>;

const named = ['Enter', 'Backspace', 'Delete', 'Escape', 'ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown'];

/** The signs that mean something in every game, and those that only some games use. */
const commonSigns = ['*', '?', ';', ',', '.'];
const sumSigns = ['+', '-', '=', '/'];

/** What QWERTY has in these places, without Shift and with it. */
const signsInPlace: Partial<Record<string, string>> = {
  Equal: '=+',
  Semicolon: ';:',
  Comma: ',<',
  Period: '.>',
  Slash: '/?',
};

/** Safari ends a composition before it sends the Enter that ended it, and then only its legacy `keyCode` of 229 gives it away. */
const isComposing = ({ isComposing, keyCode }: KeyPress): boolean => isComposing || keyCode === 229;

/** Keeps the keys of an input method, such as the Enter that picks a Japanese word, from every handler on the page. */
export function ignoreCompositions(): void {
  addEventListener('keydown', (event) => isComposing(event) && event.stopImmediatePropagation(), {
    capture: true,
  });
}

/** Whether the key belongs to a layout that has no Latin letters, and so is read by its place on the keyboard. */
function isOfOtherScript({ key, code }: KeyPress): boolean {
  // Other scripts begin with Greek. The range left out has the dashes, arrows and currencies that AltGr types.
  if (key >= '\u0370' && !/[\p{Script=Latin}\u2000-\u2bff]/u.test(key)) return true;
  // Greek, Hebrew and Bulgarian keep punctuation in Q's place, and Hebrew in W's. Dvorak's quotes are its own.
  if (code === 'KeyQ') return /^[;:/,]$/.test(key);
  // The Greek accent is in the place of the semicolon, which has gone to Q's.
  return (code === 'KeyW' && key === "'") || (code === 'Semicolon' && key === 'Dead');
}

/** A digit row whose digits need Shift, as on AZERTY, gives them without it too, unless it types a sign that is in use. */
function digitOf({ key, code, shiftKey }: KeyPress, hasSums: boolean): string | undefined {
  if (/^\d$/.test(key)) return key;
  const isSign = commonSigns.includes(key) || (sumSigns.includes(key) && (hasSums || shiftKey));
  return isSign ? undefined : code.match(/^Digit(\d)$/)?.[1];
}

/**
 * The one reading of a key, whatever the case or layout, and whether or not Ctrl or Alt is held: a capital letter, a digit,
 * a sign, or a name such as 'Tab'. It is empty during a composition. `hasSums` is false where + - = and / mean nothing.
 */
export function readKey(press: KeyPress, hasSums = true): string {
  const { key, code, shiftKey, altKey, ctrlKey } = press;
  if (isComposing(press)) return '';
  if (/^[a-zı]$/i.test(key)) return key.toUpperCase();
  const letterInPlace = code.match(/^Key([A-Z])$/)?.[1];
  // On a Mac, Alt turns a letter into a symbol.
  if (letterInPlace && altKey && !ctrlKey) return letterInPlace;
  const inPlace = letterInPlace ?? signsInPlace[code]?.[shiftKey ? 1 : 0];
  return inPlace && isOfOtherScript(press) ? inPlace : (digitOf(press, hasSums) ?? key);
}

/** A key with its modifiers, as shortcuts name it. Cmd counts as Ctrl. Shift is named only where it makes no other sign. */
export function chordOf(press: KeyPress, hasSums = true): string {
  const { ctrlKey, metaKey, altKey, shiftKey } = press;
  const key = readKey(press, hasSums);
  // Windows may report AltGr as Ctrl and Alt, and some layouts need it for a sign.
  if (altKey && (ctrlKey || metaKey))
    return ctrlKey && [...commonSigns, ...sumSigns].includes(key) ? key : '';
  const isCommand = ctrlKey || metaKey;
  const shift = shiftKey && (isCommand || /^(Arrow|Tab)/.test(key)) ? 'Shift+' : '';
  return `${isCommand ? 'Ctrl+' : altKey ? 'Alt+' : ''}${shift}${key}`;
}

/** What a key means to card entry: as `readKey` has it, or 'Undo' or 'Redo'. Null for a key that it has no use for. */
export function keyOf(press: KeyPress, hasSums = true): string | null {
  const chord = chordOf(press, hasSums);
  if (shortcuts.undo.keys.includes(chord)) return 'Undo';
  if (shortcuts.redo.keys.includes(chord)) return 'Redo';
  const key = chord.replace(/^Shift\+/, '');
  return key.length === 1 || named.includes(key) ? key : null;
}
