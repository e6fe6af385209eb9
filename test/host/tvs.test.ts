import { expect, test } from 'vitest';
import { accepted } from '../engine/sitting';
import { Club } from './club';

const size = { width: 1920, height: 1080 };

async function turnsOf(tv) {
  await tv.request('describe-table', { pixels: size, screen: size });
  return (await tv.caughtUp()).latest('fitting').calibration.turns;
}

async function withCalibratedTv() {
  const club = await Club.open();
  await club.umpire.request('open-network', { open: true });
  const tv = await club.tv();
  await turnsOf(tv);
  accepted(await club.umpire.request('calibrate', { display: 'tv/1', changes: { turns: 3 } }));
  return { club, tv };
}

const knockWith = (club, token) => club.askToPair('', { headers: { Authorization: `Bearer ${token}` } });

test('a TV that opens the address again is the same display without asking, after a restart too', async () => {
  const { club, tv } = await withCalibratedTv();
  await club.restart();
  const { token } = await knockWith(club, tv.token);
  expect(token).toBe(tv.token);
  expect(await turnsOf(await club.guest(token))).toBe(3);
  expect((await club.umpire.caughtUp()).network.pairings).toEqual([]);
});

test('a revoked TV must ask again, and the next TV does not get its calibration', async () => {
  const { club, tv } = await withCalibratedTv();
  accepted(await club.umpire.request('revoke', { token: tv.token }));
  await club.restart();
  expect(await knockWith(club, tv.token)).toHaveProperty('code');
  expect(await turnsOf(await club.tv())).toBe(0);
  expect((await club.umpire.caughtUp()).latest('displays')).toMatchObject({
    displays: [{ name: 'TV 2' }],
    absent: [{ name: 'TV 1', calibration: { turns: 3 } }],
  });
});

test('the umpire can let a screen in as a TV that is away, whose old link then stops working', async () => {
  const { club, tv } = await withCalibratedTv();
  const { code, ticket } = await club.askToPair();
  const letInAs = (number) => club.umpire.request('answer-pairing', { code, welcome: true, tv: number });
  expect(await letInAs(1)).toEqual({ refused: 'TV 1 is connected, so this screen is another.' });
  expect(await letInAs(7)).toEqual({ refused: 'No TV 7 has been set up.' });

  await tv.leave();
  await club.umpire.until(() => !club.umpire.network.guests[0].connected);
  accepted(await letInAs(1));
  expect(await turnsOf(await club.guest((await club.askToPair(ticket)).token))).toBe(3);
  expect(await knockWith(club, tv.token)).toHaveProperty('code');
  expect((await club.umpire.caughtUp()).network.guests).toMatchObject([{ tv: 1, connected: true }]);
});
