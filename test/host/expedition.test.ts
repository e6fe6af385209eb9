import { expect, test } from 'vitest';
import { chartOf } from '../../games/bog-a-ten/rules/expedition/chart';
import { companiesOf } from '../../games/bog-a-ten/rules/expedition/fold';
import { crewsCalled, Laptop } from './laptop';

const choices = {
  crews: crewsCalled('Ada', 'Bo'),
  terms: { points: [5, 3], length: 6, veterans: false },
  expedition: { seed: 'test' },
};

const chooses = (laptop, member, option, chosen = true) =>
  laptop.ask('choose', { campaign: laptop.id, member, option, chosen });

const gearOn = async (laptop) =>
  Object.fromEntries(companiesOf(await laptop.books()).map(({ name, gear }) => [name, gear]));

async function twoLaptops(first?) {
  const a = await Laptop.open();
  a.id = (await a.ask('begin-campaign', { kind: 'bog-a-ten', name: 'Tuesdays', choices })).id;
  await first?.(a);
  const b = await Laptop.open(a.id);
  await b.takes(a);
  return [a, b];
}

test('an export carries an expedition whole: its crews, its port and its story', async () => {
  const [a, b] = await twoLaptops(async (laptop) => {
    await chooses(laptop, 0, 'decoy-duck');
    await laptop.plays(undefined, { offer: 1, options: {} });
    await chooses(laptop, 1, 'plating');
  });
  const [here, there] = [await a.books(), await b.books()];
  expect(await gearOn(b)).toEqual({ Ada: ['decoy-duck'], Bo: ['plating'] });
  expect(there.stories[0].chronicle[0].heading).toBe('Night 1: The Lost Lagoon (Gale)');
  expect([there.plan, there.interludes, there.stories]).toEqual([here.plan, here.interludes, here.stories]);
});

test('choices made on two laptops are merged, and so is taking one back', async () => {
  const [a, b] = await twoLaptops((laptop) => chooses(laptop, 0, 'tracker'));
  await chooses(a, 0, 'tracker', false);
  await chooses(a, 0, 'decoy-duck');
  await chooses(b, 1, 'current');
  await b.takes(a);
  await a.takes(b);
  expect(await gearOn(a)).toEqual({ Ada: ['decoy-duck'], Bo: ['current'] });
  expect((await b.books()).plan).toEqual((await a.books()).plan);
});

test('a purse that was spent on both laptops keeps both purchases, and is empty', async () => {
  const [a, b] = await twoLaptops();
  await chooses(a, 0, 'decoy-duck');
  await chooses(b, 0, 'diggings');
  await a.takes(b);
  const books = await a.books();
  expect(companiesOf(books)[0]).toMatchObject({ gear: ['decoy-duck', 'diggings'], purse: 0 });
  expect(books.stories[0].changes).toEqual([expect.stringContaining('keeps it all')]);
});

test('a purchase that was made on both laptops, out of different purses, is told alike on both', async () => {
  let game;
  const [a, b] = await twoLaptops(
    async (laptop) => (game = await laptop.plays(undefined, { offer: 1, options: {} })),
  );
  await chooses(a, 0, 'plating');
  while (b.umpire.game?.id !== game || b.umpire.view.crews[0].idol)
    await (b.umpire.game?.id === game ? b.ask('undo', { game }) : b.ask('open', { game }));
  await b.finishes(game, 1);
  await chooses(b, 0, 'plating');
  const pursesOn = async (laptop) => (await laptop.books()).plan.expedition.choices.map(({ purse }) => purse);
  expect(await pursesOn(a)).not.toEqual(await pursesOn(b));
  await a.settles(b, 'file');
  await b.takes(a);
  expect((await b.books()).stories).toEqual((await a.books()).stories);
});

test('two votes by one crew are a conflict, and a newcomer takes her choices to her new number', async () => {
  const [a, b] = await twoLaptops();
  const joins = (name) => (roster) => [...roster, { id: null, crew: crewsCalled('', '', name)[2] }];
  await a.revises({}, joins('Cy'));
  await b.revises({}, joins('Di'));
  await chooses(b, 2, 'tracker');
  await chooses(a, 0, 'vote/lost-lagoon/gale');
  await chooses(b, 0, 'vote/small/two-exits');
  expect((await a.takes(b)).conflicts).toMatchObject([
    { here: 'The Lost Lagoon: Gale', file: 'Coral Crown: Two exits' },
  ]);
  await a.settles(b, 'file');
  expect(chartOf(await a.books()).favourite).toBe(2);
  expect(await gearOn(a)).toEqual({ Ada: [], Bo: [], Cy: [], Di: ['tracker'] });
});
