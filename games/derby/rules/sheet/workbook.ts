import { strFromU8, strToU8, Unzip, UnzipInflate, zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { refuseSize } from '../../../../engine/format';
import { isRefusal, type Refusal } from '../../../../engine/refusal';
import { refuse } from '../refusals';
import { filledRows, type Grid } from './grid';
import { widthsIn, withLeadingZeros } from './leading-zeros';
import { workbookLimit } from './text';

const most = {
  unpacked: 10 * 2 ** 20,
  parts: 1000,
  sheets: 100,
  cells: 250_000,
  cellLength: 200,
  tagLength: 100_000,
};

/** Deflate packs a thousandfold at best, so no more than 4 MB comes of one such piece. */
const piece = 4096;

/** Pictures, charts and the order of the formulas are not unpacked. */
const neededPart = /^xl\/(_rels\/workbook\.xml\.rels|(worksheets\/)?(?!calcChain)[^/]+\.xml)$/;

/** The XML in a workbook, by path. What comes out is counted, since the sizes that a zip states may be false. */
function unpacked(bytes: Uint8Array): Map<string, string> | Refusal {
  const parts = new Map<string, Uint8Array[]>();
  let [size, count] = [0, 0];
  const zip = new Unzip((file) => {
    if (!neededPart.test(file.name) || ++count > most.parts) return;
    const pieces: Uint8Array[] = [];
    parts.set(file.name, pieces);
    file.ondata = (error, data) => {
      if (error) throw error;
      size += data.length;
      pieces.push(data);
    };
    file.start();
  });
  zip.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += piece) {
    zip.push(bytes.subarray(at, at + piece), at + piece >= bytes.length);
    if (size > most.unpacked) return refuse('workbookTooBig', `${most.unpacked / 2 ** 20} MB unpacked`);
    if (count > most.parts) return refuse('workbookTooBig', `${most.sheets} sheets`);
  }
  return new Map([...parts].map(([path, pieces]) => [path, textOf(pieces)]));
}

function textOf(pieces: Uint8Array[]): string {
  const whole = new Uint8Array(pieces.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const each of pieces) {
    whole.set(each, at);
    at += each.length;
  }
  return strFromU8(whole);
}

const wholeTag =
  /^(?:!--[^]*-->|!\[CDATA\[[^]*\]\]>|\?[^]*\?>|(?![!?])[^"'>]*(?:(?:"[^"]*"|'[^']*')[^"'>]*)*>)/;

/** The reader goes over an unfinished tag again for each piece of it, so one without end would take it minutes. */
const hasWholeTags = (xml: string) =>
  xml.split('<').every((run, i) => run.length <= most.tagLength && (i === 0 || wholeTag.test(run)));

const emptyElement = (name: string) =>
  new RegExp(`<(?:\\w+:)?${name}(?:\\s[^<>]*?)?(?:/>|>\\s*</(?:\\w+:)?${name}>)`, 'g');

/** Spreadsheets write out cells that have only a border or a colour, as far as the last row of all. */
const withoutEmptyCells = (xml: string) =>
  xml.replace(emptyElement('c'), '').replace(emptyElement('row'), '');

/** The reader fills in every cell up to the furthest, so a tiny file could ask it for billions. */
function areaOf(xml: string): number {
  let [rows, columns] = [0, 1];
  for (const [, tag, rest = ''] of xml.matchAll(/<(?:[^\s<>:]+:)?(row|c)(?=[\s/>])([^<]*)/g)) {
    if (tag === 'row') rows += 1;
    for (const [, address = ''] of rest.matchAll(/[\s:]r\s*=\s*["']([^"']*)/g)) {
      const [, letters, digits] = /^([A-Z]*)(\d+)$/.exec(address) ?? [];
      if (letters === undefined) throw new Error(`${address} is not an address`);
      rows = Math.max(rows, Number(digits));
      columns = Math.max(
        columns,
        [...letters].reduce((n, letter) => 26 * n + letter.charCodeAt(0) - 64, 0),
      );
    }
  }
  return rows * columns;
}

async function sheetsIn(bytes: Uint8Array): Promise<Grid[] | Refusal> {
  const parts = unpacked(bytes);
  if (isRefusal(parts)) return parts;
  const contents = parts.get('xl/workbook.xml');
  if (!contents) return refuse('notAWorkbook');
  if ((contents.match(/[<:]sheet\s/g) ?? []).length > most.sheets)
    return refuse('workbookTooBig', `${most.sheets} sheets`);
  if (![...parts.values()].every(hasWholeTags)) return refuse('workbookDamaged');
  const widths = widthsIn(parts.get('xl/styles.xml') ?? '');
  const trimmed = [...parts].map(([path, xml]) => ({
    path,
    xml: withLeadingZeros(withoutEmptyCells(xml), widths),
  }));
  const area = trimmed.reduce((sum, { xml }) => sum + (xml.includes('sheetData') ? areaOf(xml) : 0), 0);
  if (area > most.cells) return refuse('workbookTooBig', `${most.cells.toLocaleString('en')} cells`);
  // The reader takes only a zip. Given one that is not compressed, it reads just what was measured, and starts no thread.
  const stored = zipSync(Object.fromEntries(trimmed.map(({ path, xml }) => [path, strToU8(xml)])), {
    level: 0,
  });
  const sheets = await readXlsxFile(stored.buffer, { trim: false });
  // A sheet that is only a chart has no data. Several sheets could name one part, which was counted once.
  const distinct = sheets.filter(
    ({ data }, i) => data && sheets.findIndex((each) => each.data === data) === i,
  );
  return distinct.map(({ sheet, data }) => ({
    name: sheet,
    rows: filledRows(data.map((row) => row.map((cell) => String(cell ?? '').slice(0, most.cellLength)))),
  }));
}

/** The sheets of an .xlsx file, with every cell as text. */
export async function gridsIn(bytes: Uint8Array): Promise<Grid[] | Refusal> {
  if (bytes.length > workbookLimit.mostBytes) return refuseSize(workbookLimit);
  return sheetsIn(bytes).catch(() => refuse('workbookDamaged'));
}
