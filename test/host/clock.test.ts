import { expect, test } from 'vitest';
import { shippedTeams } from '../../games/derby/rules/setup';
import { Club, inDatabase } from './club';

const half = 45 * 60_000;
const clockOf = (screen) => screen.latest('clock')?.clock;
const elapsedIn = (club) =>
  inDatabase(club.folder, (db) => db.prepare('SELECT elapsed FROM clocks').pluck().get());

async function bout(halfLength = { minutes: 45 }) {
  const club = await Club.open();
  const choices = { sides: shippedTeams.slice(0, 2).map((team) => ({ team })), options: { halfLength } };
  await club.umpire.request('create', { kind: 'derby', name: 'Bout', choices });
  return club;
}

function takeProposal(screen) {
  const [{ number, question }] = screen.snapshot.askings;
  return screen.inGame('answer', { asking: number, answer: question.proposal });
}

test('the clock runs from the start, and the umpire alone can pause it', async () => {
  const club = await bout();
  const table = await club.table();
  expect(clockOf(await table.caughtUp())).toMatchObject({ running: true });
  expect(await (await club.seat(0)).inGame('pause', { paused: true })).toHaveProperty('refused');
  await club.umpire.inGame('pause', { paused: true });
  await takeProposal(club.umpire);
  const { left, running } = clockOf(await table.caughtUp());
  expect(running).toBe(false);
  expect(elapsedIn(club)).toBe(Math.round(half - left));
});

test('a bout by jams has no clock to pause', async () => {
  const { umpire } = await bout({ jams: 2 });
  expect(await umpire.inGame('pause', { paused: true })).toEqual({ refused: 'No clock is running.' });
});

test('closing pauses it, and it waits for play to go on', async () => {
  const club = await bout();
  await club.stop();
  inDatabase(club.folder, (db) => db.exec('UPDATE clocks SET elapsed = 60000'));
  const { umpire } = await club.start();
  expect(clockOf(await umpire.caughtUp())).toEqual({ left: half - 60_000, running: false });
  await takeProposal(umpire);
  expect(clockOf(umpire).running).toBe(true);
});

test('running out is a logged command, and the jam that has begun goes on', async () => {
  const club = await bout();
  for (let i = 0; i < 2; i++) await takeProposal(club.umpire);
  await club.stop();
  inDatabase(club.folder, (db) => db.exec(`UPDATE clocks SET elapsed = ${half - 20}`));
  const { umpire } = await club.start();
  await umpire.inGame('pause', { paused: false });
  const line = await umpire.until(() => umpire.lines.find(({ by }) => by === 'clock'));
  expect(line.events).toEqual([{ type: 'time-up', rule: 'D7', half: 1 }]);
  expect(umpire.snapshot.view).toMatchObject({ phase: 'skating', half: 1, timeUp: 1 });
  expect(clockOf(await umpire.caughtUp())).toBeNull();
});
