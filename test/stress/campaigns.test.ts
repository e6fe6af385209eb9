import { expect, test } from 'vitest';
import { optionsOf } from '../../engine/interlude';
import { seeded } from '../../engine/random';
import { leagues } from '../../games/derby/rules/league';
import { shippedTeams } from '../../games/derby/rules/setup';
import { check } from '../../host/cli/stored';
import { crewsCalled, Laptop } from '../host/laptop';
import { seedsOf } from '../length';

const crews = ['Ada', 'Bo', 'Cy'];
const coachedBy = (player) => (roster) =>
  roster.map(({ id, entry }) => ({ id, entry: { ...entry, player } }));

const campaigns = {
  'bog-a-ten': {
    choices: (seed) => ({
      crews: crewsCalled(...crews),
      terms: { points: [5, 3, 1], length: 6, veterans: false },
      expedition: { seed },
    }),
    async play(laptop, random) {
      if ((await laptop.games()).length >= 6) return;
      const night = await laptop.begins(random.shuffled(crews).slice(0, 2), {
        offer: random.below(3),
        options: {},
      });
      await laptop.finishes(night, random.below(2));
    },
  },
  derby: {
    choices: (seed) => ({
      terms: { league: 'minor', legs: 1, options: { preset: 'club-night', halfLength: { jams: 2 } } },
      entries: shippedTeams.map((team) => ({ team, player: 'person', cards: 'dealt' })),
      career: { seed },
    }),
    /** Bots stand in for the coaches. */
    async play(laptop, random) {
      await laptop.revisesLeague({}, coachedBy('novice'));
      const choices = leagues.next(await laptop.books());
      if (choices)
        await laptop.ask('simulate-fixture', { campaign: laptop.id, choices, seed: `${random.below(1e9)}` });
      await laptop.revisesLeague({}, coachedBy('person'));
    },
  },
};

async function shownOn(laptop) {
  const { interludes, stories } = await laptop.books();
  return { interludes, stories };
}

/** Presses any option that a member is shown. One that is barred must change nothing, and any other must stay as it was set. */
async function choose(laptop, random, seen) {
  const before = await shownOn(laptop);
  if (before.interludes.length === 0) return;
  const interlude = random.pick(before.interludes);
  const { id, chosen, barred } = random.pick(optionsOf(interlude));
  const { member } = interlude;
  const reply = await laptop.umpire.request('choose', {
    campaign: laptop.id,
    member,
    option: id,
    chosen: !chosen,
  });
  const after = await shownOn(laptop);
  seen.add(barred ? 'barred' : chosen ? 'taken back' : 'chosen');
  expect(reply?.refused !== undefined, `${id}: ${reply?.refused}`).toBe(barred !== undefined);
  if (barred) return expect(after).toEqual(before);
  const now = optionsOf(after.interludes.find((each) => each.member === member)).find(
    (each) => each.id === id,
  );
  expect(now?.chosen ?? false, id).toBe(!chosen);
}

async function playCampaign(kind, seed, seen) {
  const random = seeded('campaigns', kind, seed);
  const a = await Laptop.open();
  a.id = (
    await a.ask('begin-campaign', { kind, name: 'Tuesdays', choices: campaigns[kind].choices(seed) })
  ).id;
  const b = await Laptop.open(a.id);
  await b.takes(a);
  const meet = async (one, other) =>
    seen.add((await one.settles(other, random.pick(['here', 'file']))).result);

  for (let step = 0; step < 50; step++) {
    const [laptop, other] = random.shuffled([a, b]);
    const roll = random.below(20);
    if (roll < 2) await campaigns[kind].play(laptop, random);
    else if (roll < 4) await meet(laptop, other);
    else if (roll > 4) await choose(laptop, random, seen);
    else {
      const before = await shownOn(laptop);
      await laptop.club.restart();
      expect(await shownOn(laptop)).toEqual(before);
    }
  }
  await meet(a, b);
  await meet(b, a);
  await meet(a, b);
  expect(await shownOn(a)).toEqual(await shownOn(b));
  for (const { club } of [a, b]) {
    await club.stop();
    expect(check(club.folder).problems).toEqual([]);
  }
}

test.each(Object.keys(campaigns))(
  '%s: what is chosen between games on two laptops outlasts games, restarts and merges',
  async (kind) => {
    const seen = new Set();
    for (const seed of seedsOf({ short: 2, long: 8 }))
      await playCampaign(kind, seed, seen).catch((cause) => {
        throw new Error(`Seed ${seed}: ${cause.message}`, { cause });
      });
    expect([...seen]).toEqual(expect.arrayContaining(['chosen', 'barred', 'merged']));
  },
  0,
);
