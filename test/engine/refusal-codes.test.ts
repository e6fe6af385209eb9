import { globSync, readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { refuser } from '../../engine/refusal';

const sources = globSync('{engine,games,protocol,db,host,main,renderer}/**/*.{ts,vue}').map((file) => ({
  file,
  text: readFileSync(file, 'utf8'),
}));

test('a refusal has its code, its parameters and its sentence', () => {
  const refuse = refuser({ late: (name) => `${name} is late.` });
  expect(refuse('late', 'Ada')).toEqual({ code: 'late', params: ['Ada'], refused: 'Ada is late.' });
  expect(refuse('noSuch', 'crew').refused).toBe('There is no such crew.');
});

test('every code that is used has words in the table that its file imports', async () => {
  let checked = 0;
  for (const { file, text } of sources) {
    const table = /import \{[^}]*\brefuse\b[^}]*\} from '([^']+)'/.exec(text)?.[1];
    if (!table) continue;
    const { refuse } = await import(resolve(dirname(file), table));
    for (const [, code] of text.matchAll(/(?<![.\w])refuse\(\s*'(\w+)'/g)) {
      expect(refuse(code, ...Array(5).fill('x')).refused, `${code} in ${file}`).toMatch(/\w/);
      checked += 1;
    }
  }
  expect(checked).toBeGreaterThan(150);
});

test('no table has words for a code that nothing uses', () => {
  const tables = sources.filter(({ file }) => /refusal(s|-words)\.ts$/.test(file));
  const codes = tables.flatMap(({ text }) =>
    [...(text.split(/refuser\(\{|commonWords = \{/)[1] ?? '').matchAll(/^ {2}(\w+):/gm)].map(
      ([, code]) => code,
    ),
  );
  expect(codes).toContain('umpireOnly');
  expect(codes.filter((code) => !sources.some(({ text }) => text.includes(`'${code}'`)))).toEqual([]);
});
