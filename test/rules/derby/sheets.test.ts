import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { fromFile } from '../../../engine/format';
import { shippedTeams } from '../../../games/derby/rules/setup';
import { openSheet, textIn } from '../../../games/derby/rules/sheet/file';
import { readSheet, teamOn } from '../../../games/derby/rules/sheet/read';
import { tidied } from '../../../games/derby/rules/sheet/text';
import { writeSheet } from '../../../games/derby/rules/sheet/write';
import { costOfTeam, problemsOf } from '../../../games/derby/rules/teams/team';
import { dressedToVisit } from '../../../games/derby/rules/teams/colours';
import { teamFormat } from '../../../games/derby/rules/teams/format';

const fixture = (name) => readFileSync(join(import.meta.dirname, '../../fixtures', name));
const clean = fixture('sheets/clean.csv').toString().replaceAll('\r', '');
const { members } = readSheet(clean);
const rows = Papa.parse(clean.trim()).data;
const tabbed = rows.map((row) => row.join('\t')).join('\n');
const european = textIn(fixture('sheets/european-excel.csv'), 'windows-1252');
const unnamed = { name: 'Nobody', short: 'Nobody', colour: '#000000' };
const head = 'Name,Role,Soul,Speed,Strategy,Strength,Abilities\n';

test('the example is 12 skaters and 2 crew for 54 points', () => {
  expect(members.skaters).toHaveLength(12);
  expect(members.skaters[5]).toEqual({
    name: 'Zoë Trope',
    soul: 6,
    speed: 11,
    strategy: 7,
    strength: 6,
    abilities: ['Quick Start'],
  });
  expect(members).toMatchObject({ crew: ['Medic', 'Mascot'], crewNames: { Medic: 'Doc Wheels' } });
  expect(costOfTeam(members)).toBe(54);
});

test.each(
  Object.entries({
    'European Excel': european,
    'Unicode text': textIn(fixture('sheets/unicode-text.txt')),
    'UTF-16 with no mark': textIn(Buffer.from(tabbed, 'utf16le'), 'utf-16le'),
    'big-endian UTF-16': textIn(Buffer.from(`\ufeff${tabbed}`, 'utf16le').swap16()),
    'UTF-8 with a mark': textIn(Buffer.from(`\ufeff${clean}`)),
    'split accents': clean.normalize('NFD'),
    "an old Mac's line ends": clean.replaceAll('\n', '\r'),
    "Excel's sep= line": `sep=;\n${Papa.unparse(rows, { delimiter: ';' })}`,
    'columns back to front': Papa.unparse(rows.map((row) => row.toReversed())),
    'extra columns': Papa.unparse(rows.map((row, i) => [i || 'No.', ...row, i ? 'a, "b"\nc' : 'Player'])),
    'spaces round every cell': rows
      .map((row) => row.map((cell) => ` "${cell.replace(' ', '  ')}" `).join(','))
      .join('\n'),
    'a Markdown fence': `\`\`\`csv\n${clean.trim()}\n\`\`\`\n`,
    "a terminal's colours": tabbed.replace(/^[^\t]+/gm, '\x1b[1;32m$&\x1b[0m'),
    'decimal points': tabbed.replace(/\t(\d+)/g, '\t$1.0'),
    'decimal commas': tabbed.replace(/\t(\d+)/g, '\t$1,00'),
    'scientific notation': tabbed.replace('\t10', '\t1.0E+01'),
    'a row of dashes': clean.replace('Doc', ',,-,-,-,-,\nDoc'),
    'positions for roles': clean
      .replace('skater', 'Jammer')
      .replace('skater', '')
      .replace('skater', 'pivot/blocker'),
    'the headings again, and totals': `${clean.replace('Doc', `\n${head}Doc`)}Total,,82,88,88,88,\n`,
  }),
)('%s: the same team', (_, sheet) => {
  expect(readSheet(sheet)).toMatchObject({ members });
});

test.each([
  ['Abilities', '"Cool Head, Slingshot"'],
  ['Abilities', 'cool head;SLINGSHOT'],
  ['Abilities', 'Cool-Head / Slingshot'],
  ['Abilities', 'Cool Head,Slingshot'],
  ['Ability 1,Ability 2', 'Cool Head,Slingshot'],
])('two abilities under %s: %s', (heading, cell) => {
  const sheet = readSheet(`name,soul,speed,strategy,strength,${heading}\nAda,5,j,5,5,${cell}`);
  expect(sheet.members.skaters).toMatchObject([{ speed: 11, abilities: ['Cool Head', 'Slingshot'] }]);
});

test("Windows' curly apostrophe, and quotation marks in pasted cells, are kept", () => {
  const nameIn = (sheet) => readSheet(sheet).members.skaters[0].name;
  expect(nameIn(textIn(Buffer.from(`${head}O\x92Hara,,5,5,5,5,`, 'latin1'), 'windows-1252'))).toBe('O’Hara');
  expect(nameIn(tabbed.replace('Annie', '"Mad" Annie'))).toBe('"Mad" Annie Phylactic');
});

