import fc from 'fast-check';
import { expect, test } from 'vitest';
import { copy, same } from '../../engine/json';
import { advance, diff, patched, readPatch } from '../../engine/patch';

const throughJson = (value) => JSON.parse(JSON.stringify(value));

/** Few keys, so that two values often share some. Names that every object inherits are among them. */
const key = fc.constantFrom('a', 'b', '0', '', 'length', 'constructor', '__proto__');
const { object } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 4 },
    fc.constantFrom(null, true, false, 0, 1, 2.5, '', 'a'),
    fc.array(tie('value'), { maxLength: 2 }),
    tie('object'),
  ),
  object: fc.array(fc.tuple(key, tie('value')), { maxLength: 4 }).map(Object.fromEntries),
}));

/** The same text for the same JSON, whatever the order of its keys. */
function canonical(value) {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value);
  const members = Object.entries(value).map(([name, inner]) => `${name}:${canonical(inner)}`);
  return Array.isArray(value) ? `[${members}]` : `{${members.sort()}}`;
}

const holds = (property) => fc.assert(property, { seed: 1, numRuns: 2000 });

test('a stored patch leads both ways, and changes neither side', () => {
  holds(
    fc.property(object, object, (before, after) => {
      const texts = [before, after].map(canonical);
      const patch = readPatch(throughJson(diff(before, after)));
      expect([patched(after, [patch], 'was'), patched(before, [patch], 'now')].map(canonical)).toEqual(texts);
      expect([before, after].map(canonical)).toEqual(texts);
    }),
  );
});

test('a run of patches leads from the first value to the last, and back', () => {
  holds(
    fc.property(object, object, object, object, (...values) => {
      const patches = values.slice(1).map((value, i) => diff(values[i], value));
      expect(canonical(patched(values[0], patches, 'now'))).toBe(canonical(values[3]));
      expect(canonical(patched(values[3], patches.toReversed(), 'was'))).toBe(canonical(values[0]));
    }),
  );
});

test('two values are the same, and their patch is empty, exactly when their JSON is equal', () => {
  holds(
    fc.property(object, object, (a, b) => {
      const equal = canonical(a) === canonical(b);
      expect([same(a, b), diff(a, b).length === 0, same(a, copy(a))]).toEqual([equal, equal, true]);
    }),
  );
});

test('a patch holds only what changed', () => {
  const crews = (men) => ({ turn: 3, crews: [{ men: 4 }, { men, idol: false }] });
  expect(diff(crews(4), crews(3))).toEqual([{ at: ['crews', '1', 'men'], was: 4, now: 3 }]);
});

test.each([[[]], [['gone', 'men']], [['turn', 'men']], [['__proto__', 'men']]])(
  'a patch at %j does not fit, and says so',
  (at) => {
    expect(() => patched({ turn: 3 }, [[{ at, now: 1 }]], 'now')).toThrow('does not fit');
    expect({}).not.toHaveProperty('men');
  },
);

test.each([
  [
    true,
    [
      { at: ['a', 'b'], was: 1, now: 2 },
      { at: ['c'], now: 3 },
    ],
  ],
  [false, [{ at: ['a', 'b'], was: 5, now: 2 }]],
  [
    false,
    [
      { at: ['a', 'b'], was: 1, now: 2 },
      { at: ['a', 'b'], was: 2, now: 3 },
    ],
  ],
  [
    false,
    [
      { at: ['a', 'b'], was: 1, now: 2 },
      { at: ['a'], was: { b: 1 }, now: 7 },
    ],
  ],
])('advancing by a patch says whether it can be undone: %s', (canBeUndone, patch) => {
  expect(advance({ a: { b: 1 } }, patch)).toBe(canBeUndone);
});
