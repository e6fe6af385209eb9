// The libraries behind this file are large, so it is imported only when a file is opened.
import { getBOMEncoding, labelToName, TextDecoder } from '@exodus/bytes/encoding-browser.js';
import { refuseSize } from '../../../../engine/format';
import { type Refusal, refuse } from '../../../../engine/refusal';
import { quoted } from './misread';
import type { Query, Source } from './read';
import { saveAsCsv, textLimit } from './text';
import { gridsIn } from './workbook';

const zipMark = [0x50, 0x4b, 0x03, 0x04];
/** How .xls files begin, and .xlsx files that have a password. */
const compoundMark = [0xd0, 0xcf, 0x11, 0xe0];

/** A byte order mark says what the encoding is. Without one it is `label`, and nothing is guessed. */
export function textIn(bytes: Uint8Array, label = 'utf-8'): string | Query | Refusal {
  const given = labelToName(label);
  if (!given || given === 'replacement')
    return refuse(`${quoted(label)} is not an encoding. Some that are: utf-8, windows-1252 and shift_jis.`);
  const mark = getBOMEncoding(bytes);

  const unread = (cause: string): Query | Refusal =>
    mark
      ? refuse(
          `That file is damaged: it is marked as ${labelToName(mark)}, but is not such text. ${saveAsCsv}`,
        )
      : { ...refuse(cause), asks: 'encoding' };
  try {
    const text = new TextDecoder(mark ?? label, { fatal: true }).decode(bytes);
    return text.includes('\0')
      ? unread('That file has zero bytes in it. Either its encoding is UTF-16, or it is not a text file.')
      : text;
  } catch {
    return unread(`That file's encoding is not ${given}, so its names cannot be read for certain.`);
  }
}

export async function openSheet(bytes: Uint8Array, encoding?: string): Promise<Source | Query | Refusal> {
  const beginsWith = (mark: number[]) => mark.every((byte, i) => bytes[i] === byte);
  if (beginsWith(zipMark)) return gridsIn(bytes);
  if (beginsWith(compoundMark))
    return refuse(
      'That is an old .xls workbook, or one with a password. Save it as .xlsx, with no password.',
    );
  return bytes.length > textLimit.mostBytes ? refuseSize(textLimit) : textIn(bytes, encoding);
}
