import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { describe, expect, test } from 'vitest';
import { seeded } from '../../../engine/random';
import { isRefusal } from '../../../engine/refusal';
import { withAttributes } from '../../../games/derby/rules/teams/made-up-team';
import { offeredColumns } from '../../../games/derby/rules/sheet/columns';
import { openSheet } from '../../../games/derby/rules/sheet/file';
import { isUnrated, readRoster, readSheet, rostersOn, teamOn } from '../../../games/derby/rules/sheet/read';
import { writeSheet } from '../../../games/derby/rules/sheet/write';
import { costOfTeam, problemsOf, teamSchema } from '../../../games/derby/rules/teams/team';
import { rowsXml, workbook } from './workbooks';

const bytesOf = (name) => readFileSync(join(import.meta.dirname, '../../fixtures/sheets', name));
const textOf = (name) => bytesOf(name).toString().replaceAll('\r', '');

async function read(bytes, { encoding, team } = {}) {
  const source = await openSheet(bytes, encoding);
  return isRefusal(source) ? source : readSheet(source, team);
}

const clean = textOf('clean.csv');
const { members } = readSheet(clean);
const [header, ...people] = Papa.parse(clean.trim()).data;
const namesOf = (sheet) => sheet.refused ?? sheet.members.skaters.map(({ name }) => name);
const unnamed = { name: 'Nobody', short: 'Nobody', colour: '#000000' };
/** A sheet of one skater, with these columns before her attributes. */
const one = (headings, cells) => `${headings},Soul,Speed,Strategy,Strength\n${cells},7,7,7,7`;

describe('encodings', () => {
  test.each([
    ['windows-1250', 'a375636a6120afb964b36f', 'Łucja Żądło'],
    ['windows-1251', 'ccc0d8c0', 'МАША'],
    ['windows-1252', '4f9248617261', 'O’Hara'],
    ['windows-1253', 'c6f9de', 'Ζωή'],
    ['windows-1254', '4179fe65', 'Ayşe'],
    ['windows-1257', '45676ceb', 'Eglė'],
    ['shift_jis', '82b382ad82e7', 'さくら'],
    ['euc-kr', 'b9cec1f6', '민지'],
    ['macintosh', '5a6f91', 'Zoë'],
  ])('%s is not guessed at, and is read when it is named', async (encoding, hex, name) => {
    const [before, after] = one('Name', '*').split('*');
    const bytes = Buffer.concat([Buffer.from(before), Buffer.from(hex, 'hex'), Buffer.from(after)]);
    expect(await read(bytes)).toMatchObject({
      refused: expect.stringMatching(/encoding is not UTF-8/),
      asks: 'encoding',
    });
    expect(namesOf(await read(bytes, { encoding }))).toEqual([name]);
  });

  test('UTF-16 with no mark is asked about, even where it is all ASCII', async () => {
    expect(await read(Buffer.from(one('Name', 'Ada'), 'utf16le'))).toMatchObject({
      refused: expect.stringMatching(/zero bytes.*UTF-16/),
      asks: 'encoding',
    });
  });

  test('a byte order mark outranks a label, and a wrong label is refused', async () => {
    expect(await read(bytesOf('unicode-text.txt'), { encoding: 'windows-1250' })).toMatchObject({ members });
    expect((await read(bytesOf('clean.csv'), { encoding: 'klingon' })).refused).toMatch(
      /"klingon" is not an encoding/,
    );
    expect((await read(bytesOf('european-excel.csv'), { encoding: 'utf-16le' })).refused).toMatch(
      /not UTF-16LE/,
    );
  });
});

