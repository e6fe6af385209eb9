import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../../../scripts/runtime.js';
import { tooNewInScripts } from './scripts';
import { tooNewInStyles } from './styles';
import { browsers } from './support';

/** The camera needs a later browser than the pages do, and says so where it finds no `VideoFrame`. */
const isCamerasOwn = (file: string) => file.includes('camera-worker-');
const read = (pattern: string) =>
  globSync(join(root, pattern))
    .filter((file) => !isCamerasOwn(file))
    .map((file) => readFileSync(file, 'utf8'));

/** Uses that are safe, nearly all because they first ask whether the browser has it. */
const guarded = [
  // There is a polyfill.
  /^(show|hide|toggle)Popover/,
  // This is Konva's own.
  /^letterSpacing.*this\.letterSpacing/,
  /^Intl\.Segmenter.*Intl\.Segmenter(==.function.)?\?new Intl/,
  /^captureStackTrace.*captureStackTrace&&/,
  /^VideoFrame.*new VideoFrame/,
  /^canParse.*typeof URL\.canParse/,
  /^replaceSync.*try\{/,
  /^document\.fullscreenElement.*fullscreenElement===/,
  /^createPolicy.*trustedTypes;if/,
  // marked tries one, and then chooses between two patterns.
  /^A lookbehind in a string.*(try\{return!!RegExp|,[\w$]+\?["`]\(\?<!)/,
  // VueUse tries both, and falls back on the older way to copy if either throws.
  /^readText.*try\{/,
  /^ClipboardItem.*new ClipboardItem\(\{"text\/plain"/,
  /^navigator\.wakeLock.*wakeLock.in navigator/,
  /^navigator\.userActivation.*userActivation\?\./,
  /^navigator\.vibrate.*vibrate\?\./,
  /^screen\.isExtended.*isExtended.in screen&&/,
  /^startViewTransition.*startViewTransition.in document&&/,
];

/** Styles that a browser may ignore, and still show a whole and readable page. */
const optional = [
  /^(cursor|resize|scrollbar-|text-wrap|text-decoration|content-visibility|zoom$|align-content: safe)/,
  // These two matter only beside content-visibility.
  /^(contain-intrinsic-size|overflow-clip-margin)$/,
  /color-adjust|^:-(webkit|moz)-/,
  // The polyfill's class stands beside it.
  /^:popover-open$/,
];

test('the built scripts use nothing that a stated browser lacks', () => {
  const scripts = read('out/renderer/assets/*.js');
  expect(scripts.length).toBeGreaterThan(1);
  expect(tooNewInScripts(scripts).filter((use) => !guarded.some((guard) => guard.test(use)))).toEqual([]);
});

test('the built styles need nothing that a stated browser lacks', () => {
  const styles = read('out/renderer/assets/*.css').join('\n');
  expect(tooNewInStyles(styles).filter((feature) => !optional.some((each) => each.test(feature)))).toEqual(
    [],
  );
});

test.each([
  '/(?<!a)b/.test(x)',
  'new RegExp(`${x}(?<=a)`)',
  '/[a--b]/v.test(x)',
  'class A { static {} }',
  'new Intl.Segmenter()',
  'Object.groupBy(x, y)',
  'Promise.withResolvers()',
  'x.isSubsetOf(y)',
  'x.checkVisibility()',
  'URL.canParse(x)',
  'requestIdleCallback(x)',
])('the check notices %s', (script) => expect(tooNewInScripts([script])).not.toEqual([]));

test.each([
  'a { --x: color-mix(in srgb, var(--y), red) }',
  'a { b { top: 0 } }',
  'a { height: 1lh }',
  'a { field-sizing: content }',
  'a { grid-template-rows: subgrid }',
  'a:user-invalid { top: 0 }',
  '@starting-style { a { top: 0 } }',
  '@media (width < 1px) { a { top: 0 } }',
])('the check notices %s', (css) => expect(tooNewInStyles(css)).toHaveLength(1));

test('the page and the manual state the browsers that are checked', () => {
  const version = (name: string) => parseFloat(browsers.find((each) => each.startsWith(name)).split(' ')[1]);
  const stated = `Chrome ${version('chrome')}, Safari ${version('safari')} or Firefox ${version('firefox')}`;
  for (const file of ['renderer/index.html', 'docs/phones.md'])
    expect(read(file)[0].replace(/\s+/g, ' ')).toContain(stated);
});
