import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { databaseIn } from '../../db/store';
import { derby } from '../../games/derby/rules';
import { accepted, card } from '../engine/sitting';
import { pressKeys, round1, start, usualBout } from '../rules/derby/keyed';
import { Club, inDatabase, tempFolder } from './club';
import { json } from './command-line';

const typedLines = ({ lines }) => lines.filter(({ typed }) => typed).map(({ number }) => number);
const ranksIn = (lines) => lines.flatMap(({ events }) => events.flatMap((event) => event.card?.rank ?? []));

/** Red's 2 becomes a jack, so a card is missing. Blue's chain goes in beside it, and the later cards wait. */
async function putBack() {
  const club = await Club.playing('real', 'real');
  const { umpire } = club;
  await umpire.stay();
  await umpire.turns('2 J 3 9 9 8 8');
  await umpire.stay();
  await umpire.turns('4');
  accepted(await umpire.correct(typedLines(umpire)[0], card('J')));
  return club;
}

test('every screen is told that play is catching up, and then of the kept cards that were not used', async () => {
  const club = await putBack();
  const { umpire } = club;
  const table = await club.table();
  expect(table.snapshot.catchUp).toEqual({ isOn: true, setAside: [] });

  // The ace of spades takes the place of every crew's encounters, and Bog-A-Ten leaves swimmers alone.
  accepted(await umpire.command({ do: 'override', seat: 1, set: { integrity: 0 } }));
  accepted(await umpire.answer(card('A', 'S')));
  while (umpire.snapshot.catchUp.isOn) {
    const { ask, proposal, draw } = umpire.asking.question;
    accepted(await (draw ? umpire.deal() : umpire.answer(ask ? card('K') : proposal)));
  }
  await table.caughtUp();
  expect(ranksIn(table.snapshot.catchUp.setAside)).toEqual(['9', '9', '8', '8']);

  accepted(await umpire.command({ do: 'shuffled' }));
  expect(umpire.snapshot.catchUp).toBeUndefined();
});

test('a second correction accounts for the cards that still wait from the first', async () => {
  const { umpire } = await putBack();
  const preview = await umpire.inGame('preview-correction', {
    line: typedLines(umpire)[0],
    answer: card('Q'),
  });
  const waiting = preview.struck.filter(({ number }) => preview.waiting.includes(number));
  expect(ranksIn(waiting).join('')).toBe('99884');
});

test('a block card that was face down stays so, whether a correction keeps it or sets it aside', async () => {
  const { umpire } = await Club.open();
  await umpire.create(usualBout, 'Friday', 'derby');
  await pressKeys(umpire, start, round1.replace(/ 4h.*/, ''));
  const zsaZsas = typedLines(umpire).at(-4);
  accepted(await umpire.correct(zsaZsas, card('2')));
  const preview = await umpire.inGame('preview-correction', {
    line: typedLines(umpire)[0],
    answer: card('4'),
  });
  while (umpire.snapshot.catchUp.isOn) {
    const { ask, proposal } = umpire.asking.question;
    accepted(await umpire.answer(ask ? (ask.instead ? { lot: 'none' } : card('3')) : proposal));
  }
  const blocks = [...preview.struck, ...umpire.snapshot.catchUp.setAside]
    .flatMap(({ events }) => events)
    .filter(({ type }) => type === 'block-card');
  expect(blocks).toMatchObject([{ card: null }, { card: null }]);
});

test('a bout that the last release stored is corrected, undone and redone, and still replays', async () => {
  const folder = tempFolder();
  copyFileSync(join(import.meta.dirname, '../fixtures/schema-3.db'), databaseIn(folder));
  // Its bouts stop before any rule that has changed since, and saying so has the check replay them.
  inDatabase(folder, (db) =>
    db
      .prepare(
        "UPDATE entries SET rules_version = ? WHERE game_id IN (SELECT id FROM games WHERE kind = 'derby')",
      )
      .run(derby.rulesVersion),
  );
  const { umpire } = await Club.open({ dataFolder: folder });
  const { games } = await umpire.request('list', { skip: 0 });
  await umpire.request('open', { game: games.find(({ name }) => name === 'Mid-jam').id });
  const { view } = umpire;

  accepted(await umpire.correct(typedLines(umpire)[0], card('5')));
  const corrected = umpire.view;
  expect(corrected).not.toEqual(view);
  await umpire.inGame('undo');
  expect(umpire.view).toEqual(view);
  await umpire.inGame('redo');
  expect(umpire.view).toEqual(corrected);
  // Every bout is replayed. The games of Bog-A-Ten in that file were played under its earlier rules.
  const notReplayed = inDatabase(folder, (db) =>
    db.prepare("SELECT count(*) FROM games WHERE kind = 'bog-a-ten'").pluck().get(),
  );
  expect(await json('check --data', folder)).toMatchObject({ ok: true, notReplayed });
});
