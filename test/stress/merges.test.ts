import { expect, test } from 'vitest';
import { Store } from '../../db/store';
import { seeded } from '../../engine/random';
import { catalogue } from '../../host/catalogue';
import { audit } from '../../host/match/audit';
import { accepted, anyAnswer } from '../engine/sitting';
import { seedsOf } from '../length';
import { inDatabase } from '../host/club';
import { Laptop, renaming } from '../host/laptop';

const names = ['Ada', 'Bo', 'Cy', 'Di', 'Ed', 'Flo'];

/** Every game in a folder, the bin too, straight from its rows. `answers` are those that stand. */
const gamesIn = ({ club }) =>
  inDatabase(club.folder, (db) =>
    db
      .prepare(
        `SELECT id, name, seeds, head, binned_at IS NULL AND campaign_id IS NOT NULL AS counts,
                (SELECT json_group_array(coalesce(input, '') ORDER BY number) FROM entries WHERE entries.game_id = id) AS inputs
         FROM games JOIN positions ON positions.game_id = id LEFT JOIN bookings ON bookings.game_id = id`,
      )
      .all()
      .map(({ inputs, ...game }) => ({
        ...game,
        all: JSON.parse(inputs),
        answers: JSON.parse(inputs).slice(0, game.head),
      })),
  );

const beginsWith = (list, start) => start.every((each, i) => list[i] === each);
const holds = (game, { seeds, answers }) => game.seeds === seeds && beginsWith(game.all, answers);

/** Whose each seat of each game was. A crew is known by the name that it sailed under. */
async function expectSeatsTheirOwn(laptop) {
  const { plan, played } = await laptop.books();
  for (const { game, members } of played) {
    const setup = inDatabase(laptop.club.folder, (db) =>
      db.prepare('SELECT setup FROM games WHERE id = ?').pluck().get(game),
    );
    for (const [seat, { name }] of JSON.parse(setup).crews.entries()) {
      const crew = plan.crews.find(({ id }) => id === members[seat]);
      expect([crew.name, ...crew.formerly]).toContain(name);
      expect(crew.name.slice(0, 2), 'no renaming here changes these').toBe(name.slice(0, 2));
    }
  }
}

async function inSomeGame(laptop, random, act) {
  const games = await laptop.games();
  if (games.length === 0) return;
  await laptop.ask('open', { game: random.pick(games) });
  await act(laptop.umpire);
}

/** Each may be refused, as it would be for a person. */
const doings = {
  async begin(laptop, random) {
    const crews = (await laptop.books()).plan.crews.map(({ name }) => name);
    await laptop.begins([...new Set([random.pick(names), ...random.shuffled(crews)])].slice(0, 2));
  },
  play: (laptop, random) =>
    inSomeGame(laptop, random, async (umpire) => {
      for (let i = 0; i < 3 && umpire.asking; i++)
        await umpire.answer(anyAnswer(umpire.asking.question, random));
    }),
  finish: (laptop, random) => inSomeGame(laptop, random, (umpire) => umpire.command({ do: 'call-time' })),
  undo: (laptop, random) => inSomeGame(laptop, random, (umpire) => umpire.inGame('undo')),
  redo: (laptop, random) => inSomeGame(laptop, random, (umpire) => umpire.inGame('redo')),
  correct: (laptop, random) =>
    inSomeGame(laptop, random, async (umpire) => {
      const line = umpire.lines.findLast(({ typed }) => typed);
      if (line) await umpire.correct(line.number, { rank: random.pick(['2', '3', 'K']), suits: 'CDHS' });
    }),
  rename: (laptop, random) =>
    inSomeGame(laptop, random, (umpire) => umpire.inGame('rename', { name: `Night ${random.below(1e6)}` })),
  remove: (laptop, random) =>
    inSomeGame(laptop, random, (umpire) =>
      random.below(2) ? umpire.inGame('bin', { binned: true }) : umpire.inGame('release'),
    ),
  async restore(laptop) {
    const game = (await laptop.ask('binned')).find(({ campaign }) => campaign);
    if (game) await laptop.ask('restore-binned', { is: 'game', thing: game.id });
  },
  points: (laptop, random) => laptop.revises({ points: [10 + random.below(80), random.below(10)] }),
  async crew(laptop, random) {
    const { name } = random.pick((await laptop.books()).plan.crews);
    await laptop.revises({}, renaming(name, `${name.slice(0, 2)} ${random.below(1e6)}`));
  },
};
const choices = [
  ...Object.keys(doings),
  'begin',
  'points',
  'play',
  'play',
  'play',
  'exchange',
  'exchange',
  'export',
  'old file',
];

const pointsHeardOf = new WeakMap();

/** The season's points now, and all that the laptop has had or been sent. */
async function pointsOn(laptop, sent = []) {
  const now = String((await laptop.books()).plan.seasons[0].points);
  pointsHeardOf.set(laptop, [...(pointsHeardOf.get(laptop) ?? []), ...sent, now]);
  return { now, heardOf: pointsHeardOf.get(laptop) };
}

