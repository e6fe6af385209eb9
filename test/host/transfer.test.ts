import { expect, test } from 'vitest';
import { Store } from '../../db/store';
import { catalogue } from '../../host/catalogue';
import { audit } from '../../host/match/audit';
import { seasons } from '../../games/bog-a-ten/rules/season';
import { accepted } from '../engine/sitting';
import { Club, inDatabase } from './club';
import { duel, startDuel } from './duel';
import { contentOf, edited, exported, leagueFile, rowsOf, seasonFile, textOf, zippedFile } from './bundles';

const { campaign, games } = contentOf(seasonFile);
const [finished, unfinished] = games;

/** With the season imported, and its unfinished game open. A thread is slow to start, so it has none. */
async function clubWithSeason() {
  const club = await Club.open({ workerFile: null });
  accepted(await club.file('campaign', textOf(seasonFile)));
  accepted(await club.umpire.request('open', { game: unfinished.id }));
  return club;
}

const seenBy = ({ snapshot, lines }) => ({ snapshot, lines });
const playedIn = async ({ umpire }, id = campaign.id) =>
  accepted(await umpire.request('campaign', { campaign: id })).played;

function looking({ folder }, look) {
  const store = Store.read(folder);
  try {
    return look(store);
  } finally {
    store.close();
  }
}
const binnedCampaigns = (club) => looking(club, (store) => store.campaigns.list(true));
const problemsIn = (club) => looking(club, (store) => audit(store, catalogue).problems);

test('an import keeps what each game counts for, as the games themselves would give it', async () => {
  const club = await clubWithSeason();
  await club.umpire.turns('3');
  accepted(await club.file('campaign/replace', textOf(seasonFile)));
  const kept = () => looking(club, (store) => store.campaigns.gamesOf(campaign.id, seasons.tallyVersion));
  const imported = kept();
  inDatabase(club.folder, (db) => db.exec('DELETE FROM tallies'));
  await playedIn(club);
  expect(imported).toEqual(kept());
});

test('a campaign exports the same from the folder that imported it, and goes on from the same question', async () => {
  const home = await clubWithSeason();
  await home.umpire.turns('3 4');
  await home.umpire.inGame('undo');
  const file = await exported(home, campaign.id);
  expect(file).not.toContain(home.token('console'));

  const away = await Club.open();
  expect(await away.file('campaign', file)).toMatchObject({ result: 'imported', id: campaign.id, games: 2 });
  expect(await exported(away, campaign.id)).toBe(file);
  expect(await playedIn(away)).toEqual(await playedIn(home));
  await away.umpire.request('open', { game: unfinished.id });
  // Back through the correction, which lets the mistyped card stand again.
  for (const step of ['redo', 'undo', 'undo', 'undo', 'undo', 'redo']) {
    expect(seenBy(away.umpire)).toEqual(seenBy(home.umpire));
    for (const { umpire } of [home, away]) accepted(await umpire.inGame(step));
  }
  expect(problemsIn(away)).toEqual([]);
});

test.each([
  ['season of file version 1', seasonFile, 2],
  ['league of file version 1', leagueFile, 1],
  ['season of file version 2', seasonFile.replace('-1.turncard', '-2.turncard'), 2],
  ['league of file version 2', leagueFile.replace('-1.turncard', '-2.turncard'), 1],
])('a %s opens, fills the shelf once, and can be played on', async (_, file, things) => {
  const club = await Club.open({ workerFile: null });
  const { id, shelved } = accepted(await club.file('campaign', textOf(file)));
  expect(shelved).toHaveLength(things);
  expect(JSON.parse(await exported(club, id)).content.games).toEqual(contentOf(file).games);
  expect(await club.file('campaign/keep-both', textOf(file))).toMatchObject({ shelved: [] });

  accepted(await club.umpire.request('open', { game: (await playedIn(club, id)).at(-1).game }));
  accepted(await club.umpire.answer(club.umpire.asking.question.proposal ?? { rank: '4', suits: 'H' }));
  expect(problemsIn(club)).toEqual([]);
});

