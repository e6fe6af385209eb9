import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { eventually, launch, start } from './built-main';
import { scratchFolder } from './scratch';
import { Event } from './stand-in/events';

const filesIn = (folder: string) =>
  Object.fromEntries(readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), 'utf8')]));

test('files reach the Console from the command line and from a second instance', async () => {
  const files = scratchFolder({ 'a.turncard': 'A', 'b.turncard': 'B' });
  const { app, console, dialog } = await start({ args: [join(files, 'a.turncard')] });
  const { bridge } = console.webContents;
  expect(await bridge.takeFile()).toEqual({ name: 'a.turncard', bytes: new TextEncoder().encode('A') });

  const told = vi.fn();
  bridge.onFileWaiting(told);
  app.emit('second-instance', new Event(), ['turncard', 'gone.turncard', 'b.turncard'], files, {});
  expect(told).toHaveBeenCalledOnce();
  const taken = bridge.takeFile();
  await eventually(() => dialog.shown).toMatchObject([
    { message: 'gone.turncard cannot be imported.', blocks: false },
  ]);
  dialog.shown[0].answer('OK');
  expect([(await taken).name, await bridge.takeFile()]).toEqual(['b.turncard', null]);
});

test('a file that macOS opens before there is a window waits for it', async () => {
  const { app, windows } = await launch({ system: 'darwin' });
  expect(windows).toEqual([]);
  app.emit('open-file', new Event(), join(scratchFolder({ 'a.turncard': 'A' }), 'a.turncard'));
  await eventually(() => windows).toHaveLength(1);
  expect(await windows[0].webContents.bridge.takeFile()).toMatchObject({ name: 'a.turncard' });
});

test('the dialog for an export has a title, and a failure to save is told', async () => {
  const { console, dialog } = await start();
  const download = console.webContents.download('Season.turncard');
  expect(download.options).toMatchObject({
    title: 'Save Season.turncard',
    filters: [{ extensions: ['turncard'] }],
  });
  download.emit('done', new Event(), 'interrupted');
  expect(dialog.shown).toMatchObject([{ message: 'Season.turncard was not saved.', blocks: false }]);
});

test.each([
  ['Tuesday', 'Tuesday.turncard'],
  ['Week 1.2', 'Week 1.2.turncard'],
  ['Tuesday.TURNCARD', 'Tuesday.TURNCARD'],
])('an export that is saved as "%s" is called "%s"', async (typed, name) => {
  const { console } = await start();
  const folder = scratchFolder({});
  console.webContents.download('Season.turncard').saveAs(join(folder, typed), 'new');
  await eventually(() => readdirSync(folder)).toEqual([name]);
});

test.each([
  ['Replace', { 'Tuesday.turncard': 'new' }],
  ['Keep both', { 'Tuesday.turncard': 'old', 'Tuesday (2).turncard': 'new' }],
])('where the extension makes it the name of another file, the user can choose %s', async (button, files) => {
  const { console, dialog } = await start();
  const folder = scratchFolder({ 'Tuesday.turncard': 'old' });
  console.webContents.download('Season.turncard').saveAs(join(folder, 'Tuesday'), 'new');
  await eventually(() => dialog.shown).toMatchObject([
    { message: 'Tuesday.turncard is already there.', blocks: false },
  ]);
  dialog.shown[0].answer(button);
  await eventually(() => readdirSync(folder)).not.toContain('Tuesday');
  expect(filesIn(folder)).toEqual(files);
});

test('a PDF keeps its extension too', async () => {
  const { console, dialog } = await start();
  const folder = scratchFolder({});
  dialog.savePath = join(folder, 'Track');
  const outcome = await console.webContents.bridge.print('pdf', {
    name: 'Track',
    paper: 'A4',
    landscape: false,
  });
  expect([outcome, filesIn(folder)]).toEqual([{ is: 'saved', file: 'Track.pdf' }, { 'Track.pdf': '%PDF' }]);
});