async function snapshotOf(laptop) {
  const games = gamesIn(laptop).filter(({ counts }) => counts);
  return { file: await laptop.file(), games, points: await pointsOn(laptop) };
}

/** Nobody is asked about a game if one copy only continues the other. */
function expectPartedGames(conflicts, here, sent) {
  for (const { cause, about } of conflicts.filter(({ cause }) => cause.startsWith('They part'))) {
    const twins = here
      .filter(({ name }) => about === `"${name}"`)
      .flatMap((ours) =>
        sent.filter(({ id }) => id === ours.id).map((theirs) => [ours.answers, theirs.answers]),
      );
    expect(
      twins.some(([a, b]) => !beginsWith(a, b) && !beginsWith(b, a)),
      `${about}: ${cause}`,
    ).toBe(true);
  }
}

/** Imports a file, answering at random, and holds the result against all that was in both copies. */
async function exchange(laptop, { file, games: sent, points: theirs }, random, seen) {
  const ours = await pointsOn(laptop);
  const before = gamesIn(laptop);
  const keys = { here: [], file: [] };
  let arrival;
  while (
    (arrival = await laptop.takes(file, `merge?here=${keys.here}&file=${keys.file}`)).result === 'clash'
  ) {
    expect(gamesIn(laptop)).toEqual(before);
    expectPartedGames(arrival.conflicts, before, sent);
    for (const { key } of arrival.conflicts) keys[random.pick(['here', 'file'])].push(key);
    seen.add('clash');
  }
  seen.add(arrival.result);
  const after = gamesIn(laptop);
  for (const game of before) {
    expect(
      after.some((each) => holds(each, game)),
      `"${game.name}" is still here`,
    ).toBe(true);
    const now = after.find(({ id }) => id === game.id);
    const isDisplaced = (game.counts && !now.counts) || !beginsWith(now.answers, game.answers);
    if (isDisplaced) expect(arrival.notes.join(), 'what is displaced is told').toContain(`"${game.name}"`);
  }
  for (const game of sent) {
    // A copy that lost a choice on a third occasion is in the bin where that choice was made.
    const wasRejected = arrival.fromHere.some((line) => line.includes('chosen over'));
    if (!wasRejected)
      expect(
        after.some((each) => holds(each, game)),
        `"${game.name}" has arrived`,
      ).toBe(true);
  }
  const { now } = await pointsOn(laptop, theirs.heardOf);
  for (const [one, other] of [
    [ours, theirs],
    [theirs, ours],
  ])
    if (now !== one.now && !other.heardOf.includes(one.now))
      expect(arrival.notes.join(), 'points that lose were asked about').toContain(
        'points: the copies differed',
      );
  await expectSeatsTheirOwn(laptop);
  expect((await laptop.takes(file)).result, 'a second import of it').toMatch(/identical|up-to-date/);
}

async function summaryOf(laptop) {
  const { plan, played } = await laptop.books();
  const games = gamesIn(laptop);
  const nameOf = (id) => plan.crews.find((crew) => crew.id === id).name;
  return {
    seasons: plan.seasons,
    crews: plan.crews.map(({ name }) => name).sort(),
    games: Object.fromEntries(
      played.map(({ game, name, members }) => [
        game,
        { name, crews: members.map(nameOf), seeds: games.find(({ id }) => id === game).seeds },
      ]),
    ),
  };
}

test('two laptops that play, undo, correct, edit and exchange files at random lose no answer, and end alike', async () => {
  const seen = new Set();
  for (const seed of seedsOf({ short: 6, long: 30 })) {
    const random = seeded('exchanges', seed);
    const laptops = await Laptop.pair(async (first) => {
      await first.revises({ length: null });
      await first.begins();
    });
    for (const laptop of laptops) await pointsOn(laptop);
    const sticks = [];
    for (let step = 0; step < 40; step++) {
      const [laptop, other] = random.shuffled(laptops);
      const choice = random.pick(choices);
      if (choice === 'export') sticks.push(await snapshotOf(laptop));
      else if (choice === 'exchange') await exchange(laptop, await snapshotOf(other), random, seen);
      else if (choice !== 'old file') await doings[choice](laptop, random);
      else if (sticks.length > 0) await exchange(laptop, random.pick(sticks), random, seen);
    }
    const [a, b] = laptops;
    for (const [laptop, other] of [
      [a, b],
      [b, a],
      [a, b],
    ])
      await exchange(laptop, await snapshotOf(other), random, seen);
    expect(await summaryOf(a), `seed ${seed}`).toEqual(await summaryOf(b));
    for (const { club } of laptops) {
      await club.stop();
      const store = accepted(Store.read(club.folder));
      expect(audit(store, catalogue).problems).toEqual([]);
      store.close();
    }
  }
  expect([...seen].sort()).toEqual(['clash', 'identical', 'merged', 'up-to-date', 'updated']);
}, 0);
