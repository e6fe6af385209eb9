import { expect, test } from 'vitest';
import { shippedTeams } from '../../games/derby/rules/setup';
import { Club } from './club';

const sides = ['person', 'club'].map((player, seat) => ({
  team: shippedTeams[seat],
  player,
  cards: 'dealt',
}));
const choices = { sides, options: { halfLength: { minutes: 45 } } };
const [held, going] = [false, true].map((is) => ({ bots: is, clock: is }));

async function timedBout() {
  const club = await Club.open({ pace: 60_000 });
  const { umpire } = club;
  await umpire.create(choices, 'Bout', 'derby');
  async function running() {
    await umpire.caughtUp();
    return { bots: umpire.latest('pace')?.pace !== 'paused', clock: umpire.latest('clock').clock.running };
  }
  async function holder() {
    const screen = await club.screen(club.token('console'));
    await screen.inGame('hold', { held: true });
    return screen;
  }
  return { umpire, running, holder };
}

test('a hold ends when its Console goes without a word', async () => {
  const { running, holder } = await timedBout();
  const screen = await holder();
  expect(await running()).toEqual(held);
  screen.socket.terminate();
  await expect.poll(running, { timeout: 10_000 }).toEqual(going);
});

test('play waits for the last of two holders', async () => {
  const { running, holder } = await timedBout();
  const [first, second] = [await holder(), await holder()];
  await first.inGame('hold', { held: false });
  expect(await running()).toEqual(held);
  await second.inGame('hold', { held: false });
  expect(await running()).toEqual(going);
});

test('what the umpire had paused stays paused', async () => {
  const { umpire, running, holder } = await timedBout();
  await umpire.inGame('pause', { paused: true });
  await (await holder()).inGame('hold', { held: false });
  expect(await running()).toEqual({ bots: true, clock: false });
});

test('a hold does not pass to the next game, which can have its own', async () => {
  const { umpire, running, holder } = await timedBout();
  await holder();
  await umpire.create(choices, 'Next', 'derby');
  expect(await running()).toEqual(going);
  await holder();
  expect(await running()).toEqual(held);
});

test('a hold ends when its game is closed', async () => {
  const { umpire, running, holder } = await timedBout();
  const { id } = umpire.game;
  await holder();
  await umpire.request('close');
  await umpire.request('open', { game: id });
  expect((await running()).bots).toBe(true);
});
