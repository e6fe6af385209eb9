import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { fromFile } from '../../engine/format';
import { lagoonFormat } from '../../games/bog-a-ten/rules/lagoons/format';
import { blockers } from './drawing';

test('the file in the manual can be imported and played on', () => {
  const manual = readFileSync(new URL('../../docs/lagoons.md', import.meta.url), 'utf8');
  const { chart } = fromFile(lagoonFormat, JSON.parse(manual.match(/```json([^`]+)```/)[1]));
  expect(blockers(chart)).toEqual([]);
});
