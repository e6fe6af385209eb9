import { expect, test } from 'vitest';
import { closeCodes } from '../../protocol/limits';
import { crewsWith } from '../engine/sitting';
import { Club, inDatabase } from './club';
import { pretendNetwork, Client } from './client';

const [ada, bertie] = ['a', 'b'].map((letter) => `key=${letter.repeat(32)}`);

async function twoCodes() {
  const club = await Club.open();
  const { umpire } = club;
  await umpire.create({ crews: crewsWith('real', 'real') });
  await umpire.request('open-network', { open: true });
  const codes = [];
  for (const seat of [0, 1]) codes.push((await umpire.inGame('grant-seat', { seat })).token);

  /** Settles once the page has been shown the game, or turned away. */
  async function open(code, phone, agent = 'iPhone') {
    const screen = new Client(club.port, code, { 'User-Agent': agent }, pretendNetwork, phone);
    const end = await Promise.race([screen.closed, screen.until(() => screen.game).then(() => null)]);
    return Object.assign(screen, { end });
  }
  return { club, codes, open };
}

test('looking at a code uses nothing up, and shows only whose seat it is', async () => {
  const { club, codes, open } = await twoCodes();
  for (const phone of [ada, '', 'claim', 'key=short&claim']) {
    const preview = await open(codes[0], phone);
    expect(preview.end?.code).toBe(closeCodes.vacant);
    expect(preview.messages.slice(1)).toEqual([{ type: 'vacancy', name: 'red' }]);
  }
  expect((await club.umpire.caughtUp()).snapshot.sees).toEqual([0, 1]);
  expect((await open(codes[0], `${bertie}&claim`)).snapshot.sees).toEqual([0]);
});

test('the first phone uses a code up, keeps it through a restart, and the umpire sees who else tried', async () => {
  const { club, codes, open } = await twoCodes();
  await (await open(codes[0], `${ada}&claim`)).leave();
  await club.restart();
  for (const phone of ['', bertie, `${bertie}&claim`]) {
    const second = await open(codes[0], phone, 'Android Mobile');
    expect([second.end, second.frames]).toEqual([
      { code: closeCodes.refused, reason: 'Another phone has used this code.' },
      [],
    ]);
  }
  expect((await open(codes[0], ada)).snapshot.sees).toEqual([0]);
  const umpire = await club.umpire.caughtUp();
  expect(umpire.network.guests[0]).toMatchObject({
    device: 'iPhone',
    connected: true,
    turnedAway: 'Android phone',
  });
  expect(umpire.frames.join()).not.toContain('a'.repeat(32));
});

test('a phone that takes a second seat gives up the first', async () => {
  const { club, codes, open } = await twoCodes();
  const first = await open(codes[0], `${ada}&claim`);
  await open(codes[1], `${ada}&claim`);
  expect((await club.umpire.caughtUp()).snapshot.sees).toEqual([0]);
  expect((await first.closed).reason).toBe('This phone has taken another seat.');
  expect((await open(codes[0], `${ada}&claim`)).end.code).toBe(closeCodes.refused);
});

test('a seat that a phone held in an earlier release stays off the Console, and is taken again with one tap', async () => {
  const { club, codes, open } = await twoCodes();
  inDatabase(club.folder, (db) =>
    db.prepare("UPDATE tokens SET device = 'iPhone' WHERE token = ?").run(codes[0]),
  );
  expect((await club.restart()).umpire.snapshot.sees).toEqual([1]);
  expect((await open(codes[0], ada)).messages[0].type).toBe('hello');
  expect((await open(codes[0], `${ada}&claim`)).snapshot.sees).toEqual([0]);
  expect((await open(codes[0], `${bertie}&claim`)).end?.code).toBe(closeCodes.refused);
});
