import { expect, test } from 'vitest';
import { rungBeaten } from '../../engine/ladder';
import { isLastJam } from '../../games/derby/rules/jam/jam';
import { shippedTeams } from '../../games/derby/rules/setup';
import { catalogue, offeredIn } from '../../host/catalogue';
import { crewsWith } from '../engine/sitting';
import { northOfExit } from '../rules/bog-a-ten/survey';
import { Club, inDatabase } from './club';

const cardsIn = ({ lines }) => lines.flatMap(({ events }) => events.flatMap(({ card }) => card ?? []));

/** Takes every proposal, and turns every card, for so many answers or to the end. */
async function playOn(umpire, answers = Infinity) {
  for (let i = 0; i < answers && (await umpire.settled()).asking; i++) {
    const { question } = umpire.asking;
    await (question.type === 'chance' ? umpire.deal() : umpire.answer(question.proposal));
  }
  return umpire.settled();
}

const seeded = (seed) => ({ kind: 'bog-a-ten', name: 'Solo', seed, choices: { crews: crewsWith('dealt') } });

test('a seed gives the same deal, and is told only when the game is over', async () => {
  const { umpire } = await Club.open();
  async function dealOf(type, request) {
    await umpire.request(type, request);
    return cardsIn(await playOn(umpire, 20));
  }
  const first = await dealOf('create', seeded(undefined));
  const { id: game } = umpire.game;
  expect(umpire.snapshot.seed).toBeNull();
  await umpire.command({ do: 'call-time' });
  const { seed } = (await playOn(umpire)).snapshot;
  expect(umpire.messages.filter((message) => JSON.stringify(message).includes(seed))).toHaveLength(1);

  expect(await dealOf('create', seeded(seed))).toEqual(first);
  expect(await dealOf('again', { game, sameDeal: true })).toEqual(first);
  expect(await dealOf('again', { game, sameDeal: false })).not.toEqual(first);
  expect(await dealOf('create', seeded('another'))).not.toEqual(first);
});

const challenges = offeredIn(catalogue).flatMap(({ game }) => game.challenges);

test('each game has its challenges, and each opens with nothing to undo, with either kind of cards', async () => {
  const { umpire } = await Club.open({ pace: 60_000 });
  const listed = await umpire.request('challenges');
  expect(listed.filter(({ kind }) => kind === 'bog-a-ten')).toHaveLength(5);
  expect(listed.filter(({ kind }) => kind === 'derby').map(({ about }) => about.split('.')[0])).toEqual([
    'Rookie',
    ...Array(4).fill('Club night'),
    'Full rules',
  ]);
  for (const { id: challenge, about } of challenges) {
    for (const cards of ['real', 'dealt']) {
      await umpire.request('challenge', { challenge, cards });
      expect(umpire.game.goal).toBe(about);
      expect(umpire.snapshot).toMatchObject({ canUndo: false, outcome: null, verdict: null });
      expect(umpire.lines.flatMap(({ events }) => events).filter(({ rule }) => rule === null)).toEqual([]);
    }
  }
  expect(await umpire.request('challenge', { challenge: 'none', cards: 'real' })).toEqual({
    refused: 'There is no such challenge.',
  });
});

/** Limps home with quiet cards, after dawdling for so many turns. */
async function limpHome(umpire, dawdles, meddle?) {
  await umpire.request('challenge', { challenge: 'bog-a-ten/limp-home', cards: 'real' });
  await meddle?.();
  for (let turn = 0; umpire.asking; turn++) {
    await umpire.answer(turn < dawdles ? { move: 'stay' } : umpire.asking.question.proposal);
    if (umpire.asking) await umpire.turns(String(2 + (turn % 8)));
  }
  return umpire.snapshot.verdict;
}

test('the best result is kept over a restart, and a worse or a helped one does not replace it', async () => {
  const club = await Club.open();
  const slow = await limpHome(club.umpire, 2);
  const quick = await limpHome(club.umpire, 0);
  expect([slow.is, quick.is]).toEqual(['best', 'best']);
  expect(parseInt(slow.words.slice(7)) - parseInt(quick.words.slice(7))).toBe(2);
  await club.umpire.request('bin', { game: club.umpire.game.id, binned: true });

  const { umpire } = await club.restart();
  expect(await limpHome(umpire, 1)).toMatchObject({ is: 'met', best: quick.words });
  const helped = await limpHome(umpire, 0, () =>
    umpire.command({ do: 'place', seat: 0, at: northOfExit(15) }),
  );
  expect(helped).toEqual({ is: 'helped', words: null, best: quick.words });
  expect((await umpire.request('challenges'))[0].best).toBe(quick.words);
});

