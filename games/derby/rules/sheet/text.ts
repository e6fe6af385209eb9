export const textLimit = { noun: 'a team sheet', mostBytes: 2 ** 20 };
/** A workbook may have a club's pictures in it. */
export const workbookLimit = { noun: 'a workbook', mostBytes: 5 * 2 ** 20 };

export const saveAsCsv =
  "Save the team's sheet as CSV UTF-8, or copy its cells and paste them into the team builder.";

/** Without stray spaces, or what cannot be seen. */
export const tidied = (text: string): string =>
  text
    .replace(/[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069\ufeff\u00ad]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .normalize();

/** What is left of a word when case, spaces and punctuation are ignored. */
export const keyOf = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

/** Text that already has apostrophes before the sign gets one more, so that taking one off is always right. */
const likeFormula = /^'*[=+\-@＝＋－＠]/;

/** A spreadsheet runs no formula that has an apostrophe before it. */
export const guarded = (text: string): string => (likeFormula.test(text) ? `'${text}` : text);

export const unguarded = (text: string): string => (likeFormula.test(text) ? text.replace(/^'/, '') : text);
