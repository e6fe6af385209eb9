import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Store } from '../../db/store';
import { audit } from '../../host/match/audit';
import { accepted } from '../engine/sitting';
import { Club, storedGames } from './club';
import { duel, duelReferee, startDuel } from './duel';

/** The duel of a later release, which stores its set-up, its state and each event inside a box. */
function boxedReferee(setup) {
  const plain = duelReferee(setup.box);
  const unboxing =
    (rule) =>
    (first, ...rest) =>
      rule(first.box, ...rest);
  const boxing = (step) =>
    step.refused ? step : { state: { box: step.state }, events: step.events.map((box) => ({ box })) };
  return {
    ...plain,
    ...Object.fromEntries(['questions', 'outcome', 'chapter'].map((name) => [name, unboxing(plain[name])])),
    start: () => boxing(plain.start()),
    apply: (...given) => boxing(unboxing(plain.apply)(...given)),
    show: { ...plain.show, state: unboxing(plain.show.state), event: unboxing(plain.show.event) },
  };
}

const box = (stored, version) => (version === 1 ? { box: stored } : stored);
const boxed = (migrate = {}) =>
  duel({
    stateVersion: 2,
    referee: boxedReferee,
    migrate: { setup: box, state: box, event: box, ...migrate },
  });

const seenBy = ({ view, lines }) => ({ view, lines });

async function playProposal(umpire) {
  accepted(await umpire.answer(umpire.asking.question.proposal));
  return seenBy(await umpire.settled());
}

/** Three answers given, and the last undone. */
async function playedLastWeek() {
  const club = await Club.open({ catalogue: duel() });
  await startDuel(club);
  const seen = [seenBy(club.umpire)];
  for (let i = 0; i < 3; i++) seen.push(await playProposal(club.umpire));
  await club.umpire.inGame('undo');
  await club.stop();
  return { club, seen };
}

function checked(folder, catalogue) {
  const store = Store.read(folder);
  const result = audit(store, catalogue);
  store.close();
  return result;
}

test('a game of an earlier state version keeps its log, its undo and its redo, and is migrated once', async () => {
  const { club, seen } = await playedLastWeek();
  expect(checked(club.folder, boxed())).toMatchObject({ ok: true, notReplayed: 0 });
  await club.start({ catalogue: boxed() });
  expect(seenBy(club.umpire)).toEqual(seen[2]);
  await club.umpire.inGame('redo');
  expect(seenBy(club.umpire)).toEqual(seen[3]);
  await playProposal(club.umpire);

  await club.restart();
  expect(checked(club.folder, boxed())).toMatchObject({ ok: true, notReplayed: 0 });
  for (const earlier of seen.toReversed()) {
    await club.umpire.inGame('undo');
    expect(seenBy(club.umpire)).toEqual(earlier);
  }
});

test('a migration that fails half-way changes nothing', async () => {
  const { club } = await playedLastWeek();
  const stored = storedGames(club.folder);
  function event(old, version) {
    if (old.type === 'revealed') throw new Error('Unreadable');
    return box(old, version);
  }
  await club.start({ catalogue: boxed({ event }) });
  expect([club.umpire.game, storedGames(club.folder)]).toEqual([null, stored]);
});

test('a game is not migrated without a backup', async () => {
  const { club } = await playedLastWeek();
  const stored = storedGames(club.folder);
  rmSync(join(club.folder, 'backups'), { recursive: true, force: true });
  writeFileSync(join(club.folder, 'backups'), '');
  const { umpire } = await club.start({ catalogue: boxed() });
  const [{ id }] = (await umpire.request('list', { skip: 0 })).games;
  expect(await umpire.request('open', { game: id })).toEqual({
    refused: expect.stringMatching(/needs a backup/),
  });
  expect(storedGames(club.folder)).toBe(stored);
});

test('under corrected rules that ask another question, the game goes on and history is as it was', async () => {
  const { club, seen } = await playedLastWeek();
  function referee(setup) {
    const old = duelReferee(setup);
    return {
      ...old,
      questions: (state) => old.questions(state).map((each) => ({ ...each, key: `${each.key}!` })),
    };
  }
  const { umpire } = await club.start({ catalogue: duel({ rulesVersion: 2, referee }) });
  expect(seenBy(umpire)).toEqual(seen[2]);
  expect(await playProposal(umpire)).toEqual(seen[3]);
  expect(checked(club.folder, club.options.catalogue)).toMatchObject({ ok: true, notReplayed: 1 });
});
