import { isRefusal } from '../../../../engine/refusal';
import { cellOf } from '../../rules/sheet/entry';
import { textIn } from '../../rules/sheet/file';
import { rostersOn } from '../../rules/sheet/read';

/** What spreadsheets have saved text as, the commonest first. */
const encodings = {
  'windows-1252': 'Western European',
  'windows-1250': 'Central European',
  'windows-1251': 'Cyrillic',
  'windows-1253': 'Greek',
  'windows-1254': 'Turkish',
  'windows-1257': 'Baltic',
  'windows-1255': 'Hebrew',
  'windows-1256': 'Arabic',
  'windows-1258': 'Vietnamese',
  'windows-874': 'Thai',
  shift_jis: 'Japanese',
  gb18030: 'Chinese, simplified',
  big5: 'Chinese, traditional',
  'euc-kr': 'Korean',
  macintosh: 'Western, Mac',
  'iso-8859-15': 'Western, ISO',
  'iso-8859-2': 'Central European, ISO',
  'koi8-r': 'Cyrillic, KOI8',
  ibm866: 'Cyrillic, DOS',
  'euc-jp': 'Japanese, EUC',
  'utf-16le': 'Unicode',
  'utf-16be': 'Unicode, big-endian',
};

/** A file's text in one encoding, with the names that show whether it is the right one. */
export interface Decoding {
  label: string;
  title: string;
  text: string;
  names: string;
}

/** Enough for a preview, which is made once for each encoding. */
const previewLength = 20_000;

function namesIn(text: string): string | null {
  const start = text.length > previewLength ? text.slice(0, text.lastIndexOf('\n', previewLength) + 1) : text;
  const rosters = rostersOn(start);
  if (isRefusal(rosters)) return null;
  const names = rosters.flatMap(({ name = '', lines }) => [
    ...lines.map((line) => cellOf(line, 'name')),
    name,
  ]);
  const telling = names.filter((name) => /\P{ASCII}/u.test(name));
  return (telling.length > 0 ? telling : names.filter(Boolean)).slice(0, 6).join(', ');
}

/** What a code page gives for a byte that it has no letter for. */
const unassigned = /[\x80-\x9f]/;

/** The encodings in which these bytes are a sheet. Of several that give the same text, only the first. */
export function decodingsOf(bytes: Uint8Array): Decoding[] {
  const found: Decoding[] = [];
  for (const [label, title] of Object.entries(encodings)) {
    const text = textIn(bytes, label);
    if (isRefusal(text) || unassigned.test(text) || found.some((each) => each.text === text)) continue;
    const names = namesIn(text);
    if (names !== null) found.push({ label, title, text, names });
  }
  return found;
}
