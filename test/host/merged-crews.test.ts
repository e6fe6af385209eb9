import { expect, test } from 'vitest';
import { crewsCalled, Laptop, merging } from './laptop';

test('a deleted game whose two crews have since been merged is restored as a one-off', async () => {
  const [laptop] = await Laptop.pair();
  const game = await laptop.plays(['Ada', 'Adah']);
  await laptop.ask('bin', { game, binned: true });
  await laptop.revises({}, merging('Adah', 0));
  expect(await laptop.ask('restore-binned', { is: 'game', thing: game })).toEqual({ released: true });
});

test('a phone follows its crew into the one that it has been merged with', async () => {
  const [laptop] = await Laptop.pair();
  await laptop.begins(['Bo', 'Adah']);
  const phone = await laptop.club.phone(1);
  await laptop.revises({}, merging('Adah', 0));
  const { id } = await laptop.ask('play-fixture', {
    campaign: laptop.id,
    choices: { crews: crewsCalled('Ada', 'Bo') },
  });
  expect([(await phone.caughtUp()).game?.id, phone.snapshot?.sees]).toEqual([id, [0]]);
});