test('a challenge that is lost says so, and can be tried again on the same deal', async () => {
  const { umpire } = await Club.open();
  await umpire.request('challenge', { challenge: 'bog-a-ten/limp-home', cards: 'dealt' });
  await umpire.command({ do: 'call-time' });
  expect(umpire.snapshot.verdict).toEqual({ is: 'failed', words: null, best: null });
  await umpire.request('again', { game: umpire.game.id, sameDeal: true });
  expect(umpire.view.crews[0]).toMatchObject({ idol: true, integrity: 12 });
  expect(umpire.game.goal).toMatch(/wreck/);
});

test('four down is the last jam: it ends the bout unless the scores are level', async () => {
  const { umpire } = await Club.open();
  await umpire.request('challenge', { challenge: 'derby/comeback', cards: 'dealt' });
  expect(umpire.view.coaches.map(({ ledger }) => ledger.score)).toEqual([27, 31]);
  expect(isLastJam({ ...umpire.game.staticData, state: umpire.view })).toBe(true);
  await umpire.command({ do: 'stop', stopping: false });
  const { view, snapshot } = await playOn(umpire);
  expect(view.results.filter(({ half }) => half < 3)).toHaveLength(1);
  expect(snapshot.verdict.is).toBe(snapshot.outcome.winners[0] === 0 ? 'best' : 'failed');
});

test('a retired challenge keeps its terms, and is listed for someone who has met it', async () => {
  const club = await Club.open({ pace: 60_000 });
  await club.umpire.request('challenge', { challenge: 'derby/hold-on', cards: 'dealt' });
  expect(club.umpire.game.staticData.options).toEqual({ preset: 'full', halfLength: { jams: 2 } });
  expect(club.umpire.view.coaches.map(({ ledger }) => ledger.score)).toEqual([24, 21]);
  inDatabase(club.folder, (db) =>
    db.exec("INSERT INTO bests VALUES ('derby/rout', 12, 'Won by 12 points', '')"),
  );
  const listed = await club.umpire.request('challenges');
  expect(listed.at(-1)).toMatchObject({ id: 'derby/rout', best: 'Won by 12 points' });
  expect(listed.map(({ id }) => id)).not.toContain('derby/hold-on');
});

test('quick play offers the novice, and one level more after each win, until that game is binned', async () => {
  const { umpire } = await Club.open();
  const offered = async (kind = 'derby') =>
    (await umpire.request('opponents')).find((each) => each.kind === kind);
  async function plays(player, winner) {
    const sides = [0, 1].map((seat) => ({
      team: shippedTeams[seat],
      cards: 'dealt',
      player: seat ? player : 'person',
    }));
    const options = { preset: 'club-night', halfLength: { jams: 1 }, jamRounds: 1 };
    const game = await umpire.create({ sides, options, firstHalf: 2 }, 'Solo', 'derby');
    await umpire.command({ do: 'set-score', seat: winner, score: 50 });
    await playOn(umpire);
    return game;
  }
  expect(await offered()).toEqual({ kind: 'derby', level: 'novice', earnedIn: null });
  await plays('novice', 1);
  expect((await offered()).level).toBe('novice');
  const first = await plays('novice', 0);
  await plays('club', 1);
  expect(await offered()).toMatchObject({ level: 'club', earnedIn: first });
  const second = await plays('club', 0);
  expect(await offered()).toMatchObject({ level: 'expert', earnedIn: second });
  expect((await offered('bog-a-ten')).level).toBe('novice');
  await umpire.request('bin', { game: second, binned: true });
  expect((await offered()).level).toBe('club');
});

test.each([
  [['person', 'expert', 'club'], [0], 'club'],
  [['novice', 'person'], [1], 'novice'],
  [['person', 'club'], [], null],
  [['person', 'club', 'club'], [0, 1], null],
  [['person', 'person', 'club'], [0], null],
  [['club', 'club'], [0], null],
  [['person', 'random', 'expert'], [0], null],
])('among %j, where %j won, the level beaten is %s', (players, winners, beaten) => {
  expect(rungBeaten(players, { winners, places: [] })).toBe(beaten);
});
