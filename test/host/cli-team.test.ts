import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from './club';
import { json, turncard } from './command-line';

const sheet = (name) => join(import.meta.dirname, '../fixtures/sheets', name);

test('one team saved three ways gives one report: 7 over in the minor league, and legal in the major', async () => {
  const [clean, european, unicode, major] = await Promise.all([
    ...['clean.csv', 'european-excel.csv', 'unicode-text.txt'].map((name) => json('team check', sheet(name))),
    turncard('team check --league major', sheet('clean.csv')),
  ]);
  expect(clean).toMatchObject({
    legal: false,
    cost: 57,
    problems: ['It costs 57, and the minor league allows 50.'],
    skaters: { length: 12 },
    crew: ['Medic', 'Mascot'],
  });
  expect([european, unicode]).toEqual([clean, clean]);
  expect(major.out).toMatch(/Zoë Trope +6 +11 +7 +6 +9 +Quick Start[^]*57 of 75[^]*Legal in the major/);
});

test('a sheet that cannot be read is refused in one line', async () => {
  const huge = join(tempFolder(), 'huge.csv');
  writeFileSync(huge, Buffer.alloc(2 ** 21, 'a'));
  const cases = [
    [sheet('bad-speed.csv'), 'Row 4, column D \\(Speed\\).*5 to 11'],
    [sheet('missing.csv'), 'no file'],
    [huge, '1 MB'],
  ];
  expect(await Promise.all(cases.map(([file]) => turncard('team check --json', file)))).toEqual(
    cases.map(([, cause]) => ({
      code: 1,
      out: '',
      err: expect.stringMatching(`^turncard: .*${cause}.*\n$`),
    })),
  );
});
