import { isContainer, own, same } from '../../../../engine/json';
import { capital, shortened } from '../../../../engine/words';
import type { Side } from '../../../../protocol/transfer';

type Pair = Record<Side, unknown>;

const mostShown = 4;

/** An item of a list goes by its name if it has one, and otherwise the list goes as a whole. */
function partsOf({ here, file }: Pair): [label: string, key: string][] | null {
  if (!isContainer(here) || !isContainer(file)) return null;
  const keys = [...new Set([...Object.keys(here), ...Object.keys(file)])];
  if (!Array.isArray(here))
    return keys.map((key) => [key.replace(/[A-Z]/g, (c) => ` ${c.toLowerCase()}`), key]);
  const names = keys
    .map((key) => own(here, key) ?? own(file, key))
    .map((item) => isContainer(item) && item.name);
  return names.every((name) => typeof name === 'string')
    ? keys.map((key, i) => [String(names[i]), key])
    : null;
}

function* differences(pair: Pair, path: string[]): Generator<Pair & { path: string[] }> {
  const { here, file } = pair;
  if (same(here, file)) return;
  const parts = partsOf(pair);
  if (!parts || !isContainer(here) || !isContainer(file)) return yield { ...pair, path };
  for (const [label, key] of parts)
    yield* differences({ here: own(here, key), file: own(file, key) }, [...path, label]);
}

function wordsFor(value: unknown): string {
  if (value === undefined || value === null) return 'none';
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  return isContainer(value) ? 'its own' : shortened(String(value), 40);
}

/** The first few places where two things that a club has made differ, and what each has there. */
export function differenceOf(pair: Pair): Record<Side, string> {
  const all = [...differences(pair, [])];
  const more = all.length > mostShown ? [`And ${all.length - mostShown} more.`] : [];
  const words = (side: Side) =>
    all
      .slice(0, mostShown)
      .map((each) => `${capital(each.path.slice(-2).join(', '))}: ${wordsFor(each[side])}.`)
      .concat(more)
      .join(' ');
  return { here: words('here'), file: words('file') };
}
