import { refuseSize } from '../../../engine/format';
import { type Refusal, refuse } from '../../../engine/refusal';

export const sheetLimit = { noun: 'a team sheet', mostBytes: 2 ** 20 };

const advice = 'Save it as CSV, or copy its cells and paste them into the team builder.';

/** How .xlsx, .ods and .numbers files begin, and how .xls files do. */
const workbookMarks = [
  [0x50, 0x4b, 0x03, 0x04],
  [0xd0, 0xcf, 0x11, 0xe0],
];

/** The headings are in English, so in unmarked UTF-16 many of the bytes on one side are zero. */
function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const zeros = (side: number) => bytes.filter((byte, i) => byte === 0 && i % 2 === side).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (Math.max(even, odd) > bytes.length / 16) return odd > even ? 'utf-16le' : 'utf-16be';
  try {
    new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    return 'utf-8';
  } catch {
    return 'windows-1252';
  }
}

/** What comes along when a sheet is copied from a chat or a terminal. Both leave the rows their numbers. */
const codeFence = /^ *(`{3,}|~{3,})[\w-]* *$/gm;
const colourCode = /\p{Cc}(?<!\s)\[[\d;]*m/gu;

/** A file's bytes or pasted cells, as text with one kind of line end. */
export function textOf(sheet: Uint8Array | string): string | Refusal {
  const bytes = typeof sheet === 'string' ? new TextEncoder().encode(sheet) : sheet;
  if (bytes.length > sheetLimit.mostBytes) return refuseSize(sheetLimit);
  if (workbookMarks.some((mark) => mark.every((byte, i) => bytes[i] === byte)))
    return refuse(`That is a workbook, such as an .xlsx file, and not a text file. ${advice}`);
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes);
  if (text.includes('\0')) return refuse(`That is not a text file. ${advice}`);
  return text.replace(/\r\n?/g, '\n').replace(codeFence, '').replace(colourCode, '');
}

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
