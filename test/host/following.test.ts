import { expect, test } from 'vitest';
import { crewsWith } from '../engine/sitting';
import { Club } from './club';

const noticesTo = async (screen) =>
  (await screen.caughtUp()).messages.splice(0).filter(({ type }) => type === 'stored').length;

test('another Console hears of each write that is not a step of play, and the Table of none', async () => {
  const club = await Club.open();
  const { umpire } = club;
  const [other, table] = [await club.screen(club.token('console')), await club.table()];
  const game = await umpire.create({ crews: crewsWith('real') });
  const rules = { turncard: 'house-rules', version: 1, content: { name: 'Tuesday', options: {} } };
  const writes = [
    () => umpire.request('rename', { game, name: 'Renamed' }),
    () => club.file('house-rules', rules),
    () => umpire.request('back-up'),
  ];
  for (const write of writes) {
    await noticesTo(other);
    await write();
    expect(await noticesTo(other)).toBe(1);
  }

  const [{ takenAt }] = await umpire.request('backups');
  await noticesTo(other);
  await umpire.request('restore-backup', { takenAt });
  expect(await noticesTo(other)).toBeGreaterThan(0);

  await umpire.request('open', { game });
  await noticesTo(other);
  await umpire.stay();
  expect(await noticesTo(other)).toBe(0);
  await umpire.command({ do: 'call-time' });
  await umpire.turns('2');
  expect(umpire.snapshot.outcome).not.toBeNull();
  expect(await noticesTo(other)).toBeGreaterThan(0);
  expect(await noticesTo(table)).toBe(0);
});
