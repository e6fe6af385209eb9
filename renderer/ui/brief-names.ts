import { lettersOf, shortened } from '../../engine/words';

/** The fewest letters that a name is cut to anywhere on the Table. */
const glimpse = 7;

/** Cuts names to so many letters. Long ones that begin alike lose what they share, so that they differ early. */
export function briefNames(names: string[], most: number): string[] {
  if (names.every(({ length }) => length <= glimpse)) return names;
  const all = names.map(lettersOf);
  return all.map((letters) => {
    const shared = Math.max(...all.map((other) => letters.findIndex((letter, i) => letter !== other[i])));
    if (letters.length <= most || shared < glimpse - 2) return shortened(letters.join(''), most);
    const word = letters.lastIndexOf(' ', shared) + 1;
    const rest = letters.slice(shared - word < 3 ? word : shared).join('');
    return shortened(`${letters.slice(0, 2).join('').trim()}…${rest}`, most);
  });
}
