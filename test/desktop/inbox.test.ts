import { truncateSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test, vi } from 'vitest';
import { filesAmong, Inbox } from '../../main/inbox';
import { bundleFile } from '../../protocol/bundle';
import { scratchFolder } from './scratch';

test('campaigns are found on a command line, by path or URL, among switches', () => {
  const [club, spaced] = [resolve('/club'), resolve('/post/Café nights.turncard')];
  const argv = ['turncard', '--log-file=a.turncard', '.', 'Spring.TURNCARD', pathToFileURL(spaced).href];
  expect(filesAmong(argv, club)).toEqual([join(club, 'Spring.TURNCARD'), spaced]);
});

test('files wait until they are taken, and one that cannot be read says why and holds up no other', async () => {
  const folder = scratchFolder({ early: 'first', late: 'second', huge: '', 'folder/inside': '' });
  truncateSync(join(folder, 'huge'), bundleFile.mostBytes + 1);
  const inbox = new Inbox();
  inbox.add([join(folder, 'early')]);
  inbox.onArrival = vi.fn();
  inbox.add([]);
  inbox.add(['gone', 'huge', 'folder', 'late'].map((name) => join(folder, name)));
  expect(inbox.onArrival).toHaveBeenCalledOnce();

  const unreadable = vi.fn();
  const holding = (name, text) => ({ name, bytes: new TextEncoder().encode(text) });
  expect(await inbox.take(unreadable)).toEqual(holding('early', 'first'));
  expect(await inbox.take(unreadable)).toEqual(holding('late', 'second'));
  expect(await inbox.take(unreadable)).toBeNull();
  expect(unreadable.mock.calls).toEqual([
    ['gone', expect.stringContaining('no such file')],
    ['huge', expect.stringContaining('200 MB at most')],
    ['folder', 'It is not a file.'],
  ]);
});
