import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { openReadOnly } from '../../db/inspect';
import { databaseIn, Store } from '../../db/store';
import { reading } from '../../host/cli/reading';
import { check } from '../../host/cli/stored';
import { Club, tempFolder } from '../host/club';
import { addGame, folderWith, namesIn, withStore } from './folder';

function folderOf(bytes) {
  const folder = tempFolder();
  writeFileSync(databaseIn(folder), bytes);
  return folder;
}

const copiedAlone = (folder) => folderOf(readFileSync(databaseIn(folder)));

test('the file alone holds each answer by the time that it is acknowledged', async () => {
  const { umpire, folder } = await Club.playing('real');
  await umpire.stay();
  for (const [i, card] of ['J', '2', '9', '9'].entries()) {
    await umpire.turns(card);
    expect(check(copiedAlone(folder))).toMatchObject({ ok: true, games: 1, answers: i + 2 });
  }
});

test('a command that reads for as long as it likes holds up neither play nor the file', async () => {
  const { umpire, folder } = await Club.playing('real');
  const reader = Store.read(folder);
  namesIn(reader);
  expect(await umpire.answer({ move: 'stay' })).toBeNull();
  expect(check(copiedAlone(folder))).toMatchObject({ ok: true, answers: 1 });
  reader.close();
});

test('what another program’s reading kept out of the file goes in with no further answer', async () => {
  const { umpire, folder } = await Club.playing('real');
  const other = openReadOnly(databaseIn(folder)).exec('BEGIN; SELECT * FROM games');
  expect(await umpire.answer({ move: 'stay' })).toBeNull();
  expect(check(copiedAlone(folder))).toMatchObject({ ok: true, answers: 0 });
  other.close();
  await vi.waitFor(() => expect(check(copiedAlone(folder)).answers).toBe(1), 20_000);
});

test('closing leaves the file complete, though another program has it open', async () => {
  const folder = await folderWith('First');
  const store = await Store.open(folder);
  const other = openReadOnly(databaseIn(folder)).exec('BEGIN; SELECT * FROM games');
  addGame(store, 'Second');
  other.exec('COMMIT');
  store.close();
  expect(await withStore(copiedAlone(folder), namesIn)).toEqual(['First', 'Second']);
  other.close();
});

/** The folder just after an answer, and each mixture of the file's pages from before and after it. */
async function tornByAnAnswer() {
  const { umpire, folder } = await Club.playing('real');
  const before = readFileSync(databaseIn(folder));
  await umpire.stay();
  const after = readFileSync(databaseIn(folder));
  const page = (bytes, i) => bytes.subarray(i * 4096, (i + 1) * 4096);
  const pages = Array.from({ length: after.length / 4096 }, (_, i) => i);
  const changed = pages.filter((i) => !page(before, i).equals(page(after, i)));
  expect(changed.length).toBeGreaterThan(3);
  const mixtures = Array.from({ length: 2 ** changed.length - 2 }, (_, chosen) =>
    Buffer.concat(pages.map((i) => page((chosen + 1) & (1 << changed.indexOf(i)) ? after : before, i))),
  );
  return { folder, before, mixtures };
}

test('a copy that is torn by an answer fails the check, unless no game is the worse for it', async () => {
  const { before, mixtures } = await tornByAnAnswer();
  const gameIn = (stick) =>
    reading(stick, null, (store) => {
      const [id] = store.games.ids();
      return { ...store.games.find(id), entries: store.journal(id).allRows() };
    });
  const whole = gameIn(folderOf(before));
  const passed = mixtures.map(folderOf).filter((stick) => check(stick).ok);
  expect(passed.length).toBeLessThan(3);
  // The answer may be in the journal with the game not moved on, which is how an undo leaves it.
  for (const game of passed.map(gameIn))
    expect({ ...game, entries: game.entries.slice(0, game.head) }).toEqual(whole);
});

test('a file that a crash tore is mended from its log, whichever pages had reached the disk', async () => {
  const { folder, mixtures } = await tornByAnAnswer();
  for (const bytes of mixtures) {
    const crashed = folderOf(bytes);
    cpSync(`${databaseIn(folder)}-wal`, `${databaseIn(crashed)}-wal`);
    expect(check(crashed)).toMatchObject({ ok: true, answers: 1 });
    await withStore(crashed);
    expect(check(crashed)).toMatchObject({ ok: true, answers: 1 });
    expect(readdirSync(crashed).filter((name) => /^(damaged|leftover)/.test(name))).toEqual([]);
  }
});
