import { expect, test } from 'vitest';
import { bogATen } from '../../../games/bog-a-ten/rules';
import { lagoonFormat } from '../../../games/bog-a-ten/rules/lagoons/format';
import { chart } from './survey';
import { clubTable, entrant, lagoon, models, toExit } from './table';

const report = (on, more) => ({ move: 'report', on, ...more });
const beach = { on: 'beach', beach: 0 };
const island = (id) => ({ on: 'island', island: id });
const quarrel = (crews = 2) => models({ crews, rivalry: true });
const agreedToQuarrel = (game = quarrel()) => game.meetsNothing().answers(true);

test.each([
  ['deep', 'elasmosaur', 'B7'],
  ['shallows', 'pteranodon', 'B7'],
  ['beach', 'pteranodon', 'B8'],
])('a model reported in %s meets what lives there', (on, creature, rule) => {
  const game = models().reports(on).turns('J');
  expect(game.lastEvent('moved')).toMatchObject({ terrain: on, swimming: false, rule });
  expect(game.lastEvent('met')).toMatchObject({ terrain: on, creature });
});

test('the move proposed is the same terrain again, or to stay ashore', () => {
  expect(models().reports('shallows').turns('2').asked.proposal).toEqual(report('shallows'));
  expect(models().reports('beach').turns('2').asked.proposal).toEqual({ move: 'stay' });
});

test('B28: a model may leave its launch and swim, if swimming is on', () => {
  const game = models().reports('deep', { swim: true }).turns('10');
  expect([game.crew().integrity, game.lastEvent('moved').rule]).toEqual([0, 'B27']);
  expect([game.eventsOf('abandoned').length, game.lastEvent('met').creature]).toEqual([1, 'shark']);
  expect(models({ swimming: false }).refusalOf(report('deep', { swim: true }))).toContain('Nobody may swim');
});

test('B22: searches are counted for each named island', () => {
  const game = models({ islandsPerCrew: 1 }).reports('beach').turns('2').climbs(1).turns('2 K♥');
  expect(game.log).toContain('Red searches Fern: K♥ finds 2 red tokens.');
  expect(game.moves('descend').turns('2').climbs(0).turns('2').asked.key).toBe('5/0/move');
});

test('B29: a model crosses the temple, and wins when it is reported at the exit', () => {
  const game = models({ stonesPerTurn: 5 }).reports('beach').turns('2').climbs('temple');
  game.draws('clear clear clear clear clear');
  expect(game.asked).toMatchObject({ for: 'straw', index: 6 });
  game.draws('clear clear clear clear clear').accepts().turns('2').reports('exit');
  expect(game.outcome.winners).toEqual([0]);
});

test.each([
  ['the exit with no idol', () => models(), report('exit'), 'Without an idol'],
  ['a terrain that does not exist', () => models(), report('lava'), 'not a move'],
  ['an island straight from the water', () => models(), report('island'), 'not a move'],
  ['a climb from the water', () => models(), { move: 'climb', island: 0 }, 'beach of Skull'],
  [
    'a third island of two',
    () => models().placedModel(beach),
    { move: 'climb', island: 2 },
    'no such island',
  ],
  ['water straight from an island', () => models().placedModel(island(0)), report('deep'), 'go down'],
  ['a course', () => models(), { move: 'sail', ...toExit }, 'no map'],
  [
    'a course for next turn',
    () => models().placedModel(island(0)),
    { move: 'descend', then: toExit },
    'no map',
  ],
  ['a course to keep', () => models(), { move: 'keep' }, 'no course'],
  [
    'leaving a beach with no way to',
    () => models({ swimming: false }).placedModel(beach).having({ integrity: 0 }),
    report('deep'),
    'no launch',
  ],
  ['a report where there is a map', () => lagoon(), report('deep'), 'has a map'],
])('a move is refused for %s', (_, play, move, reason) => {
  expect(play().refusalOf(move)).toContain(reason);
});

test('B42: one question a turn asks the table about quarrels, and a no ends them', () => {
  const game = quarrel(3).meetsNothing();
  expect(game.asked).toMatchObject({ for: 'poll', seat: null, proposal: false });
  expect(game.refusalOf('maybe')).toContain('yes or no');
  expect(game.answers(false).asked.key).toBe('2/0/move');
  expect(game.meetsNothing().answers(true).holdsFire().holdsFire().due).toBe('deed 2');
});

test('B42: after a no, crews on islands search with no further question', () => {
  const game = quarrel().placedModel(island(0)).meetsNothing();
  expect(game.answers(false).due).toBe('search 0');
});