describe('numbers and names', () => {
  test.each(['number-and-name.csv', 'number-becomes-name.csv'])(
    '%s has both, which an export keeps',
    (file) => {
      const team = teamSchema.parse(teamOn(readSheet(textOf(file)), unnamed));
      expect(team.skaters.slice(0, 2)).toMatchObject([
        { number: '04', name: 'Ada Boom' },
        { number: '1', name: 'Bea Sting' },
      ]);
      expect(teamOn(readSheet(writeSheet(team)), unnamed)).toEqual(team);
    },
  );

  test.each([
    ['#,Skater', '04,Ada'],
    ['No.,Skate Name', '#04,Ada'],
    ['Jersey Number,Nickname', "'04,Ada"],
    ['Skater,Player Name', '04,Ada'],
    ['Skater (#),Name', '04,Ada'],
    ['Nº,Name', '"=""04""",Ada'],
    ['#,Derby #,Name', '1,04,Ada'],
    ['Number,No,Name', '07700 900123,04,Ada'],
  ])('under %s', (headings, cells) => {
    expect(readSheet(one(headings, cells)).members.skaters).toMatchObject([{ number: '04', name: 'Ada' }]);
  });

  test('numbers are never names', () => {
    for (const heading of ['Skater #', 'Skater'])
      expect(readSheet(one(`${heading},Who`, '04,Ada')).refused).toMatch(/lacks a column for Name/);
  });

  test.each([
    'Name,Derby Name',
    'Name,Skater Name',
    'Name,Alias',
    'Name,Dreby Nmae',
    'Legal Name,Name',
    'Name (legal),Name (derby)',
    'Skater Name,Derby Name',
    'Player,Roller derby name',
    'Name,What is your derby name?',
  ])('of %s the second is read, and the first does not stand in for it', (headings) => {
    expect(namesOf(readSheet(one(headings, 'Jane Legal,Ada')))).toEqual(['Ada']);
    expect(readSheet(one(headings, 'Jane Legal,')).refused).toMatch(/^Row 2, column B.*needs a name/);
  });

  test('beside derby names, legal names are nowhere in what is read, and cannot be chosen', () => {
    const text = textOf('two-name-columns.csv');
    expect(namesOf(readSheet(text))).toEqual(namesOf({ members }));
    const [roster] = rostersOn(text, { name: 'B (Name)' });
    expect([...offeredColumns(roster.table).keys()]).not.toContain('B (Name)');
    expect(JSON.stringify(readRoster(roster))).not.toContain('Legal');
  });

  test.each([
    ['Legal Name,Phone', /lacks a column for Name.*legal name is not taken/, 'A (Legal Name)'],
    ['Who,Phone', /lacks a column for Name/, 'A (Who)'],
    ['Alias,Nickname', /column B \(Nickname\): column A is also Name/, 'A (Alias)'],
  ])('%s is in doubt until the column is chosen', (headings, cause, name) => {
    const text = one(headings, 'Ada,Other');
    expect(readSheet(text).refused).toMatch(cause);
    expect(namesOf(readRoster(rostersOn(text, { name })[0]))).toEqual(['Ada']);
  });

  test('headings in another language can all be chosen', () => {
    const chosen = {
      name: 'A (Nom)',
      soul: 'B (Âme)',
      speed: 'C (Vitesse)',
      strategy: 'D (Ruse)',
      strength: 'E (Force)',
    };
    const [roster] = rostersOn('Nom;Âme;Vitesse;Ruse;Force\nAda;5;6;7;8', chosen);
    expect(readRoster(roster).members.skaters).toMatchObject([{ name: 'Ada', soul: 5, strength: 8 }]);
  });
});

describe('positions', () => {
  test('a captain skates', () => {
    expect(readSheet(textOf('role-with-captain.csv'))).toMatchObject({ members });
  });

  test.each(
    Object.entries({
      jammer: ['J', 'J/B', 'JB', 'Jammer*', 'Jammer - captain', 'Relief jammer', 'Captain, jammer', '(J)'],
      pivot: ['p', 'P or B', 'Pivot [injured]'],
      blocker: ['B.', 'Blocker (also a medic)', 'Blocker / coach', 'Blk'],
      none: ['C', 'Co-captain', 'Alt', '?'],
    }).flatMap(([position, cells]) => cells.map((cell) => [cell, position === 'none' ? null : position])),
  )('%s is a skater', (cell, position) => {
    expect(readSheet(one('Name,Pos', `Ada,"${cell}"`)).positions).toEqual([position]);
  });

  test('crew may have notes, and nobody is both crew and a skater', () => {
    expect(readSheet(clean.replace('medic', 'Medic (volunteer)'))).toMatchObject({ members });
    for (const role of ['Jammer/Medic', 'Jammer coach'])
      expect(readSheet(one('Name,Role', `Ada,${role}`)).refused).toMatch(/is not a role/);
  });
});

