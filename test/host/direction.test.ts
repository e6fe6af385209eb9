import { expect, test } from 'vitest';
import { accepted, crewsWith } from '../engine/sitting';
import { Club } from './club';

const rule = { is: 'rule', kind: 'bog-a-ten', rule: 'B18' };
const frame = { x: 10, y: 20, width: 60, height: 40 };

const told = async (screen, ...types) =>
  (await screen.caughtUp()).messages.filter(({ type }) => types.includes(type));
const shown = async (screen) => (await told(screen, 'direction')).at(-1);

test('a late Table has the overlay, its page and the frame, but no old pointer, and a phone has none of them', async () => {
  const club = await Club.playing('real', 'real');
  const { umpire } = club;
  const [early, phone] = [await club.table(), await club.seat(0)];
  accepted(await umpire.inGame('frame-board', { frame }));
  accepted(await umpire.inGame('point', { at: [5, 6] }));
  accepted(await umpire.request('overlay', { overlay: rule }));
  accepted(await umpire.request('turn-page', { by: 1 }));

  expect(await told(early, 'pointer')).toMatchObject([{ at: [5, 6] }]);
  expect(await told(await club.table(), 'direction', 'pointer')).toEqual([
    { type: 'direction', overlay: rule, turned: 1, frame },
  ]);
  expect(await told(phone, 'direction', 'pointer')).toEqual([]);
  for (const screen of [early, phone])
    expect(await screen.request('overlay', { overlay: null })).toHaveProperty('refused');
});

test('an overlay outlasts an undo, and goes when a person plays or the umpire points', async () => {
  const club = await Club.playing('real', 'real');
  const { umpire } = club;
  const table = await club.table();
  await umpire.stay();
  await umpire.inGame('frame-board', { frame });
  await umpire.request('overlay', { overlay: rule });
  accepted(await umpire.inGame('undo'));
  expect((await shown(table)).overlay).toEqual(rule);
  await umpire.stay();
  expect(await shown(table)).toMatchObject({ overlay: null, frame });

  await umpire.request('overlay', { overlay: { is: 'blank' } });
  await umpire.inGame('point', { at: [1, 1] });
  expect((await shown(table)).overlay).toBeNull();
});

test("a bot's move leaves an overlay up", async () => {
  const club = await Club.open();
  const { umpire } = club;
  const [red, blue] = crewsWith('real', 'dealt');
  await umpire.create({ crews: [red, { ...blue, player: 'novice' }] });
  await umpire.inGame('pace', { pace: 'paused' });
  await umpire.answer({ move: 'stay' });
  expect(umpire.asking.forPerson).toBe(false);
  await umpire.request('overlay', { overlay: rule });
  await umpire.inGame('pace', { pace: 'playing' });
  await umpire.settled();
  expect((await shown(umpire)).overlay).toEqual(rule);
});

test('nothing outlasts its game, or the last Console', async () => {
  const club = await Club.playing('real');
  const { umpire } = club;
  const table = await club.table();
  const direct = async () => {
    accepted(await umpire.inGame('frame-board', { frame }));
    accepted(await umpire.request('overlay', { overlay: { is: 'game' } }));
  };
  const old = umpire.game.id;
  await direct();
  await umpire.create({ crews: crewsWith('real') });
  expect(await shown(table)).toMatchObject({ overlay: null, frame: null });
  expect((await umpire.request('frame-board', { game: old, frame })).refused).toBe('That game is not open.');
  expect(await umpire.inGame('frame-board', { frame: { ...frame, width: 0 } })).toHaveProperty('refused');

  await direct();
  await table.caughtUp();
  await umpire.leave();
  await table.until(() => table.latest('direction').frame === null);
  expect((await shown(table)).overlay).toBeNull();
});
