import { globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { accepted, card } from '../engine/sitting';
import { exported } from './bundles';
import { Club } from './club';
import { json, turncard } from './command-line';

const seat = (name, cards = 'real', player = 'person') => ({ name, cards, player });

async function begin(...seats) {
  const club = await Club.open();
  await club.umpire.create({ seats }, 'One More', 'example');
  return club;
}

/** Plays ranks and moves, such as "5 more K bank". */
async function play({ umpire }, steps) {
  const moves = { more: 'one-more', bank: 'bank' };
  for (const step of steps.split(' ')) accepted(await umpire.answer(moves[step] ?? card(step)));
  return umpire.view;
}

test('E2, E3: a banked row scores, with 2 for a picture, and a second card of a rank loses it', async () => {
  const club = await begin(seat('Ada'), seat('Bertie'));
  expect(await play(club, '5 more K more A bank')).toMatchObject({ scores: [4, 0], row: [] });
  expect(await play(club, 'Q more 7 more Q')).toMatchObject({ scores: [4, 0], turns: 2 });
});

test('E4: the game ends after three rounds, and a tie is shared', async () => {
  const club = await begin(seat('Ada'), seat('Bertie'), seat('Cleo'));
  for (let round = 0; round < 3; round++) await play(club, 'K bank 2 bank 2 more 3 bank');
  expect(club.umpire.snapshot.outcome).toEqual({ winners: [0, 2], places: [1, 3, 1] });
});

test('a joker, a move that is none and a lone player are refused', async () => {
  const club = await begin(seat('Ada'), seat('Bertie'));
  expect((await club.umpire.answer(card('joker', 'SHDC'))).refused).toMatch(/no jokers/);
  await play(club, '5');
  expect(await club.umpire.answer('cheat')).toHaveProperty('refused');
  expect(club.umpire.view.row).toHaveLength(1);
  await expect(club.umpire.create({ seats: [seat('Ada')] }, 'Alone', 'example')).rejects.toThrow(/2/);
});

test('a corrected card changes the score and keeps what followed, and the game goes to another laptop', async () => {
  const home = await begin(seat('Ada'), seat('Bertie'));
  const { umpire } = home;
  await play(home, '5 more 6 bank 9 bank');
  const six = umpire.lines.find(({ events }) => events[0]?.card?.rank === '6');
  accepted(await umpire.correct(six.number, card('K')));
  expect(umpire.view.scores).toEqual([3, 1]);
  await umpire.inGame('undo');
  expect(umpire.view.scores).toEqual([2, 1]);
  await umpire.inGame('redo');

  const { id } = umpire.game;
  const away = await Club.open();
  expect(await away.file('campaign', await exported(home, id))).toMatchObject({ result: 'imported', id });
  await away.umpire.request('open', { game: id });
  expect(away.umpire.view).toEqual(umpire.view);
  expect(await json('check --data', away.folder)).toMatchObject({ ok: true, games: 1, notReplayed: 0 });
});

test('the command line has it only with --example', async () => {
  expect(await turncard('simulate example')).toMatchObject({
    code: 1,
    err: expect.stringContaining('no game "example"'),
  });
  expect(await json('simulate example --example --games 20 --workers 1')).toMatchObject({ games: 20 });
});

test("the code in docs/adding-a-game.md is the example's own", () => {
  const root = join(import.meta.dirname, '../..');
  const read = (file) => readFileSync(join(root, file), 'utf8').replace(/\s+/g, ' ');
  const source = globSync(['games/example/**/*.ts', 'games/registry.ts'], { cwd: root }).map(read).join(' ');
  const blocks = [...read('docs/adding-a-game.md').matchAll(/```ts (.*?) ```/g)];
  expect(blocks.length).toBeGreaterThan(3);
  for (const [, code] of blocks) expect(source).toContain(code);
});
