import { expect, test, vi } from 'vitest';
import { usualTerms } from '../../games/bog-a-ten/rules/open/state';
import { joinLimiter } from '../../host/features/door/http';
import { closeCodes, limits } from '../../protocol/limits';
import { accepted, card } from '../engine/sitting';
import { northOfExit } from '../rules/bog-a-ten/survey';
import { toExit } from '../rules/bog-a-ten/table';
import { exported } from './bundles';
import { Client, pretendNetwork } from './client';
import { Club, inDatabase } from './club';
import { beginSeason } from './seasons';

const termsWith = (terms) => ({ ...usualTerms, bots: 0, cards: 'real', asksFirst: false, ...terms });
const codeOn = (screen) => new URL(screen.latest('door').link).searchParams.get('code');

async function openTable(terms = {}) {
  const club = await Club.open({ workerFile: null });
  await club.umpire.create({ crews: [], open: termsWith(terms) });
  await club.umpire.request('open-network', { open: true });
  return club;
}

/** A phone that has scanned the code. */
function passerBy(club, letter, code = codeOn(club.umpire)) {
  const key = letter.repeat(32);
  async function ask(path = '', fields = {}) {
    const address = `/door${path}?${new URLSearchParams({ code, ...fields })}`;
    const { body } = await club.overNetwork(address, {
      method: 'POST',
      headers: { Authorization: `Bearer ${key}` },
    });
    const reply = JSON.parse(body);
    return reply.visit ?? { refused: reply.refused };
  }
  const sit = async () => Client.open(club.port, (await ask()).token, {}, pretendNetwork, `key=${key}&claim`);
  return { key, ask, join: (name) => ask('/join', { name }), sit };
}

async function escape({ umpire }, seat) {
  accepted(await umpire.command({ do: 'override', seat, set: { idol: true } }));
  accepted(await umpire.command({ do: 'place', seat, at: northOfExit(20) }));
  accepted(await umpire.answer({ move: 'sail', ...toExit }, umpire.askingOf(seat).number));
}

test('there is no code until the network is let in, and only the Console and the Tables get it', async () => {
  const club = await Club.open({ workerFile: null });
  await club.umpire.create({ crews: [], open: termsWith({}) });
  const table = await club.table();
  expect(table.latest('door')).toEqual({ type: 'door', link: null });
  await club.umpire.request('open-network', { open: true });
  const ada = passerBy(club, 'a', codeOn(await table.caughtUp()));
  await ada.join('Ada');
  const phone = await ada.sit();
  expect(phone.latest('door')).toBeUndefined();
  expect(table.frames.join()).not.toContain(ada.key);
  await club.umpire.command({ do: 'close' });
  expect((await table.caughtUp()).latest('door').link).toBeNull();
  expect(await passerBy(club, 'b', '').join('Bertie')).toEqual({
    refused: 'The table has closed for today.',
  });
});

test('a newcomer gets no token until let in, keeps the crew through a restart, and acts for no other', async () => {
  const club = await openTable({ asksFirst: true });
  await club.umpire.command({ do: 'arrive', id: 'bertie', name: 'Bertie' });
  const ada = passerBy(club, 'a');
  expect(await ada.join('Ada')).toMatchObject({ is: 'waiting' });
  await (await club.umpire.caughtUp()).command({ do: 'let-in', id: club.umpire.view.open.queue[0].id });
  await (await ada.sit()).leave();
  await club.restart();
  const phone = await ada.sit();
  expect(phone.snapshot.sees).toEqual([1]);
  expect((await phone.answer({ move: 'stay' }, phone.askingOf(0).number)).refused).toContain('another seat');
  expect((await phone.command({ do: 'leave', id: 'bertie' })).refused).toContain('Only the umpire');
  expect((await phone.request('renew-join-code')).refused).toContain('Only the umpire');
  expect(await passerBy(club, 'b').ask()).toEqual({ is: 'new' });
});

test('a new code stops the old one, and puts nobody out', async () => {
  const club = await openTable();
  const [ada, bertie] = [passerBy(club, 'a'), passerBy(club, 'b')];
  await ada.join('Ada');
  await club.umpire.request('renew-join-code');
  expect((await bertie.join('Bertie')).refused).toContain('out of date');
  expect(await ada.ask()).toMatchObject({ is: 'seated' });
  expect(await passerBy(club, 'b').join('Bertie')).toMatchObject({ is: 'seated' });
});

