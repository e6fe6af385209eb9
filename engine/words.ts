export const count = (n: number, one: string, many = `${one}s`): string => `${n} ${n === 1 ? one : many}`;

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Names are the same whatever their case. */
export const alike = (a: string, b: string): boolean => a.toLowerCase() === b.toLowerCase();

export const possessive = (name: string): string => (/s$/i.test(name) ? `${name}'` : `${name}'s`);

export const listed = (items: string[]): string =>
  items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} and ${items.at(-1)}`;

/** Firefox has none before version 125. */
const graphemes = typeof Intl.Segmenter === 'function' ? new Intl.Segmenter('en') : null;
/** A flag, or a character with its accents, its skin tone and whatever is joined to it. */
const letter =
  /\p{RI}{2}|.(?:\u200d\p{Extended_Pictographic}|[\p{Grapheme_Extend}\p{Mc}\p{EMod}]|\u200d)*/gsu;

/** The letters as a reader counts them. */
export const lettersOf = (text: string): string[] =>
  graphemes ? [...graphemes.segment(text)].map(({ segment }) => segment) : (text.match(letter) ?? []);

/** A name cut to so many letters, where a long one would crowd out what is being said of it. */
export function shortened(name: string, most: number): string {
  const letters = name.length > most ? lettersOf(name) : [];
  if (letters.length <= most) return name;
  const kept = letters.slice(0, most - 1).join('');
  return `${kept.trim()}…`;
}

/** Only a certainty is 0% or 100%. */
export function percent(chance: number): string {
  const whole = Math.round(100 * chance);
  if (whole === 100 && chance < 1) return 'over 99%';
  return whole === 0 && chance > 0 ? 'under 1%' : `${whole}%`;
}

/** A name with a mark in brackets, numbered if that name is taken. It still fits in a name's 60 characters. */
export function marked(name: string, mark: string, isTaken: (name: string) => boolean): string {
  for (let number = 1; ; number++) {
    const ending = ` (${number === 1 ? mark : `${mark} ${number}`})`;
    const start = name.slice(0, 60 - ending.length).replace(/\p{Surrogate}$/u, '');
    if (!isTaken(start.trim() + ending)) return start.trim() + ending;
  }
}

/** "1st", "12th", "23rd". */
export function ordinal(place: number): string {
  const isTeen = place % 100 >= 11 && place % 100 <= 13;
  return `${place}${(isTeen ? undefined : ['th', 'st', 'nd', 'rd'][place % 10]) ?? 'th'}`;
}
