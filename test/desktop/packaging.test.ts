import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readJson, root } from '../../scripts/runtime.js';

test('the lock file tells npm 10 not to compile SQLite, which would need Python', () => {
  const { packages } = readJson(join(root, 'package-lock.json'));
  const advice =
    '`npm install` drops `"gypfile": false` from better-sqlite3 in package-lock.json. Put it back';
  expect(packages['node_modules/better-sqlite3'].gypfile, advice).toBe(false);
});

test('the AppImage has the static runtime, which needs no libfuse2', () => {
  const settings = readFileSync(join(root, 'electron-builder.yml'), 'utf8').replace(/^ *#.*\n/gm, '');
  expect(settings).toMatch(/^toolsets:\n {2}appimage: '?1\.\d+\.\d+'?$/m);
});
