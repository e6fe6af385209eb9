import { expect, test } from 'vitest';
import { keyOf } from '../../renderer/cards/keystroke';

test.each([
  ['lower case', { key: 'k', code: 'KeyK' }, 'K'],
  ['upper case', { key: 'K', code: 'KeyK', shiftKey: true }, 'K'],
  ['the numeric keypad', { key: '7', code: 'Numpad7' }, '7'],
  ['the keypad without Num Lock', { key: 'ArrowUp', code: 'Numpad8' }, '8'],
  ["the keypad's Enter", { key: 'Enter', code: 'NumpadEnter' }, 'Enter'],
  ["the keypad's star", { key: '*', code: 'NumpadMultiply' }, '*'],
  ['a star on the digit row', { key: '*', code: 'Digit8', shiftKey: true }, '*'],
  ["AZERTY's digit row", { key: 'é', code: 'Digit2' }, '2'],
  ["AZERTY's 6, which is a minus", { key: '-', code: 'Digit6' }, '6'],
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
  ['Tab', { key: 'Tab', code: 'Tab' }, null],
  ['Shift alone', { key: 'Shift', code: 'ShiftLeft', shiftKey: true }, null],
])('%s', (_, press, meaning) => {
  expect(keyOf(press)).toBe(meaning);
});
