import { describe, expect, test } from 'vitest';
import { keyOf } from '../../renderer/kit/input/keystroke';
import { keypadUnlocked, layouts, pressesOf } from './layouts';

const alphabet = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
const digits = [...'0123456789'];

describe.each(Object.entries(layouts))('%s', (name, layout) => {
  const presses = pressesOf(layout);
  const plain = presses.filter(({ shiftKey }) => !shiftKey);
  const isLatin = plain.some(({ key }) => key === 'q');
  const meanings = (some, hasSums?) => some.map((press) => keyOf(press, hasSums));

  test('each letter has one key: its own, or without Latin letters the one in its place', () => {
    // Turkish has an i with a dot and one without.
    for (const letter of alphabet.filter((each) => each !== 'I')) {
      const found = plain.filter((press) => keyOf(press) === letter);
      expect(found.map(({ key, code }) => (isLatin ? key : code))).toEqual([
        isLatin ? letter.toLowerCase() : `Key${letter}`,
      ]);
    }
    expect(meanings(plain)).toContain('I');
  });

  test('a key that types a digit is that digit, and no key off the digit row is one unless it types it', () => {
    for (const press of presses) {
      if (digits.includes(press.key)) expect(keyOf(press)).toBe(press.key);
      else if (!press.code.startsWith('Digit')) expect(digits).not.toContain(keyOf(press));
    }
  });

  test('a sign on the digit row is that sign, and never a card', () => {
    const signs = presses.filter(({ key, code }) => /^[-+=/*?;]$/.test(key) && /^(Digit|Minus)/.test(code));
    expect(meanings(signs)).toEqual(signs.map(({ key }) => key));
  });

  test("every rank, and each of the derby's signs, can be typed", () => {
    // Hebrew's only slash is in Q's place, so it needs the keypad's. Lithuanian's plus needs AltGr.
    const signs = { Hebrew: '+-', Lithuanian: '-/' }[name] ?? '+-/';
    expect(meanings(presses)).toEqual(expect.arrayContaining([...'23456789JQKAT', ...signs]));
  });

  test('where a game has no use for signs, 1 to 9 need no Shift', () => {
    const row = plain.filter(({ code }) => /^Digit[1-9]$/.test(code));
    expect(meanings(row, false)).toEqual([...'123456789']);
  });

  test('the list of keys, and undo, can be had', () => {
    expect(meanings(presses)).toContain('?');
    expect(plain.filter((press) => keyOf({ ...press, ctrlKey: true }) === 'Undo')).toHaveLength(1);
  });
});

test('Greek has the board in words, though its semicolon is Q', () => {
  expect(pressesOf(layouts.Greek).map((press) => keyOf(press))).toContain(';');
});

describe('the keypad', () => {
  const meanings = (keys) => keys.map((key, i) => keyOf({ key, code: `Numpad${i}` }));

  test('gives digits with Num Lock', () => {
    expect(meanings(digits)).toEqual(digits);
  });

  test('gives arrows without it, and no card', () => {
    expect(meanings(keypadUnlocked).filter(Boolean)).toEqual([
      'ArrowDown',
      'ArrowLeft',
      'ArrowRight',
      'ArrowUp',
    ]);
  });

  test.each(Object.entries({ Add: '+', Subtract: '-', Divide: '/', Multiply: '*' }))(
    'has %s in any game',
    (name, key) => {
      expect(keyOf({ key, code: `Numpad${name}` }, false)).toBe(key);
    },
  );
});
