import { lettersOf, shortened } from '../../../engine/words';

/** Names that begin with this many of the same letters could look the same once they are cut short. */
const alike = 5;

const wordsOf = (name: string): string[] => name.match(/[^\s-]+[\s-]*/g) ?? [name];
const bareWords = (name: string) => wordsOf(name).map((word) => word.replace(/[\s-]+$/, ''));

/** How many items two lists begin with that are the same. */
function shared(a: string[], b: string[]): number {
  const first = a.findIndex((item, i) => item !== b[i]);
  return first < 0 ? a.length : first;
}

/** Cuts a name to `most` letters: at the end of a word, unless that would lose too many of them. */
function cut(name: string, most: number): string {
  const short = shortened(name, most);
  if (short === name || /[\s-]/.test(name.charAt(short.length - 1))) return short;
  const words = short.replace(/[.,]?[\s-]+[^\s-]*$/, '');
  return words !== short && words.length >= 0.6 * most ? `${words}…` : short;
}

/** The ways to give a name that begins as its `rivals` do, plainest first. */
function wordings(name: string, rivals: string[], most: number): string[] {
  const [words, letters] = [wordsOf(name), lettersOf(name)];
  const from = (word: number) => words.slice(word).join('');
  let own = Math.min(
    words.length - 1,
    Math.max(0, ...rivals.map((rival) => shared(bareWords(name), bareWords(rival)))),
  );
  // A bare number or initial is no name.
  if (own > 0 && from(own).length < 3 && from(own - 1).length <= most) own--;
  const differs = Math.max(0, ...rivals.map((rival) => shared(letters, lettersOf(rival))));
  return [
    from(own),
    own > 0 ? `${letters[0]}. ${from(own)}` : name,
    differs > 3 ? `…${letters.slice(differs - 3).join('')}` : name,
  ].map((wording) => cut(wording, most));
}

/** Cuts names to `most` letters and keeps them distinct: long ones that begin alike lose the words that they share. */
export function briefNames(names: string[], most: number): string[] {
  const all = names.map((name) => {
    if (shortened(name, most) === name) return [name];
    const rivals = names.filter(
      (other) => other !== name && shared(lettersOf(name), lettersOf(other)) >= alike,
    );
    return wordings(name, rivals, most);
  });
  return all.map((own, i) => {
    const isItsOwn = (wording: string, way: number) =>
      all.every((other, j) => names[j] === names[i] || (other[way] ?? other[0]) !== wording);
    return own.find(isItsOwn) ?? own[0] ?? '';
  });
}
