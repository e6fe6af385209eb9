import { expect, test } from 'vitest';
import { cay, chart, gap, loneIslands, northOfExit, sparIslands, spots, terrainAt } from './survey';
import { lagoon, toExit, toIsland, toPoint } from './table';

const onBeachOf = (island) => ({ on: 'beach', beach: chart.islands[island].beach });

test('B6: every crew finishes a phase, in seat order, before the next phase begins', () => {
  const game = lagoon({ crews: 2 }).placed('deep', 0).placed('island', 1);
  const order = ['stay', 'stay', 'K', '2', '3', 'K', 'K', 'K', 'K', '4♦'].map((answer) => {
    const asked = `${game.crew(game.asked.seat).name} ${game.asked.for}`;
    if (answer === 'stay') game.moves('stay');
    else game.turns(answer);
    return asked;
  });
  expect([...new Set(order)]).toEqual([
    'Red move',
    'Blue move',
    'Red encounter',
    'Blue encounter',
    'Red fire',
    'Blue search',
  ]);
  expect(game.asked.key).toBe('2/0/move');
});

test.each([30, 17, 1])('B7: a launch of integrity %i sails that far and no further', (integrity) => {
  const game = lagoon().having({ men: 3, integrity }).placed('deep').sails(toExit);
  expect(gap(game.crew().at, northOfExit(70 - integrity))).toBeCloseTo(0);
});

test('B7: a launch may stop short, or stay put', () => {
  const game = lagoon()
    .placed('deep')
    .sails(toPoint(northOfExit(60)));
  expect(game.crew()).toMatchObject({ at: northOfExit(60), course: null });
  expect(game.passesQuietly().moves('stay').crew().at).toEqual(northOfExit(60));
});

test('B7: a bent route is measured along its length', () => {
  const game = lagoon()
    .placed('deep')
    .sails(toPoint(spots.deep, northOfExit(50)));
  expect(game.lastEvent('sailed').length).toBeCloseTo(30);
  expect(gap(game.crew().at, northOfExit(60))).toBeCloseTo(0);
});

test('B7: the bow decides the terrain', () => {
  const game = lagoon().placed('beach').sails(toPoint(spots.shallows));
  expect(game.turns('J').lastEvent('met')).toMatchObject({ terrain: 'shallows', creature: 'pteranodon' });
});

test('B7: launches do not obstruct one another', () => {
  const game = lagoon({ crews: 2 }).placed('deep', 0).placed(northOfExit(55), 1);
  expect(
    game
      .sails(toPoint(northOfExit(55)))
      .allStay()
      .crew(0).at,
  ).toEqual(game.crew(1).at);
});

test('B7: a course is kept from turn to turn, and the crew is asked afresh on arrival', () => {
  const game = lagoon()
    .placed('deep')
    .sails(toPoint(northOfExit(20)))
    .passesQuietly();
  expect(game.asked.proposal).toEqual({ move: 'keep' });
  expect(game.accepts().crew().at).toEqual(northOfExit(20));
  expect(game.passesQuietly().asked.proposal.move).toBe('sail');
});

test('B8: touching land ends the move, and the crew is on the beach for that turn', () => {
  const game = lagoon().placed('shallows').sails(toPoint(spots.beach));
  expect(game.crew()).toMatchObject({ place: onBeachOf(cay), course: null });
  expect(game.turns('A♥').lastEvent('met').creature).toBe('tyrannosaur');
});

test('B8: on a later turn it may climb, and it may stay ashore as long as it likes', () => {
  const game = lagoon().placed('shallows');
  expect(game.refusalOf({ move: 'climb', island: cay })).toContain('must be on the beach');
  game.sails(toIsland(cay));
  for (let turn = 0; turn < 5; turn++) game.passesQuietly();
  expect(game.climbs(cay).crew().place).toEqual({ on: 'island', island: cay });
});

test('B8: only an island that this beach touches can be climbed', () => {
  const game = lagoon().placed('beach');
  expect(game.refusalOf({ move: 'climb', island: loneIslands[0] })).toContain('must be on the beach');
  expect(game.refusalOf({ move: 'climb', island: 'temple' })).toContain('must be on the beach');
});

test('B8: going between the islands of a spar takes a turn on the sand', () => {
  const [near, far] = sparIslands;
  const game = lagoon().placed(chart.islands[near].centre);
  expect(game.refusalOf({ move: 'climb', island: far })).toContain('must be on the beach');
  expect(game.moves('descend').crew().place).toEqual(onBeachOf(near));
  expect(game.passesQuietly().climbs(far).crew().place).toEqual({ on: 'island', island: far });
});

test('B9: a crew goes down to its landing point, and puts to sea from there with a full move', () => {
  const game = lagoon().placed('shallows').sails(toIsland(cay));
  const landing = game.crew().at;
  game.passesQuietly().climbs(cay).passesQuietly();
  expect(game.refusalOf({ move: 'sail', ...toExit })).toContain('down to the beach first');
  expect(game.refusalOf({ move: 'swim', ...toExit })).toContain('down to the beach first');

  expect(game.moves('descend').crew()).toMatchObject({ place: onBeachOf(cay), at: landing });
  const { path, length } = game.passesQuietly().sails(toExit).lastEvent('sailed');
  expect(path[0]).toEqual(landing);
  expect(length).toBeCloseTo(30);
  expect(game.crew().place.on).toBe(terrainAt(game.crew().at));
});

test('B9: a course set on the way down is not sailed until the next turn', () => {
  const game = lagoon().placed('island').moves('descend', { then: toExit });
  expect(game.crew().place).toEqual(onBeachOf(cay));
  expect(game.passesQuietly().moves('keep').lastEvent('sailed').goal).toEqual({ to: 'exit' });
});

test('B9: a crew with no launch cannot sail, and one in water cannot go down', () => {
  const ashore = lagoon().placed('beach').having({ integrity: 0 });
  expect(ashore.refusalOf({ move: 'sail', ...toExit })).toContain('no launch');
  expect(lagoon().refusalOf({ move: 'descend' })).toContain('not on an island');
});
