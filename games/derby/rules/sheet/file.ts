// The libraries behind this file are large, so it is imported only when a file is opened.
import { getBOMEncoding, labelToName, TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { refuseSize } from '../../../../engine/format';
import type { Refusal } from '../../../../engine/refusal';
import { refuse } from '../refusals';
import { quoted } from './places';
import type { Query, Source } from './read';
import { textLimit } from './text';
import { gridsIn } from './workbook';

const zipMark = [0x50, 0x4b, 0x03, 0x04];
/** How .xls files begin, and .xlsx files that have a password. */
const compoundMark = [0xd0, 0xcf, 0x11, 0xe0];

/** A byte order mark says what the encoding is. Without one it is `label`, and nothing is guessed. */
export function textIn(bytes: Uint8Array, label = 'utf-8'): string | Query | Refusal {
  const given = labelToName(label);
  if (!given || given === 'replacement') return refuse('notAnEncoding', quoted(label));
  const mark = getBOMEncoding(bytes);

  const unread = (refusal: Refusal): Query | Refusal =>
    mark ? refuse('wrongByteOrderMark', labelToName(mark) ?? mark) : { ...refusal, asks: 'encoding' };
  try {
    const text = new TextDecoder(mark ?? label, { fatal: true }).decode(bytes);
    return text.includes('\0') ? unread(refuse('zeroBytes')) : text;
  } catch {
    return unread(refuse('wrongEncoding', given));
  }
}

export async function openSheet(bytes: Uint8Array, encoding?: string): Promise<Source | Query | Refusal> {
  const beginsWith = (mark: number[]) => mark.every((byte, i) => bytes[i] === byte);
  if (beginsWith(zipMark)) return gridsIn(bytes);
  if (beginsWith(compoundMark)) return refuse('oldWorkbook');
  return bytes.length > textLimit.mostBytes ? refuseSize(textLimit) : textIn(bytes, encoding);
}