test('a token dies in the very step in which its seat passes on, and undo gives the seat back', async () => {
  const club = await openTable();
  const { umpire } = club;
  const [ada, ivy] = [passerBy(club, 'a'), passerBy(club, 'i')];
  const { token } = await ada.join('Ada');
  for (const id of 'bcdefgh') await umpire.command({ do: 'arrive', id, name: id });
  expect(await ivy.join('Ivy')).toMatchObject({ heading: 'You are 1st in the queue' });
  const phone = await ada.sit();
  await umpire.command({ do: 'leave', id: umpire.view.open.berths[0].id });
  expect(await phone.closed).toEqual({
    code: closeCodes.refused,
    reason: 'That crew is no longer at the table.',
  });
  expect(phone.view.crews[0].name).toBe('Ada');
  expect((await new Client(club.port, token, {}, pretendNetwork, `key=${ada.key}`).closed).code).toBe(
    closeCodes.refused,
  );

  const next = await ivy.sit();
  expect(next.snapshot.sees).toEqual([0]);
  await umpire.inGame('undo');
  expect((await next.closed).code).toBe(closeCodes.refused);
  expect((await ada.sit()).snapshot.sees).toEqual([0]);
});

test('a phone that the umpire revokes gets no new token for that crew', async () => {
  const club = await openTable();
  const ada = passerBy(club, 'a');
  await club.umpire.request('revoke', { token: (await ada.join('Ada')).token });
  expect(await ada.ask()).toEqual({ is: 'new' });
  expect(club.umpire.view.crews[0]).toMatchObject({ name: 'Ada', status: 'playing' });
});

test('joining is limited for each address and for all, minute by minute', async () => {
  const { fromAddress, fromAll } = limits.joinsPerMinute;
  let now = 0;
  const isTooOften = joinLimiter(() => now);
  const tries = Array.from({ length: fromAll + 1 }, (_, i) => isTooOften(`phone ${i}`));
  expect(tries.indexOf(true)).toBe(fromAll);
  now += 60_000;
  expect(isTooOften('phone 0')).toBe(false);

  const ada = passerBy(await openTable(), 'a');
  for (let i = 0; i < fromAddress; i++) expect((await ada.join('')).refused).toContain('cannot be empty');
  expect((await ada.join('Ada')).refused).toContain('Try again in a minute');
});

test('the clock passes an idle crew over, with real cards too, and stores no time', async () => {
  const club = await openTable();
  const { umpire } = club;
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  try {
    await umpire.command({ do: 'arrive', id: 'ada', name: 'Ada' });
    vi.advanceTimersByTime(44_000);
    expect((await umpire.caughtUp()).view.turn).toBe(1);
    vi.advanceTimersByTime(2000);
    expect((await umpire.caughtUp()).view.turn).toBe(2);
    vi.advanceTimersByTime(100_000);
    expect((await umpire.caughtUp()).view.crews[0].status).toBe('retired');
  } finally {
    vi.useRealTimers();
  }
  expect(inDatabase(club.folder, (db) => db.prepare('SELECT * FROM clocks').all())).toEqual([]);
});

test('the roll follows a correction and an undo, and comes through a replay and an export', async () => {
  const club = await openTable();
  const { umpire } = club;
  const roll = ({ open }) => open.quickest.map(({ name, turns }) => `${name} ${turns}`);
  await umpire.command({ do: 'arrive', id: 'ada', name: 'Ada' });
  await umpire.stay();
  await umpire.turns('2');
  const line = umpire.lines.at(-1).number;
  await escape(club, 0);
  await umpire.command({ do: 'arrive', id: 'bertie', name: 'Bertie' });
  expect((await umpire.inGame('hint', { asking: umpire.asking.number })).answer.move).toBe('sail');

  accepted(await umpire.correct(line, card('3')));
  expect([roll(umpire.view), umpire.view.crews[1].name]).toEqual([['Ada 2'], 'Bertie']);
  accepted(await umpire.correct(umpire.lines.find(({ typed }) => typed).number, card('K')));
  expect(roll(umpire.view)).toEqual([]);
  await umpire.inGame('undo');
  expect(roll(umpire.view)).toEqual(['Ada 2']);

  await umpire.inGame('replay', { step: 2 });
  expect(roll(umpire.latest('replay').frame.snapshot.view)).toEqual([]);
  const other = await Club.open({ workerFile: null });
  expect(await other.file('campaign', await exported(club, umpire.game.id))).toMatchObject({
    result: 'imported',
  });
  await other.umpire.request('open', { game: umpire.game.id });
  expect(other.umpire.view).toEqual(umpire.view);
});

test('an open table counts in no season', async () => {
  const { umpire } = await openTable();
  await umpire.command({ do: 'arrive', id: 'ada', name: 'Ada' });
  await umpire.command({ do: 'close' });
  const campaign = await beginSeason(umpire);
  const choices = { crews: [{ name: 'Ada', colour: 'red' }], open: usualTerms };
  for (const reply of [
    await umpire.inGame('adopt', { campaign, members: [null] }),
    await umpire.request('play-fixture', { campaign, choices }),
  ])
    expect(reply).toEqual({ refused: 'An open table does not count towards a season.' });
});
