import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Store } from '../../db/store';
import { fullDeck } from '../../engine/cards';
import { seeded } from '../../engine/random';
import { catalogue } from '../../host/catalogue';
import { audit } from '../../host/match/audit';
import { accepted, card, crewsWith } from '../engine/sitting';
import { howMany } from '../length';
import { Club, inDatabase, storedGames } from './club';

const logPage = 150;

const seenBy = ({ view, snapshot, lines }) => ({
  view,
  questions: snapshot.askings.map(({ question }) => question),
  lines: lines.slice(-logPage),
});

/** Something that a person does, and whatever the bots then do. */
async function act(umpire, random) {
  const typed = umpire.lines.filter((line) => line.typed).slice(-8);
  const choice = random.below(8);
  if (choice > 1 || typed.length === 0) await umpire.playOn(random);
  else if (choice === 1) accepted(await umpire.correct(random.pick(typed).number, random.pick(fullDeck)));
  else accepted(await umpire.command({ do: 'shuffled' }));
  await umpire.settled();
}

test('undo and redo reach every remembered state, across turns, bots, corrections and restarts', async () => {
  const property = fc.asyncProperty(fc.noShrink(fc.nat()), async (seed) => {
    const random = seeded(seed);
    const club = await Club.open();
    const [red, blue, yellow] = crewsWith('real', 'dealt', 'dealt');
    await club.umpire.create({ crews: [red, { ...blue, player: 'novice' }, yellow] });
    const remembered = [seenBy(club.umpire)];
    let at = 0;

    async function travel(to) {
      while (at !== to) {
        accepted(await club.umpire.inGame(to < at ? 'undo' : 'redo'));
        at += Math.sign(to - at);
        expect(seenBy(club.umpire)).toEqual(remembered[at]);
        expect(club.umpire.snapshot).toMatchObject({ canUndo: at > 0, canRedo: at < remembered.length - 1 });
      }
    }

    for (let round = 0; round < 4; round++) {
      for (let i = 0; i < 20; i++) {
        await act(club.umpire, random);
        remembered.splice(++at, Infinity, seenBy(club.umpire));
      }
      await travel(at - random.below(15));
      await club.restart();
      expect(seenBy(club.umpire)).toEqual(remembered[at]);
      await travel(at + random.below(remembered.length - at));
    }
    await travel(0);
    expect(await club.umpire.inGame('undo')).toEqual({ refused: 'There is nothing to undo.' });
    await travel(remembered.length - 1);
    expect(await club.umpire.inGame('redo')).toEqual({ refused: 'There is nothing to redo.' });

    const store = Store.read(club.folder);
    expect(audit(store, catalogue)).toMatchObject({ problems: [], notReplayed: 0 });
    store.close();
  });
  await fc.assert(property, { seed: 1, numRuns: howMany({ short: 2, long: 4 }) });
});

test('undo does not re-roll a dealt card, even after a restart', async () => {
  const club = await Club.playing('dealt');
  const play = async () => {
    for (let i = 0; i < 12; i++) await club.umpire.playOn();
    return club.umpire.lines;
  };
  const lines = await play();
  while (club.umpire.snapshot.canUndo) await club.umpire.inGame('undo');
  await club.restart();
  expect(await play()).toEqual(lines);
});

test('a preview changes nothing, and the correction does what it showed on every screen', async () => {
  const club = await Club.playing('real', 'real');
  const { umpire } = club;
  const table = await club.table();
  await umpire.stay();
  await umpire.turns('J 2 3 9');
  const [jack, closing, , shot] = umpire.lines.filter(({ typed }) => typed).map(({ number }) => number);
  const stored = storedGames(club.folder);

  expect((await umpire.inGame('recall', { line: jack })).question.key).toBe('1/0/encounter/0');
  const preview = await umpire.inGame('preview-correction', { line: jack, answer: card('4') });
  expect(preview).toMatchObject({ setAside: [closing, shot], waiting: [], before: umpire.lines.slice(-4) });
  expect(storedGames(club.folder)).toBe(stored);

  expect(await umpire.correct(jack, card('4'), preview.revision)).toBeNull();
  await table.caughtUp();
  expect([table.view, table.lines.slice(3)]).toEqual([preview.view, preview.after]);
  expect(table.asking.question).toEqual(preview.questions[0]);
});

test('cards that wait for a missing one outlast a restart', async () => {
  const club = await Club.playing('real', 'real');
  await club.umpire.stay();
  await club.umpire.turns('2 J 2 3');
  await club.umpire.correct(4, card('J'));
  await club.restart();
  await club.umpire.turns('5 9 9 9 9');
  expect(club.umpire.lines.at(-1)).toMatchObject({ by: 'replay', events: [{ seat: 1, card: card('3') }] });
});

test('a screen gets the newest page of the log, and can page back to the start', async () => {
  const club = await Club.playing('real');
  for (let i = 0; i < 320; i++) await club.umpire.command({ do: 'shuffled' });
  await club.umpire.inGame('undo');
  const pages = [club.umpire.lines];
  while (pages[0].length > 0)
    pages.unshift(await club.umpire.inGame('older-log', { before: pages[0][0].number }));
  expect(pages.map(({ length }) => length)).toEqual([0, 20, logPage, logPage]);
  expect(pages.flat().map(({ number }) => number)).toEqual(Array.from({ length: 320 }, (_, i) => i + 1));
  expect((await club.umpire.inGame('older-log', { before: 999 })).at(-1).number).toBe(320);
  expect(inDatabase(club.folder, (db) => db.prepare('SELECT count(*) FROM entries').pluck().get())).toBe(321);
});