describe('several teams', () => {
  const [harpies, furies] = [people.slice(0, 6), people.slice(6, 12)];
  const csv = (rows) => Buffer.from(Papa.unparse(rows));
  const firstOnly = (team, rows) => rows.map((row, i) => [i ? '' : team, ...row]);

  test.each(
    Object.entries({
      'a column': bytesOf('two-teams.csv'),
      'merged cells': csv([
        ['Squad', ...header],
        ...firstOnly('Harpies', harpies),
        ...firstOnly('Furies', furies),
      ]),
      'one above the other': csv([
        ['Our league'],
        ['Harpies'],
        header,
        ...harpies,
        [],
        ['Team: Furies'],
        header,
        ...furies,
      ]),
      'side by side': csv([
        ['Harpies', ...Array(7).fill(''), 'Furies', ...Array(6).fill('')],
        [...header, '', ...header],
        ...harpies.map((row, i) => [...row, '', ...furies[i]]),
      ]),
      "a workbook's sheets": workbook({
        Fees: [
          ['Name', 'Paid'],
          ['Jane Legal', 20],
        ],
        Harpies: [header, ...harpies],
        Furies: [header, ...furies].map((row) => row.toReversed()),
      }),
    }),
  )('in %s are named, and read apart', async (_, bytes) => {
    expect(await read(bytes)).toMatchObject({
      refused: 'That sheet holds 2 teams: "Harpies" and "Furies".',
      asks: 'team',
    });
    expect(await read(bytes, { team: 'furies' })).toMatchObject({
      identity: { name: 'Furies' },
      members: { skaters: members.skaters.slice(6) },
    });
    expect(namesOf(await read(bytes, { team: 'Harpies' }))).toEqual(harpies.map(([name]) => name));
  });

  test('with no names are still told apart', () => {
    expect(readSheet(clean + clean).refused).toMatch(
      /2 teams: "The team from row 1" and "The team from row 16"/,
    );
    const ids = textOf('roster-without-attributes.csv').replace('Nacy,1', 'Nacy,2');
    expect(readSheet(ids).refused).toMatch(/2 teams: "Team 1" and "Team 2"/);
  });

  test('with no names and short squads are asked about, and can be taken for one', () => {
    const sheet = Papa.unparse([header, ...people.slice(0, 6), [], header, ...people.slice(6)]);
    expect(readSheet(sheet)).toMatchObject({
      refused:
        'That sheet holds 2 teams: "The team from row 1" and "The team from row 9". Or it is one, "All the rows".',
      asks: 'team',
    });
    expect(readSheet(sheet, 'The team from row 9').members.skaters).toEqual(members.skaters.slice(6));
    expect(readSheet(sheet, 'All the rows').members).toEqual(members);
  });

  test('titles over the parts of one team do not divide it', () => {
    const parts = clean.replace('Annie', 'Jammers\nAnnie').replace('Doc', `Support crew\n${header}\nDoc`);
    expect(readSheet(`Harpies\nSpring season\n${parts}`)).toMatchObject({
      members,
      identity: { name: 'Harpies' },
    });
  });
});

describe('a roster without attributes', () => {
  const text = textOf('roster-without-attributes.csv');

  test('names the columns that it lacks', () => {
    expect(readSheet(text).refused).toMatch(/lacks a column for Soul, Speed, Strategy and Strength\.$/);
  });

  test('makes a legal team, whose jammers are its fastest', () => {
    const sheet = readRoster(rostersOn(text)[0], true);
    const team = withAttributes(teamOn(sheet, unnamed), sheet.positions, 'minor', seeded(1));
    expect(problemsOf(teamSchema.parse(team), 'minor')).toEqual([]);
    expect(costOfTeam(team)).toBeGreaterThan(48);
    const fastest = team.skaters.toSorted((a, b) => b.speed - a.speed).slice(0, 3);
    expect(fastest.map(({ name }) => name).sort()).toEqual(['Ada Boom', 'Edie Rush', 'Ida Know']);
  });

  test('leaves out coaches and officials, and says so', () => {
    const [roster] = rostersOn(`${text}13,Max,1,Bench Coach\n14,Sam,1,NSO\n15,Kim,1,Bench manager`);
    expect(readRoster(roster, true)).toMatchObject({
      members: { skaters: { length: 12 }, crew: ['Bench manager'] },
      ignored: ['"id"', '"Bench Coach" in row 14', '"NSO" in row 15'],
    });
  });

  test.each([
    'Derby Name\nAda\nBea',
    'Harpies 2026\n\n#;Skater;Pos\n04;Ada;J\n1;Bea;B',
    'Name,Soul,Speed,Strategy,Strength\nAda,,,,\nBea,,,,',
  ])('gives its names: %j', (sheet) => {
    const [roster] = rostersOn(sheet);
    expect(isUnrated(roster)).toBe(true);
    expect(namesOf(readRoster(roster, true))).toEqual(['Ada', 'Bea']);
  });
});

