import { copy, isContainer } from '../../engine/json';

/** Unlike `random.pick`, it may give null. */
const oneOf = (items, random) => copy(items[random.below(items.length)]);

const nested = (levels) => JSON.parse('['.repeat(levels) + ']'.repeat(levels));

const numbers = [0, -1, 1, 2, 7, 99, 1000, 0.5, -0.01, 1e-300, 2 ** 31, 2 ** 53 - 1, 2 ** 53, 1e308, -1e308];
const texts = [
  ...['', ' ', '0', '-1', 'null', '__proto__', 'constructor', 'length', 'toString', 'refused', 'temple'],
  ...['<b>"\'&', '=1+1', '🐙', 'طاقم', '\u202e', '\0', '\ud800', '../..', "'; --", 'x'.repeat(61)],
];
const others = [
  null,
  true,
  false,
  [],
  {},
  [[]],
  [null],
  [0, 0],
  { refused: 'no' },
  { length: 1e9 },
  nested(40),
];

/** Every place in a piece of JSON, by its depth. */
function placesIn(parent, depth = 0, levels = []) {
  for (const key of Object.keys(parent)) {
    (levels[depth] ??= []).push([parent, key]);
    if (isContainer(parent[key])) placesIn(parent[key], depth + 1, levels);
  }
  return levels;
}

const put = (parent, key, value) =>
  Object.defineProperty(parent, key, { value, enumerable: true, writable: true, configurable: true });

/** Each is given a place, and a value from somewhere else in the same JSON. */
const changes = {
  missing: (parent, key) =>
    Array.isArray(parent) ? parent.splice(Number(key), 1) : Reflect.deleteProperty(parent, key),
  extra: (parent, key, random) =>
    Array.isArray(parent)
      ? parent.push(copy(parent[key]))
      : put(parent, random.pick(texts), oneOf(others, random)),
  mistyped: (parent, key, random) => put(parent, key, oneOf(random.pick([numbers, texts, others]), random)),
  extreme: (parent, key, random) =>
    put(parent, key, random.pick(typeof parent[key] === 'number' ? numbers : texts)),
  misplaced: (parent, key, _, stray) => put(parent, key, copy(stray)),
  nudged(parent, key, random) {
    const value = parent[key];
    if (typeof value === 'number') parent[key] += random.pick([-1, 1, -20, 20]);
    else if (Array.isArray(value)) put(parent, key, random.pick([value.toReversed(), value.slice(0, 1), []]));
    else put(parent, key, typeof value === 'string' ? value.slice(1) : !value);
  },
  huge(parent, key, random) {
    const size = 10 ** (1 + random.below(4));
    const item = Array.isArray(parent[key]) ? (parent[key][0] ?? 0) : null;
    const times = Math.min(size, Math.ceil(100_000 / JSON.stringify(item).length));
    put(parent, key, item === null ? 'w'.repeat(size) : Array(times).fill(item));
  },
};

/** A copy with a change or two. Each depth is as likely as any other, so that a long list does not take them all. */
export function spoilt(json, random) {
  const root = { json: copy(json) };
  for (let left = random.pick([1, 1, 1, 2, 3]); left > 0 && 'json' in root; left--) {
    const levels = placesIn(root);
    const anyPlace = () => random.pick(random.pick(levels.length > 1 ? levels.slice(1) : levels));
    const [[parent, key], [other, itsKey]] = [anyPlace(), anyPlace()];
    random.pick(Object.values(changes))(parent, key, random, other[itsKey]);
  }
  return root.json;
}

const marks = [...'"\\,:;[]{}\t\n\r-.e09', '\ufeff', '\u0000', '1e999'];

/** A copy with some bytes cut off, lost, repeated, changed or put in. */
export function garbled(bytes, random) {
  const at = random.below(bytes.length || 1);
  const span = 1 + random.below(random.pick([1, 8, 200]));
  const [before, from] = [bytes.subarray(0, at), (skipped) => bytes.subarray(at + skipped)];
  const noise = Buffer.from(Array.from({ length: span }, () => random.below(256)));
  const mark = Buffer.from(random.pick(marks));
  return Buffer.concat(
    random.pick([
      [before],
      [before, from(span)],
      [before, bytes.subarray(at, at + span), from(0)],
      [before, noise, from(span)],
      [before, mark, from(0)],
      [before, mark, from(1)],
      [before, Buffer.from([bytes[at] ^ (1 << random.below(7))]), from(1)],
    ]),
  );
}
