import { expect, test } from 'vitest';
import { keyAtTable } from '../../main/table-keys';
import type { KeyPress } from '../../main/table-keys';

const plain = { type: 'keyDown', isAutoRepeat: false, shift: false, control: false, alt: false, meta: false };
const press = (key: string, more: Partial<KeyPress> = {}) =>
  keyAtTable({ ...plain, key, code: '', ...more }, true);

test('F11 switches full screen once for each press, and Escape leaves it', () => {
  expect(press('F11')).toBe('full-screen');
  expect(press('F11', { isAutoRepeat: true })).toBe('nothing');
  expect(press('F11', { type: 'keyUp' })).toBe('nothing');
  expect(press('Escape')).toBe('leave-full-screen');
});

test.each(['7', 'k', 'é', ' ', 'Enter', 'Backspace'])('"%s" was meant for the Console', (key) => {
  expect(press(key)).toBe('pass-on');
});

test('a key with Cmd is left to the menu, so that it acts once', () => {
  expect(press('z', { meta: true })).toBe('nothing');
  expect(press('z', { control: true })).toBe('pass-on');
});
