import { expect, test } from 'vitest';
import { keyAtTable } from '../../main/table-keys';
import type { KeyPress } from '../../main/table-keys';

const press = (key: string, more: Partial<KeyPress> = {}) =>
  keyAtTable({ type: 'keyDown', key, isAutoRepeat: false, control: false, alt: false, meta: false, ...more });

test('F11 switches full screen once for each press, and Escape leaves it', () => {
  expect(press('F11')).toBe('full-screen');
  expect(press('F11', { isAutoRepeat: true })).toBe('nothing');
  expect(press('F11', { type: 'keyUp' })).toBe('nothing');
  expect(press('Escape')).toBe('leave-full-screen');
});

test.each(['7', 'k', 'é', ' ', 'Enter', 'Backspace'])('"%s" was meant for the Console', (key) => {
  expect(press(key)).toBe('stray');
});

test("the desktop's own keys pass", () => {
  expect(press('Shift')).toBe('nothing');
  expect(press('F4', { alt: true })).toBe('nothing');
  expect(press('q', { meta: true })).toBe('nothing');
});
