import { strToU8, zipSync } from 'fflate';

const address = (row, column) => String.fromCharCode(65 + column) + (row + 1);

function cellXml(value, row, column) {
  if (value === '') return `<c r="${address(row, column)}"/>`;
  return typeof value === 'number'
    ? `<c r="${address(row, column)}"><v>${value}</v></c>`
    : `<c r="${address(row, column)}" t="inlineStr"><is><t>${value}</t></is></c>`;
}

export const rowsXml = (rows) =>
  rows
    .map((cells, i) => `<row r="${i + 1}">${cells.map((cell, j) => cellXml(cell, i, j)).join('')}</row>`)
    .join('');

/** An .xlsx file. Each sheet, under its name, is rows of cells or the XML of such rows, or null for a chart. */
export function workbook(sheets, styles?) {
  const names = Object.keys(sheets);
  const relation = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';
  const each = (write) => names.map(write).join('');
  const parts = {
    'xl/workbook.xml': `<workbook xmlns:r="${relation}"><sheets>${each((name, i) => `<sheet name="${name}" sheetId="${i + 1}" r:id="s${i}"/>`)}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': `<Relationships>${each((name, i) => `<Relationship Id="s${i}" Type="${relation}/${sheets[name] ? 'work' : 'chart'}sheet" Target="worksheets/${i}.xml"/>`)}</Relationships>`,
  };
  if (styles) parts['xl/styles.xml'] = `<styleSheet>${styles}</styleSheet>`;
  for (const [i, rows] of Object.values(sheets).entries())
    parts[`xl/worksheets/${i}.xml`] =
      `<worksheet><sheetData>${typeof rows === 'string' ? rows : rowsXml(rows ?? [])}</sheetData></worksheet>`;
  return Buffer.from(
    zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)]))),
  );
}
