import { dayAndTime } from '../widgets/dates';
import type { Shelved } from '../connection/shelf';

/** Names that are alike get a number each. */
export function numbered(names: string[]): string[] {
  return names.map((name, i) => {
    const before = names.slice(0, i).filter((other) => other === name).length;
    return before > 0 || names.includes(name, i + 1) ? `${name} #${before + 1}` : name;
  });
}

/** `wanted`, or the same with the first number that makes it unlike the name of any of `others`. */
export function freeName(wanted: string, others: { name: string }[]): string {
  let name = wanted;
  for (let n = 2; others.some((other) => other.name === name); n++) name = `${wanted} ${n}`;
  return name;
}

type Item = Shelved<unknown>;

/** What tells a thing on a shelf from others of its name. Empty if there are none. */
export function markOf(item: Item, shelf: Item[] | null): string {
  const twins = (shelf ?? []).filter(({ name }) => name.toLowerCase() === item.name.toLowerCase());
  const marks = numbered(twins.map(({ savedAt }) => `saved ${dayAndTime(savedAt)}`));
  return twins.length > 1 ? (marks[twins.findIndex(({ id }) => id === item.id)] ?? '') : '';
}

export function labelOf(item: Item, shelf: Item[] | null): string {
  const mark = markOf(item, shelf);
  return mark ? `${item.name} (${mark})` : item.name;
}
