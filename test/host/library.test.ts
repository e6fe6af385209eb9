import { expect, test } from 'vitest';
import { crewsWith } from '../engine/sitting';
import { Club, inDatabase, storedGames } from './club';

const choices = { crews: crewsWith('real') };
const list = (screen, skip = 0) => screen.request('list', { skip });
const names = async (...which) => (await list(...which)).games.map(({ name }) => name);

test('games are listed last played first, a page at a time', async () => {
  const { umpire } = await Club.open();
  const all = Array.from({ length: 26 }, (_, i) => `Game ${i}`);
  const ids = [];
  for (const name of all) ids.push(await umpire.create(choices, name));
  await umpire.request('open', { game: ids[0] });
  await umpire.stay();
  expect([...(await names(umpire)), ...(await names(umpire, 24))]).toEqual([
    all[0],
    ...all.slice(1).reverse(),
  ]);
  expect([(await list(umpire)).more, (await list(umpire, 24)).more]).toEqual([true, false]);
  expect((await list(umpire)).games[0]).toMatchObject({
    view: umpire.view,
    chapter: 1,
    seats: [{ name: 'red' }],
  });
});

test('a new name reaches the Table, and stays text', async () => {
  const club = await Club.playing('real');
  const table = await club.table();
  const name = `<b>Zoë's</b>"; DROP TABLE games; --`;
  expect(await club.umpire.inGame('rename', { name: `  ${name} ` })).toBeNull();
  expect((await table.caughtUp()).game.name).toBe(name);
  expect(await names((await club.restart()).umpire)).toEqual([name]);
});

test('a deleted game leaves the screens for the bin, and comes back as it was', async () => {
  const club = await Club.playing('real');
  const { umpire } = club;
  await umpire.stay();
  const { snapshot, game } = umpire;
  const table = await club.table();
  await umpire.inGame('bin', { binned: true });
  expect([umpire.game, (await table.caughtUp()).game]).toEqual([null, null]);
  expect([await names(umpire), await umpire.request('binned')]).toMatchObject([[], [{ name: 'Club night' }]]);
  expect(await umpire.request('open', { game: game.id })).toEqual({
    refused: expect.stringMatching(/Restore it/),
  });

  await umpire.request('bin', { game: game.id, binned: false });
  await umpire.request('open', { game: game.id });
  expect(umpire.snapshot).toEqual(snapshot);
});

test('an unknown game or kind, and a set-up that the rules refuse, store nothing', async () => {
  const { umpire, folder } = await Club.playing('real');
  const stored = storedGames(folder);
  for (const [type, fields, reason] of [
    ['open', { game: 'none' }, /no such game/],
    ['rename', { game: 'none', name: 'New' }, /no such game/],
    ['bin', { game: 'none', binned: true }, /no such game/],
    ['create', { kind: 'chess', name: 'New', choices }, /does not play "chess"/],
    ['create', { kind: 'bog-a-ten', name: 'New', choices: { crews: [] } }, /1 to 8 crews/],
    ['grant-seat', { game: umpire.game.id, seat: 1 }, /no such seat/],
  ]) {
    expect(await umpire.request(type, fields)).toEqual({ refused: expect.stringMatching(reason) });
  }
  expect(storedGames(folder)).toBe(stored);
});

test.each([
  ['state', `UPDATE positions SET position = '{"state":'`, /is damaged/],
  ['log', `UPDATE entries SET events = '[{"type":"nonsense"}]'`, /is damaged/],
  ['state version', 'UPDATE games SET state_version = state_version + 1', /newer release/],
  ['kind', `UPDATE games SET kind = 'chess'`, /newer release/],
])(
  'a game whose %s cannot be read is refused untouched, and others can be played',
  async (_, sql, reason) => {
    const club = await Club.playing('real');
    const game = club.umpire.game.id;
    await club.stop();
    inDatabase(club.folder, (db) => db.exec(sql));
    const stored = storedGames(club.folder);
    const { umpire } = await club.start();
    expect(umpire.game).toBeNull();
    expect(await names(umpire)).toEqual(['Club night']);
    expect(await umpire.request('open', { game })).toEqual({ refused: expect.stringMatching(reason) });
    expect(storedGames(club.folder)).toBe(stored);
    await umpire.create(choices);
    expect(await umpire.answer({ move: 'stay' })).toBeNull();
  },
);
