import { expect, test } from 'vitest';
import { afterPageEnded, mayAsk, mayLoad, maySave, mayUse } from '../../main/page-policy';

const own = 'http://127.0.0.1:4100/table?token=abc';

test.each([own, `${own}#/rules`, 'http://127.0.0.1:4100/table'])('a page may reload as %s', (url) => {
  expect(mayLoad(url, own)).toBe(true);
});

test.each([
  'http://127.0.0.1:4100/console?token=abc',
  'http://127.0.0.1:4100/table/../console',
  'http://127.0.0.1:4101/table',
  'https://127.0.0.1:4100/table',
  'http://127.0.0.1:4100@elsewhere.example/table',
  'blob:http://127.0.0.1:4100/table',
  'file:///table',
  'about:blank',
  'not a URL',
])('a page may not go to %s', (url) => {
  expect(mayLoad(url, own)).toBe(false);
});

test("a frame may show the host's Table, and nothing else", () => {
  const inConsole = (url) => mayLoad(url, 'http://127.0.0.1:4100/console?token=abc', false);
  const urls = [`${own}&preview=`, 'http://127.0.0.1:4100/console', 'http://127.0.0.1:4101/table'];
  expect(urls.map(inConsole)).toEqual([true, false, false]);
});

test('the Console alone may use a camera, and nothing may use a microphone', () => {
  const may = (page, media) => mayUse('media', `http://127.0.0.1:${page}`, own, media);
  expect(may('4100/console?token=abc#/game/1', ['video'])).toBe(true);
  for (const page of ['4100/table', '4100/', '4101/console']) expect(may(page, ['video'])).toBe(false);
  for (const media of [['audio'], ['video', 'audio'], ['unknown'], []])
    expect(may('4100/console', media)).toBe(false);
});

test("full screen is the Table's only permission", () => {
  const asked = ['media', 'fullscreen', 'geolocation', 'notifications', 'openExternal', 'unknown'];
  expect(asked.filter((permission) => mayUse(permission, own, own))).toEqual(['fullscreen']);
  const askers = ['http://127.0.0.1:4100/', 'http://127.0.0.1:4101/', ''];
  expect(askers.map((asker) => mayUse('fullscreen', asker, own))).toEqual([true, false, false]);
});

test("the main process answers the window's own page, and no frame in it", () => {
  const page = { url: `${own}#/print`, parent: null };
  const frames = [page, { url: own, parent: page }, { url: 'about:blank', parent: null }, null];
  expect(frames.map((frame) => mayAsk(frame, own))).toEqual([true, false, false, false]);
});

test('only what the page has made is saved', () => {
  const urls = ['blob:http://127.0.0.1:4100/a1', 'blob:http://127.0.0.1:41000/a1', own, 'data:,text'];
  expect(urls.map((url) => maySave(url, own))).toEqual([true, false, false, false]);
});

test('a crashed page reloads, and one that ended cleanly does not', () => {
  expect(afterPageEnded('crashed', [0])).toBe('reload');
  expect(afterPageEnded('clean-exit', [0])).toBe('nothing');
});

test('the fourth crash in half a minute asks the user, but the fourth of an evening reloads', () => {
  expect(afterPageEnded('oom', [0, 1000, 2000])).toBe('reload');
  expect(afterPageEnded('oom', [0, 1000, 2000, 3000])).toBe('ask');
  expect(afterPageEnded('oom', [0, 1000, 2000, 600_000])).toBe('reload');
});