test('a game of file version 1 opens with the whole of its zipped journal', async () => {
  const club = await Club.open({ workerFile: null });
  const [{ id, head, entries }] = contentOf(zippedFile).games;
  expect(entries).toBeTypeOf('string');
  expect(await club.file('campaign', textOf(zippedFile))).toMatchObject({
    result: 'imported',
    is: 'game',
    id,
  });
  accepted(await club.umpire.request('open', { game: id }));
  expect(club.umpire.lines.at(-1).number).toBe(head);
  expect(club.umpire.snapshot.outcome).not.toBeNull();
  expect(problemsIn(club)).toEqual([]);
});

test('a game of an earlier state version travels as it is', async () => {
  const home = await Club.open({ catalogue: duel() });
  await startDuel(home);
  const { id } = home.umpire.game;
  const file = await exported(home, id);
  const away = await Club.open({ catalogue: duel({ stateVersion: 2 }) });
  expect(await away.file('campaign', file)).toMatchObject({ result: 'imported', is: 'game', id });
  expect(await exported(away, id)).toBe(file);
  await away.umpire.request('open', { game: id });
  expect(seenBy(away.umpire)).toEqual(seenBy(home.umpire));
});

test('the same content is only said to be here, however its file has been reformatted', async () => {
  const club = await clubWithSeason();
  const before = rowsOf(club.folder);
  const backwards = (_, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  const file = `\uFEFF${JSON.stringify(JSON.parse(textOf(seasonFile)), backwards, 2).replaceAll('\n', '\r\n')}`;
  for (const path of ['campaign', 'campaign/replace'])
    expect(await club.file(path, file)).toMatchObject({ result: 'identical' });
  expect(rowsOf(club.folder)).toEqual(before);
});

test('a file that is behind changes nothing, and keeping both leaves the original alone', async () => {
  const club = await clubWithSeason();
  await club.umpire.turns('3');
  const before = rowsOf(club.folder);
  const arrival = await club.file(
    'campaign',
    edited(seasonFile, (content) => content.games.shift()),
  );
  expect(arrival).toMatchObject({
    result: 'up-to-date',
    fromFile: [],
    fromHere: [`"${finished.name}"`, `1 more step of "${unfinished.name}"`],
  });
  expect(rowsOf(club.folder)).toEqual(before);

  const original = await exported(club, campaign.id);
  const copy = await club.file('campaign/keep-both', textOf(seasonFile));
  expect(copy).toMatchObject({ result: 'kept-both', name: 'Café nights (imported)' });
  expect(await playedIn(club, copy.id)).toHaveLength(2);
  expect(await exported(club, campaign.id)).toBe(original);
  expect(club.umpire.game.id).toBe(unfinished.id);
});

test('replacing closes the game, bins what was here, and lets no stale answer, tally or token land', async () => {
  const club = await clubWithSeason();
  const { umpire } = club;
  const table = await club.table();
  const { token } = await umpire.inGame('grant-seat', { seat: 0 });
  await umpire.turns('3');
  const stale = umpire.snapshot;
  await umpire.request('open', { game: finished.id });
  await umpire.inGame('undo');
  expect((await playedIn(club))[0].tally).toBeNull();

  expect(await club.file('campaign/replace', textOf(seasonFile))).toMatchObject({ result: 'replaced' });
  expect((await table.caughtUp()).game).toBeNull();
  expect((await playedIn(club))[0].tally).not.toBeNull();
  expect(looking(club, (store) => store.tokens.accessFor(token))).toBeUndefined();
  await umpire.request('open', { game: unfinished.id });
  expect(umpire.snapshot.revision).toBeGreaterThan(stale.revision);
  expect(umpire.asking.number).toBeGreaterThan(stale.askings[0].number);
  expect(await club.file('campaign', textOf(seasonFile))).toMatchObject({ result: 'identical' });

  const [old] = binnedCampaigns(club);
  expect(old.name).toBe('Café nights (replaced)');
  await umpire.request('bin-campaign', { campaign: old.id, binned: false });
  await umpire.request('open', { game: (await playedIn(club, old.id))[1].game });
  expect(umpire.snapshot).toEqual(stale);
  expect(problemsIn(club)).toEqual([]);
});

test("a running clock is not written over the file's when its bout is replaced", async () => {
  const club = await Club.open({ workerFile: null });
  const [bout] = contentOf(leagueFile).games;
  await club.file('campaign', textOf(leagueFile));
  await club.umpire.request('open', { game: bout.id });
  accepted(await club.umpire.inGame('pause', { paused: false }));
  await club.file(
    'campaign/replace',
    edited(leagueFile, ({ games }) => (games[0].clocks[0].elapsed = 7)),
  );
  expect(looking(club, ({ clocks }) => clocks.elapsed(bout.id, bout.clocks[0].name))).toBe(7);
});

test('a game taken away alone is a one-off there, and comes home to its place in the campaign', async () => {
  const [home, away] = [await clubWithSeason(), await Club.open({ workerFile: null })];
  await away.file('campaign', await exported(home, unfinished.id));
  await away.umpire.request('open', { game: unfinished.id });
  expect(away.umpire.game.campaign).toBeNull();
  await away.umpire.turns('3');

  await home.file('campaign/replace', await exported(away, unfinished.id));
  await home.umpire.request('open', { game: unfinished.id });
  expect(home.umpire.game.campaign.id).toBe(campaign.id);
  expect(home.umpire.lines).toEqual(away.umpire.lines);
  expect(looking(home, (store) => store.games.list(true))).toMatchObject([
    { name: `${unfinished.name} (replaced)` },
  ]);

  expect(await away.file('campaign', textOf(seasonFile))).toMatchObject({ result: 'imported' });
  expect((await away.umpire.caughtUp()).game.campaign.id).toBe(campaign.id);
  expect(away.umpire.lines).toEqual(home.umpire.lines);
});

test('what is in the bin is not exported, is in no way of an import, and stays in the bin', async () => {
  const club = await clubWithSeason();
  await club.umpire.request('bin', { game: finished.id, binned: true });
  expect((await club.file(`campaign/${campaign.id}`)).content.games).toMatchObject([{ id: unfinished.id }]);
  await club.umpire.request('bin-campaign', { campaign: campaign.id, binned: true });
  for (const { id } of [campaign, unfinished])
    expect((await club.file(`campaign/${id}`)).refused).toMatch(/has been deleted/);
  expect(await club.file('campaign', textOf(seasonFile))).toMatchObject({ result: 'imported' });
  expect(await playedIn(club)).toHaveLength(2);
  expect(binnedCampaigns(club)).toMatchObject([{ name: `${campaign.name} (deleted)` }]);
});

test('a write that fails half-way leaves all as it was, with the game still open', async () => {
  const club = await clubWithSeason();
  await club.umpire.turns('3');
  const before = rowsOf(club.folder);
  inDatabase(club.folder, (db) =>
    db.exec(`CREATE TRIGGER failing BEFORE INSERT ON entries WHEN NEW.game_id = '${unfinished.id}'
             BEGIN SELECT RAISE(ABORT, 'the disk is full'); END`),
  );
  expect((await club.file('campaign/replace', textOf(seasonFile))).refused).toMatch(/disk is full/);
  expect(rowsOf(club.folder)).toEqual(before);
  expect((await club.umpire.caughtUp()).game.id).toBe(unfinished.id);
});

test("only the Console's token exports and imports", async () => {
  const club = await clubWithSeason();
  const asTable = { Authorization: `Bearer ${club.token('table')}` };
  const refusal = { refused: 'Only the umpire can do that.' };
  expect(await club.file(`campaign/${campaign.id}`, undefined, asTable)).toEqual(refusal);
  expect(await club.file('campaign', textOf(leagueFile), asTable)).toEqual(refusal);
});

test('an import tells the Console how far it has got, and stores nothing if it is cancelled', async () => {
  const club = await Club.open();
  const body = edited(seasonFile, (content) => {
    content.games = Array.from({ length: 150 }, (_, i) => ({ ...content.games[0], id: `game-${i}` }));
  });
  const stop = new AbortController();
  const headers = { Authorization: `Bearer ${club.token('console')}` };
  const sent = fetch(`http://127.0.0.1:${club.port}/files/campaign`, {
    method: 'POST',
    headers,
    body,
    signal: stop.signal,
  });
  expect(await club.umpire.until(() => club.umpire.latest('import-progress'))).toMatchObject({ total: 150 });
  stop.abort();
  await expect(sent).rejects.toThrow('aborted');
  // Had the first gone on, it would finish sooner, and this one would find the campaign here already.
  expect(await club.file('campaign', body)).toMatchObject({ result: 'imported', games: 150 });
});