describe('workbooks', () => {
  const team = rowsXml([header, ...people]);

  test.each(
    Object.entries({
      'the example': bytesOf('workbook.xlsx'),
      'figures as text, under a title, on the second sheet': workbook({
        Notes: [['Bring skates']],
        Sheet2: [['Harpies'], [], header, ...people],
      }),
      'a sheet that is only a chart': workbook({ Chart: null, Team: team }),
      'borders down to the last row': workbook({
        A: `${team}<row r="1048576"><c r="XFD1048576" s="1"/></row>`,
      }),
    }),
  )('%s is read as its CSV would be', async (_, bytes) => {
    expect((await read(bytes)).members).toEqual(members);
  });

  test("a skater's number may be a figure or text, and a refusal names the spreadsheet's row", async () => {
    const headings = ['#', 'Name', 'Soul', 'Speed', 'Strategy', 'Strength'];
    const rows = [[], headings, ['04', 'Ada', 7, 7, 7, 7], [3.14, 'Bea', 7, '7', 7, 7]];
    expect((await read(workbook({ A: rows }))).members.skaters).toMatchObject([
      { number: '04' },
      { number: '3.14' },
    ]);
    expect((await read(workbook({ A: [...rows, [], [1, 'Cy', 7, 7.5]] }))).refused).toMatch(
      /^Row 6, column D.*"7.5"/,
    );
  });

  test('a figure that is formatted with leading zeros keeps them', async () => {
    const styles = `<numFmts><numFmt formatCode="00" numFmtId="164"/><numFmt numFmtId="165" formatCode="0.00"/></numFmts>
      <cellStyleXfs><xf numFmtId="0"/></cellStyleXfs>
      <cellXfs><xf numFmtId="0"/><xf numFmtId="164"><alignment/></xf><xf numFmtId="165"/></cellXfs>`;
    const skaters = [4, 4, 404, 5].map((number, i) => [number, `Skater ${i}`, 7, 7, 7, 7]);
    const xml = rowsXml([['#', 'Name', 'Soul', 'Speed', 'Strategy', 'Strength'], ...skaters])
      .replace(/r="(A2|C2)"/g, '$& s="1"')
      .replace('r="A4"', '$& s="1" t="n"')
      .replace('r="A5"', '$& s="2"');
    expect((await read(workbook({ A: xml }, styles))).members.skaters).toMatchObject([
      { number: '04', soul: 7 },
      { number: '4' },
      { number: '404' },
      { number: '5' },
    ]);
  });

  const bomb = () => workbook({ A: ' '.repeat(11 * 2 ** 20) });
  function understated() {
    const bytes = bomb();
    const path = 'xl/worksheets/0.xml';
    bytes.writeUInt32LE(100, bytes.indexOf(path) - 8);
    bytes.writeUInt32LE(100, bytes.lastIndexOf(path) - 22);
    return bytes;
  }

  test.each([
    ['a big file', () => Buffer.concat([bytesOf('workbook.xlsx'), Buffer.alloc(5 * 2 ** 20)]), /5 MB/],
    ['a zip bomb', bomb, /10 MB unpacked/],
    ['a zip bomb that gives a false size', understated, /10 MB unpacked/],
    [
      'one far cell',
      () => workbook({ A: '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>' }),
      /250,000 cells/,
    ],
    ['a tag without end', () => workbook({ A: '<c '.repeat(3e6) }), /damaged/],
    ['half a file', () => bytesOf('workbook.xlsx').subarray(0, 9000), /damaged/],
    ['an .xls file', () => Buffer.from('d0cf11e0a1b11ae1', 'hex'), /\.xls workbook.*Save it as \.xlsx/],
  ])('%s is refused with its cause', async (_, make, cause) => {
    expect((await read(make())).refused).toMatch(cause);
  });
});
