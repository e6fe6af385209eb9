import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from './club';
import { json, turncard } from './command-line';

const sheet = (name) => join(import.meta.dirname, '../fixtures/sheets', name);

test('one team saved four ways gives one report: 7 over in the minor league, and legal in the major', async () => {
  const [clean, workbook, unicode, european, major] = await Promise.all([
    ...['clean.csv', 'workbook.xlsx', 'unicode-text.txt'].map((name) => json('team check', sheet(name))),
    json('team check --encoding windows-1252', sheet('european-excel.csv')),
    turncard('team check --league major', sheet('clean.csv')),
  ]);
  expect(clean).toMatchObject({
    legal: false,
    cost: 54,
    problems: ['It costs 54, and the minor league allows 50.'],
    skaters: { length: 12 },
    crew: ['Medic', 'Mascot'],
  });
  expect([workbook, unicode, european]).toEqual([clean, clean, clean]);
  expect(major.out).toMatch(/Zoë Trope +6 +11 +7 +6 +9 +Quick Start[^]*54 of 75[^]*Legal in the major/);
});

test('the flags settle an encoding and a team, and a number keeps its zero', async () => {
  const reports = await Promise.all([
    json('team check --encoding windows-1250', sheet('polish-code-page.csv')),
    json('team check --team Furies', sheet('two-teams.csv')),
    json('team check', sheet('number-and-name.csv')),
  ]);
  expect(reports.map(({ skaters }) => skaters[0])).toMatchObject([
    { name: 'Łucja Żądło' },
    { name: 'Señorita Smash' },
    { name: 'Ada Boom', number: '04' },
  ]);
});

test('a sheet that cannot be read is refused in one line', async () => {
  const huge = join(tempFolder(), 'huge.csv');
  writeFileSync(huge, Buffer.alloc(2 ** 21, 'a'));
  const cases = [
    [sheet('bad-speed.csv'), 'Row 4, column D \\(Speed\\).*5 to 11'],
    [sheet('missing.csv'), 'no file'],
    [huge, '1 MB'],
    [sheet('polish-code-page.csv'), 'encoding is not UTF-8.*--encoding LABEL'],
    [sheet('two-teams.csv'), '"Harpies" and "Furies".*--team NAME'],
    [sheet('roster-without-attributes.csv'), 'Soul, Speed, Strategy and Strength'],
  ];
  expect(await Promise.all(cases.map(([file]) => turncard('team check --json', file)))).toEqual(
    cases.map(([, cause]) => ({
      code: 1,
      out: '',
      err: expect.stringMatching(`^turncard: .*${cause}.*\n$`),
    })),
  );
});
