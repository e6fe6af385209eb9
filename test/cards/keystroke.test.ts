import { expect, test } from 'vitest';
import { keyOf } from '../../renderer/kit/input/keystroke';

test.each([
  ['lower case', { key: 'k', code: 'KeyK' }, 'K'],
  ['upper case', { key: 'K', code: 'KeyK', shiftKey: true }, 'K'],
  ['the numeric keypad', { key: '7', code: 'Numpad7' }, '7'],
  ['the keypad without Num Lock', { key: 'ArrowUp', code: 'Numpad8' }, 'ArrowUp'],
  ["the keypad's Enter", { key: 'Enter', code: 'NumpadEnter' }, 'Enter'],
  ["the keypad's star", { key: '*', code: 'NumpadMultiply' }, '*'],
  ['a star on the digit row', { key: '*', code: 'Digit8', shiftKey: true }, '*'],
  ["AZERTY's digit row", { key: 'é', code: 'Digit2' }, '2'],
  ["AZERTY's minus, on the key of its 6", { key: '-', code: 'Digit6' }, '-'],
  ["AZERTY's digit row with Shift", { key: '0', code: 'Digit0', shiftKey: true }, '0'],
  ["AZERTY's A, where QWERTY has Q", { key: 'a', code: 'KeyQ' }, 'A'],
  ['a Cyrillic keyboard', { key: 'л', code: 'KeyK' }, 'K'],
  ['plus, which is Shift and 1 in Switzerland', { key: '+', code: 'Digit1', shiftKey: true }, '+'],
  ['a slash, which is Shift and 7 in Germany', { key: '/', code: 'Digit7', shiftKey: true }, '/'],
  ['Ctrl+Z', { key: 'z', code: 'KeyZ', ctrlKey: true }, 'Undo'],
  ['Ctrl+Z on QWERTZ', { key: 'z', code: 'KeyY', ctrlKey: true }, 'Undo'],
  ['Ctrl+Shift+Z', { key: 'Z', code: 'KeyZ', ctrlKey: true, shiftKey: true }, 'Redo'],
  ['Cmd+Z', { key: 'z', code: 'KeyZ', metaKey: true }, 'Undo'],
  ["the browser's Ctrl+R", { key: 'r', code: 'KeyR', ctrlKey: true }, null],
  ['Alt and a digit', { key: '2', code: 'Digit2', altKey: true }, null],
  ["AltGr and a comma, Hungary's semicolon", { key: ';', code: 'Comma', ctrlKey: true, altKey: true }, ';'],
  ['the euro sign, on the key of E', { key: '€', code: 'KeyE' }, '€'],
  ["Windows' Arabic B, which is two letters", { key: 'لا', code: 'KeyB' }, 'B'],
  ['Enter in a composition', { key: 'Enter', code: 'Enter', isComposing: true }, null],
  ['an arrow in a composition', { key: 'ArrowDown', code: 'ArrowDown', isComposing: true }, null],
  ['the Enter that ends a composition in Safari', { key: 'Enter', code: 'Enter', keyCode: 229 }, null],
  ['a digit that picks a word in a composition', { key: 'Process', code: 'Digit2', keyCode: 229 }, null],
  ['Tab', { key: 'Tab', code: 'Tab' }, null],
  ['Shift alone', { key: 'Shift', code: 'ShiftLeft', shiftKey: true }, null],
])('%s', (_, press, meaning) => {
  expect(keyOf(press)).toBe(meaning);
});
