import { statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { databaseIn } from '../../db/store';
import { seeded } from '../../engine/random';
import { catalogue } from '../../host/catalogue';
import { check } from '../../host/cli/stored';
import { makeCorrection } from '../../host/match/corrections';
import { Match, seedsFrom } from '../../host/match/match';
import { accepted, anyAnswer, card, crewsWith } from '../engine/sitting';
import { Club, inDatabase, tempFolder } from '../host/club';
import { withStore } from './folder';

/** A game that is long enough to be packed, with a bot's answers, a correction, and answers that have been undone. */
function addLongGame(store) {
  const [title] = catalogue;
  const [bot, ...people] = crewsWith('dealt', 'real', 'real');
  const setup = accepted(title.game.setUp({ crews: [{ ...bot, player: 'random' }, ...people] }));
  const match = Match.begin(store, title, { name: 'Long', setup, seeds: seedsFrom('long') });
  const random = seeded('long');
  store.atomically(() => {
    while (match.head < 800) {
      if (match.playUnattended()) continue;
      const [{ number, question }] = match.openQuestions();
      const isCard = question.ask?.kind === 'card' && !question.draw;
      const answer =
        question.for === 'move' ? { move: 'stay' } : isCard ? card('2') : anyAnswer(question, random);
      accepted(question.draw ? match.deal('umpire', number) : match.answer('umpire', number, answer));
    }
    const typed = match.entries(0, match.head - 20).findLast(({ input }) => input?.typed);
    accepted(makeCorrection(match, typed.number, card('3'), match.revision));
    accepted(match.command('umpire', { do: 'override', seat: 1, set: { integrity: 21 } }));
    accepted(match.undo());
  });
  return match.id;
}

const countsIn = (folder) =>
  inDatabase(folder, (db) =>
    ['entries', 'packed_journals'].map((table) => db.prepare(`SELECT count(*) FROM ${table}`).pluck().get()),
  );

function allThatIsRead(journal) {
  const tip = journal.tip();
  const marks = [-1, 0, 1, 2, 250, tip - 30, tip - 10, tip - 1, tip];
  return {
    whole: [journal.allRows(), journal.countByPeople(), journal.asPacked()],
    steps: journal.steps().map(({ by, input, rewindsTo }) => [by, input, rewindsTo]),
    parsed: journal
      .everything()
      .map(({ struckBy = null, rewindsTo = null, ...entry }) => [entry, struckBy, rewindsTo]),
    at: marks.map((mark) => [journal.lastByPerson(mark), journal.nextByPerson(mark), journal.struck(mark)]),
    ranges: marks.map((mark) => [
      journal.standing(mark, tip - 5),
      journal.standing(0, mark, 7),
      journal.patches(mark, tip - 5),
    ]),
  };
}

test('a packed journal reads just as its rows did, and goes back into the same rows', async () => {
  await withStore(tempFolder(), (store) => {
    const id = addLongGame(store);
    const journal = store.journal(id);
    const before = allThatIsRead(journal);
    expect(journal.struck(journal.tip()).length).toBeGreaterThan(0);
    store.packJournals([id]);
    expect(countsIn(store.folder)).toEqual([0, 1]);
    expect(allThatIsRead(journal)).toEqual(before);

    const match = accepted(Match.open(store, catalogue, id));
    accepted(match.redo());
    accepted(match.undo());
    expect(countsIn(store.folder)).toEqual([journal.tip(), 0]);
    expect(allThatIsRead(journal)).toEqual(before);
  });
});

test('a finished game is packed when it is left, opens without a write, and undoes to its start', async () => {
  const folder = tempFolder();
  const game = await withStore(folder, (store) => {
    const id = addLongGame(store);
    store.settings.set('openGame', id);
    return id;
  });
  const { umpire } = await Club.open({ dataFolder: folder });
  accepted(await umpire.command({ do: 'call-time' }));
  for (const random = seeded('end'); umpire.asking;) await (await umpire.settled()).playOn(random);
  const { view } = umpire;
  expect(countsIn(folder)[1]).toBe(0);
  await umpire.request('close');
  await umpire.request('open', { game });
  expect([countsIn(folder), umpire.view]).toEqual([[0, 1], view]);
  expect(check(folder)).toMatchObject({ ok: true, games: 1, notReplayed: 0 });

  const copy = tempFolder();
  inDatabase(folder, (db) => db.prepare('VACUUM INTO ?').run(databaseIn(copy)));
  await withStore(copy, (store) => {
    const match = accepted(Match.open(store, catalogue, game));
    store.atomically(() => {
      while (!match.undo().refused);
    });
    expect(match.referee.chapter(match.position.state)).toBe(1);
  });
});

test('a start packs what an earlier release stored, gives the space back, and a backup brings it all back', async () => {
  const folder = tempFolder();
  const rows = await withStore(folder, (store) => store.journal(addLongGame(store)).allRows());
  inDatabase(folder, (db) =>
    db.exec(
      'DROP TABLE packed_journals; PRAGMA user_version = 4; CREATE TABLE old AS SELECT zeroblob(9e6); DROP TABLE old',
    ),
  );
  await withStore(folder);
  expect(countsIn(folder)).toEqual([0, 1]);
  expect(statSync(databaseIn(folder)).size).toBeLessThan(300_000);

  await withStore(folder, (store) => {
    const [id] = store.games.ids();
    for (const backup of store.backups())
      for (const restore of [store.restore, store.goBackTo]) {
        store.bin.destroy([{ is: 'game', id }]);
        expect(restore.call(store, backup)).toBe(true);
        expect(store.journal(id).allRows()).toEqual(rows);
      }
  });
});

test.each([`UPDATE entries SET patch = '[{' WHERE number = 9`, 'DELETE FROM entries WHERE number = 9'])(
  'a damaged journal is left as it is: %s',
  async (sql) => {
    const folder = tempFolder();
    await withStore(folder, addLongGame);
    inDatabase(folder, (db) => db.exec(sql));
    const counts = countsIn(folder);
    await withStore(folder);
    expect(countsIn(folder)).toEqual(counts);
  },
);

test('a packed journal with a spoilt byte is found by the check, and is refused as damaged', async () => {
  const folder = tempFolder();
  const id = await withStore(folder, addLongGame);
  await withStore(folder);
  inDatabase(folder, (db) => {
    const packed = db.prepare('SELECT entries FROM packed_journals').pluck().get();
    packed[packed.length >> 1] ^= 1;
    db.prepare('UPDATE packed_journals SET entries = ?').run(packed);
  });
  expect(check(folder).problems).toEqual([expect.stringContaining('its journal cannot be read')]);
  expect(await withStore(folder, (store) => Match.open(store, catalogue, id))).toMatchObject({
    code: 'damaged',
  });
});