test('B42: the table is not asked where one crew, or none, could act', () => {
  expect(quarrel().allStay().turns('K 5 2 A A A A').due).toBe('deed 1');
  expect(quarrel(1).meetsNothing().asked.key).toBe('2/0/move');
  expect(models({ crews: 2 }).meetsNothing().asked.key).toBe('2/0/move');
});

test('B43: the range is asked for when a crew chooses to shoot', () => {
  const game = agreedToQuarrel().shoots(1);
  expect(game.prompt).toMatchObject({ who: 'Red', action: 'is Blue within 30 cm?' });
  expect(game.answers(true).due).toBe('snipe 0');
});

test('B43: a crew that is out of range leaves the action, and is not measured again that turn', () => {
  const game = agreedToQuarrel(quarrel(3)).shoots(1).answers(false);
  expect(game.refusalOf({ do: 'shoot', target: 1, at: 'launch' })).toContain('out of reach');
  expect(game.holdsFire().refusalOf({ do: 'shoot', target: 0, at: 'crew' })).toContain('out of reach');
  game.passesQuietly();
  expect(agreedToQuarrel(game).shoots(1).due).toBe('measure 0');
});

test('B45: nearness is asked for in water and on beaches, and is known on islands', () => {
  const placed = (one, other) => agreedToQuarrel(quarrel().placedModel(one).placedModel(other, 1));
  expect(agreedToQuarrel().fights(1).prompt.action).toBe('is Blue within 5 cm?');
  expect(placed(beach, beach).fights(1).prompt.action).toBe('is Blue on the same beach?');
  expect(placed(island(0), island(0)).answers('wait').answers('wait').fights(1).due).toBe('brawl 0');
  const fight = { do: 'fight', target: 1 };
  expect(placed(island(0), island(1)).answers('wait').answers('wait').refusalOf(fight)).toContain(
    'out of reach',
  );
  expect(placed(beach, { on: 'shallows' }).refusalOf(fight)).toContain('out of reach');
});

test('B46: a trade is measured before it is offered, and too far to trade is too far to fight', () => {
  const offered = () => agreedToQuarrel(quarrel().having({ red: 1 })).offers(1, { red: 1 });
  expect(offered().answers(true).answers(true).crew(1).tokens.red).toBe(1);
  expect(offered().answers(false).refusalOf({ do: 'fight', target: 1 })).toContain('out of reach');
});

test('the umpire puts a model on any terrain, island or stone that exists', () => {
  const stones = (stone, passed = stone) => ({ on: 'stones', stone, passed });
  for (const place of [{ on: 'shallows' }, beach, island(1), stones(1), stones(10)])
    expect(models({ crews: 2 }).placedModel(place).crew().place).toEqual(place);
  for (const place of [{ on: 'beach', beach: 1 }, island(2), island(-1), stones(0), stones(11), stones(3, 1)])
    expect(models().refusalOfCommand({ do: 'place-model', seat: 0, place })).toBe('There is no such place.');
});

test('the umpire cannot point with no map, name a place with one, or drop a crew where it may not swim', () => {
  const intoDeep = { do: 'place-model', seat: 0, place: { on: 'deep' } };
  expect(models().refusalOfCommand({ do: 'place', seat: 0, at: [5, 5] })).toContain('no map');
  expect(lagoon().refusalOfCommand(intoDeep)).toContain('has a map');
  const marooned = models({ swimming: false }).placedModel(beach).having({ integrity: 0 });
  expect(marooned.refusalOfCommand(intoDeep)).toContain('nobody may swim');
  expect(models().wishes('sit-out').refusalOfCommand(intoDeep)).toContain('not on the map');
});

test('a bot is refused at the set-up, as a latecomer and in the place of a person', () => {
  const bot = entrant(1, { player: 'novice' });
  const refusals = [
    bogATen.setUp({ crews: [entrant(0), bot], tabletop: clubTable }).refused,
    models().refusalOfCommand({ do: 'join', crew: bot }),
    models().refusalOfCommand({ do: 'seat', seat: 0, player: 'random', cards: 'dealt' }),
  ];
  expect(refusals).toEqual(Array(3).fill('A bot cannot move a model, so it needs a game with a map.'));
  expect(models().umpire('join', { crew: entrant(1) }).state.crews).toHaveLength(2);
});

test('a set-up needs an island, and cannot have both a map and models', () => {
  const setUp = (choices) => bogATen.setUp({ crews: [entrant(0)], tabletop: clubTable, ...choices });
  expect(setUp({ tabletop: { ...clubTable, islands: [] } }).refused).toContain('needs an island');
  expect(setUp({ lagoon: lagoonFormat.read({ chart }, lagoonFormat.version) }).refused).toContain('not both');
  expect(bogATen.migrate.setup(JSON.parse(JSON.stringify(setUp())), bogATen.stateVersion)).toEqual(setUp());
});
