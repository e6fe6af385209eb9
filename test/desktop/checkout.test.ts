import { readdirSync, rmSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { findBrowser } from '../../scripts/browser.js';
import { needsBuild, needsInstall } from '../../scripts/freshness.js';
import { scratchFolder } from './scratch';

describe('installing', () => {
  const lock = (packages: object) => JSON.stringify({ packages });
  const zod = { 'node_modules/zod': { version: '4.0.0' } };
  const checkoutWanting = (packages: object) =>
    scratchFolder({
      'package-lock.json': lock({ '': { version: '0.1.0' }, ...packages }),
      'node_modules/.package-lock.json': lock(zod),
      'node_modules/zod/package.json': '{}',
    });

  test('a fresh clone needs it', () => {
    expect(needsInstall(scratchFolder({ 'package-lock.json': lock(zod) }))).toBe(true);
  });

  test("another platform's optional package is not missed", () => {
    const fsevents = { 'node_modules/fsevents': { version: '2.0.0', optional: true } };
    expect(needsInstall(checkoutWanting({ ...zod, ...fsevents }))).toBe(false);
  });

  test('an upgraded, added or deleted package needs it', () => {
    expect(needsInstall(checkoutWanting({ 'node_modules/zod': { version: '4.1.0' } }))).toBe(true);
    expect(needsInstall(checkoutWanting({ ...zod, 'node_modules/ws': { version: '8.0.0' } }))).toBe(true);
    const checkout = checkoutWanting(zod);
    rmSync(join(checkout, 'node_modules/zod'), { recursive: true });
    expect(needsInstall(checkout)).toBe(true);
  });
});

describe('building', () => {
  function builtCheckout(): string {
    const outputs = ['main/index.js', 'main/cli.js', 'preload/index.cjs', 'renderer/index.html'];
    const paths = ['games/game/fire.ts', 'test/fire.test.ts', ...outputs.map((path) => `out/${path}`)];
    const checkout = scratchFolder(Object.fromEntries(paths.map((path) => [path, ''])));
    for (const path of readdirSync(checkout, { recursive: true, encoding: 'utf8' })) {
      const time = path.startsWith('out') ? 2000 : 1000;
      utimesSync(join(checkout, path), time, time);
    }
    return checkout;
  }

  test.each([
    ['games/game/fire.ts', true],
    ['test/fire.test.ts', false],
  ])('after editing %s it is %s that a build is needed', (path, needed) => {
    const checkout = builtCheckout();
    writeFileSync(join(checkout, path), 'edited');
    expect(needsBuild(checkout)).toBe(needed);
  });

  test.each(['games/game/fire.ts', 'out/renderer/index.html'])('deleting %s needs a build', (path) => {
    const checkout = builtCheckout();
    rmSync(join(checkout, path));
    expect(needsBuild(checkout)).toBe(true);
  });
});

describe('finding a browser', () => {
  test('TURNCARD_BROWSER wins over the path, and is never silently replaced', () => {
    const PATH = scratchFolder({ chromium: '', brave: '' });
    const named = (TURNCARD_BROWSER: string) => findBrowser('linux', { PATH, TURNCARD_BROWSER });
    expect(named('')).toBe(join(PATH, 'chromium'));
    expect(named('brave')).toBe(join(PATH, 'brave'));
    expect(named(join(PATH, 'brave'))).toBe(join(PATH, 'brave'));
    expect(named('mosaic')).toBeUndefined();
  });

  test("Windows' own Edge will do", () => {
    const edge = 'Microsoft/Edge/Application/msedge.exe';
    const programs = scratchFolder({ [edge]: '' });
    expect(findBrowser('win32', { 'PROGRAMFILES(X86)': programs })).toBe(join(programs, edge));
  });
});
