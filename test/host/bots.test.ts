import { setTimeout as pause } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { pretendShell } from '../desktop/monitors';
import { crewsWith } from '../engine/sitting';
import { Club, storedGames } from './club';
import { duel, startDuel } from './duel';

const botWith = (cards) => ({ ...crewsWith(cards)[0], player: 'novice' });

test('bots play a game to its end, and leave nothing to undo', async () => {
  const club = await Club.open({ catalogue: duel() });
  await startDuel(club, ['novice', 'novice']);
  expect(club.umpire.snapshot).toMatchObject({
    askings: [],
    outcome: { places: expect.any(Array) },
    canUndo: false,
  });
});

test('a bot with real cards makes its own choices, and waits for its cards to be typed', async () => {
  const { umpire } = await Club.open();
  await umpire.create({ crews: [botWith('real')] });
  await umpire.settled();
  expect(umpire.lines.map(({ by }) => by)).toEqual(['start', 'bot']);
  expect(umpire.asking.question).toMatchObject({ type: 'chance', seat: 0, draw: null });
});

test('bots play only while a screen is connected', async () => {
  const keepAwake = vi.fn();
  const club = await Club.open({ pace: 5, shell: { ...pretendShell(), keepAwake } });
  await club.umpire.create({ crews: [botWith('dealt')] });
  await club.umpire.until(() => club.umpire.lines.length > 2);
  await club.umpire.leave();
  await vi.waitFor(() => expect(keepAwake).toHaveBeenLastCalledWith(false), 30_000);
  const stored = storedGames(club.folder);
  await pause(100);
  expect(storedGames(club.folder)).toBe(stored);

  const table = await club.table();
  await table.until(() => table.messages.some(({ type }) => type === 'step'));
  expect(storedGames(club.folder)).not.toBe(stored);
});

test('bots that are asked at once share one pause', async () => {
  const pace = 400;
  const { umpire } = await Club.open({ pace });
  const timers = vi.spyOn(globalThis, 'setTimeout');
  await umpire.create({
    crews: crewsWith('real', 'real', 'real').map((crew) => ({ ...crew, player: 'novice' })),
  });
  await umpire.until(() => umpire.view.phase === 'encounters');
  const pauses = timers.mock.calls.filter(([, wait]) => wait > pace / 2 && wait <= pace);
  timers.mockRestore();
  expect(pauses).toHaveLength(1);
});