test('a title names the team, and the columns that were not read are listed', () => {
  expect(readSheet(european).identity).toEqual({
    name: 'Harbour Harpies',
    short: 'Harpies',
  });
  expect(readSheet(`sep=,\n${clean.replace('Abilities', 'Abilities,Phone')}`)).toEqual({
    members,
    positions: members.skaters.map(() => null),
    identity: {},
    ignored: ['"Phone"'],
  });
});

test.each([
  [textIn(fixture('sheets/bad-speed.csv')), /^Row 4, column D \(Speed\): "fast".*5 to 11/],
  [`Title\n\n${head}Ada,,5,7.5,5,5,`, /^Row 4, column D \(Speed\): "7.5"/],
  [`${head}Ada,,5,5,,5,`, /^Row 2, column E \(Strategy\): it is empty/],
  [`${head},,5,5,5,5,`, /^Row 2, column A.*needs a name/],
  [`${head}${'A'.repeat(61)},,5,5,5,5,`, /^Row 2, column A.*60 characters/],
  [`${head}Ada,,5,5,5,5,Flying`, /^Row 2, column G.*"Flying" is not an ability.*Tactician/],
  [`${head}Ada,coach,,,,,`, /^Row 2, column B.*"coach" is not a role/],
  [`${head}Ada,medic,5,5,5,5,`, /^Row 2, column C.*does not skate/],
  [`${head}"Ada,,5,5,5,5,\nBea,,5,5,5,5,`, /^Row 2, column A.*quotation mark/],
  ['Name,Soul,Speed,Strategy,Strength\nAda,5,8,0,5,5', /^Row 2, column F: "5" has no heading/],
  [clean.replace('Abilities', 'Abilites'), /^Row 7, column G.*Head this column Abilities/],
  [clean.replace('Abilities', ' SPEED'), /^Row 1, column G \(SPEED\): column D is also Speed/],
  [clean.replace('Soul', 'Sole'), /^Row 1.*lacks a column for Soul/],
  [`Ada,,5,5,5,5,\n${clean}`, /^Row 1, column A.*above the headings/],
  [clean.replace(head, ''), /no row of headings/],
  [head, /nobody/],
  [' \n', /empty/],
  [head + 'Ada,,5,5,5,5,\n'.repeat(100), /^Row 101.*one team/],
  [head + 'Ada,,5,5,5,5,\n'.repeat(2000), /2,000 rows/],
  [Array.from({ length: 201 }, (_, i) => `Team ${i}\n${head}`).join(''), /200 rows of headings/],
  [clean.padEnd(2 ** 20, '\n'), /1 MB/],
])('refusal %# names its cause', (sheet, cause) => {
  expect(readSheet(sheet).refused).toMatch(cause);
});

test('a zip that is no workbook is refused', async () => {
  expect((await openSheet(Buffer.from('PK\x03\x04\x14\0'))).refused).toMatch(/\.xlsx.*Save .* as CSV/);
});

test('D2: what can be read but not bought is a problem, and no refusal', () => {
  const sheet = readSheet(clean.replace('5,5,6,8,', '4,12,6,8,Cool Head/Slippery/Slingshot'));
  expect(problemsOf(teamOn(sheet, unnamed), 'championship')).toEqual([
    'Edith Biff has Soul 4, and needs 5 to 11.',
    'Edith Biff has Speed 12, and needs 5 to 11.',
    'Edith Biff has 3 abilities, and may have two.',
  ]);
});

test('whatever is exported holds no formula, and comes back unchanged', () => {
  const awkward = fc.constantFrom(..."''=+-@\",;| ＝é😀a1", 'Total', 'Name', 'sep=', 'none');
  const name = fc
    .oneof(fc.string({ unit: awkward, maxLength: 6 }), fc.string({ unit: 'binary', maxLength: 6 }))
    .map(tidied)
    .filter(Boolean);
  const property = fc.property(fc.tuple(name, name, name, name), ([name, short, skater, mascot]) => {
    const [, , base] = shippedTeams;
    const skaters = [
      { ...base.skaters[0], name: skater, abilities: ['Slippery', 'Cool Head'] },
      base.skaters[4],
    ];
    const team = { ...base, name, short, skaters, crewNames: { Mascot: mascot } };
    const csv = writeSheet(team);
    expect(
      Papa.parse(csv, { delimiter: ',' })
        .data.flat()
        .filter((cell) => /^[=+\-@]/.test(cell)),
    ).toEqual([]);
    expect(teamOn(readSheet(textIn(Buffer.from(csv))), unnamed)).toEqual(team);
  });
  fc.assert(property, { seed: 1, numRuns: 150, examples: [[["'=1", "'Tis", '=A1', "''@"]]] });
});

test("the first version's team file opens", () => {
  const team = fromFile(teamFormat, JSON.parse(fixture('team-1.json').toString()));
  expect(team).toEqual({ name: 'Pier End Sirens', short: 'Sirens', colour: '#2fd9c5', ...members });
});

test("visitors change colour only if it is like the home team's", () => {
  const [home, away] = shippedTeams;
  expect(dressedToVisit(away, home)).toEqual(away);
  expect(dressedToVisit({ ...away, colour: home.colour }, home).colour).not.toBe(home.colour);
});
