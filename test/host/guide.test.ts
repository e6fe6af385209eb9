import { readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { databaseIn } from '../../db/store';
import { Club, inDatabase, tempFolder } from './club';
import { duel } from './duel';

const learn = (club, afresh = false) => club.umpire.request('learn', { kind: 'bog-a-ten', afresh });
const guidance = (club) => club.umpire.snapshot.guidance;
const order = (club, what) => club.umpire.inGame('guide', { do: what });
const answer = (club, value) =>
  club.umpire.inGame('answer', { asking: club.umpire.snapshot.askings[0].number, answer: value });
const card = (rank) => ({ rank, suits: 'SHDC' });
const toScreechRock = { move: 'sail', goal: { to: 'island', island: 2 }, via: [] };
const listed = async (club) => (await club.umpire.request('list', { skip: 0 })).games.map(({ id }) => id);

async function atTheFirstCard() {
  const club = await Club.open();
  const { id } = await learn(club);
  await answer(club, toScreechRock);
  return { club, id };
}

test('however far a learner strays, one step goes back, even after a restart', async () => {
  const { club, id } = await atTheFirstCard();
  await answer(club, card('9'));
  await answer(club, { move: 'stay' });
  expect(await order(club, 'skip')).toEqual({ refused: 'There is nothing to skip here.' });
  await club.restart();
  expect(await learn(club)).toEqual({ id });
  expect(guidance(club)).toMatchObject({ lesson: 2, task: { is: 'rejoin' } });
  await order(club, 'rejoin');
  expect(guidance(club)).toMatchObject({ lesson: 2, task: { is: 'type', drawn: { rank: '4' } } });
  await club.umpire.inGame('undo');
  expect(guidance(club)).toMatchObject({ lesson: 1, task: { keys: ['3', 'Enter'] } });
});

test('a wrong card that is corrected is back on the script', async () => {
  const { club } = await atTheFirstCard();
  await answer(club, card('9'));
  const { revision } = club.umpire.snapshot;
  await club.umpire.inGame('correct', { line: 3, answer: card('4'), revision });
  expect(guidance(club)).toMatchObject({ lesson: 3, task: { keys: ['Enter'] } });
});

test('a title keeps one guided game, out of the list until it is played on alone', async () => {
  const { club, id: first } = await atTheFirstCard();
  const { id } = await learn(club, true);
  expect(id).not.toBe(first);
  expect(inDatabase(club.folder, (db) => db.prepare('SELECT id FROM games').pluck().all())).toEqual([id]);
  expect(await listed(club)).toEqual([]);

  await order(club, 'leave');
  expect(guidance(club)).toBeUndefined();
  await learn(club);
  expect(await listed(club)).toEqual([id]);
});

test('the published example is offered beside the rookie jam, and each is remembered', async () => {
  const club = await Club.open();
  const learnDerby = (more) => club.umpire.request('learn', { kind: 'derby', afresh: false, ...more });
  expect(await club.umpire.request('guides')).toEqual([
    { kind: 'bog-a-ten', progress: 'new', extra: 'a voyage by the published rules' },
    { kind: 'derby', progress: 'new', extra: 'the author’s example' },
  ]);
  await learnDerby();
  expect(guidance(club)).toMatchObject({ say: expect.stringMatching(/^Last jam/), extra: false });
  const { id } = await learnDerby({ extra: true });
  await club.restart();
  expect(await learnDerby()).toEqual({ id });
  expect(guidance(club)).toMatchObject({ say: expect.stringMatching(/published example/), extra: true });
});

test('a guided voyage from before there was Club night goes on by the published rules, from any lesson', async () => {
  // It was left at its last lesson, and had been asked for a move on the stones.
  const dataFolder = tempFolder();
  const stored = readFileSync(new URL('../fixtures/guided-voyage.db.gz', import.meta.url));
  writeFileSync(databaseIn(dataFolder), gunzipSync(stored));
  const club = await Club.open({ dataFolder });
  await learn(club);
  expect(guidance(club)).toMatchObject({ lesson: 19, extra: true, task: { keys: ['Enter'] } });

  for (const lesson of [18, 14]) {
    while (guidance(club).lesson > lesson) await club.umpire.inGame('undo');
    for (let task; (task = guidance(club).task).is !== 'finished';) {
      const done =
        task.is === 'skip'
          ? order(club, 'skip')
          : answer(club, task.drawn ?? club.umpire.asking.question.proposal);
      expect(await done).toBeNull();
      expect(guidance(club).task.is).not.toBe('rejoin');
    }
    expect(club.umpire.snapshot.outcome.winners).toEqual([0]);
  }
});

test('a guided bout from before there were presets goes on as the published example', async () => {
  // It was left in a block, some moves after the example's end.
  const dataFolder = tempFolder();
  const stored = readFileSync(new URL('../fixtures/guided-bout.db.gz', import.meta.url));
  writeFileSync(databaseIn(dataFolder), gunzipSync(stored));
  const club = await Club.open({ dataFolder });
  await club.umpire.request('learn', { kind: 'derby', afresh: false });
  expect(guidance(club)).toMatchObject({
    say: expect.stringMatching(/no further/),
    task: { is: 'finished' },
  });
  expect(await answer(club, { rank: '9', suits: 'C' })).toBeNull();

  for (let undone = 0; undone < 30 && guidance(club).task.is === 'finished'; undone++)
    await club.umpire.inGame('undo');
  expect(guidance(club)).toMatchObject({ lesson: 11, task: { is: 'skip' } });
  await order(club, 'skip');
  expect(guidance(club).task).toEqual({ is: 'finished' });
  await order(club, 'leave');
  expect(await listed(club)).toHaveLength(1);
});

test('a game with no guide is not offered one', async () => {
  const club = await Club.open({ catalogue: duel() });
  expect(await club.umpire.request('guides')).toEqual([]);
  expect((await club.umpire.request('learn', { kind: 'duel', afresh: false })).refused).toMatch(/no guide/);
});
