import { expect, test } from 'vitest';
import { seeded } from '../../../engine/random';
import { heldOf } from '../../../games/derby/rules/cards/cards';
import { bout, card, held, meeting, rookies } from './rink';

const dealt = { cards: ['dealt', 'dealt'] };
const choosing = (choices) => bout({ ...choices, options: { preset: 'rookie' } });
const stocksOf = (game) => [0, 1].map((seat) => game.deck(seat).stock.length);

test('D40: both teams are the same five skaters, whatever their sheets say', () => {
  const { teams } = rookies({ A: { speed: 11, abilities: ['Tactician'] }, crew: [['Medic']] }).referee
    .staticData;
  const profiles = ['8 6 8 6', '6 6 8 8', '6 6 8 8', '6 6 8 8', '8 8 6 6'];
  for (const { skaters, crew } of teams) {
    expect(
      skaters.map(({ soul, speed, strategy, strength }) => `${soul} ${speed} ${strategy} ${strength}`),
    ).toEqual(profiles);
    expect([crew, skaters.flatMap(({ abilities }) => abilities)]).toEqual([[], []]);
  }
  expect(teams[0].skaters.map(({ name }) => name).join('')).toBe('ABCDE');
});

test("D40: each coach chooses her pivot's place in secret, and that blocker goes to the front", () => {
  const game = choosing().answers({ pivotAt: 2 });
  expect(game.view(1).coaches[0].lineUp).toBeNull();
  expect(game.referee.sample(game.view(1), seeded('start')).coaches[0].lineUp.skaters).toEqual([
    0, 1, 2, 3, 4,
  ]);
  game.answers({ pivotAt: 0 });
  expect([...'ACV'].map((name) => game.cell(name))).toEqual([
    [-2, 4],
    [0, 4],
    [0, 3],
  ]);
});

test('D40, D44: a jam is three rounds, and nobody tires', () => {
  const game = rookies().endsJam();
  expect(game.state.results).toMatchObject([{ rounds: 3 }]);
  expect(game.acceptsAll('break', 'start', 'lay-out').skater('E').tired).toBe(0);
});

test.each(['real', 'dealt'])(
  'D41: one %s deck gives ten cards to each coach, and one to each skater',
  (source) => {
    const game = rookies({ cards: [source, source] });
    expect([game.hands, stocksOf(game)]).toEqual([
      [10, 10],
      [22, 0],
    ]);
    expect([0, 1].flatMap((seat) => game.view(seat).coaches[seat].deck.laid)).toEqual(Array(10).fill(-1));
  },
);

test('D41: a real deck and a dealt hand are not shared, until the seats are alike again', () => {
  const game = rookies({ cards: ['real', 'dealt'] });
  expect(stocksOf(game)).toEqual([37, 37]);
  expect(stocksOf(game.umpire('seat', { seat: 0, player: 'person', cards: 'dealt' }))).toEqual([22, 0]);
  expect(stocksOf(game.umpire('seat', { seat: 1, player: 'person', cards: 'real' }))).toEqual([37, 37]);
});

test('D41: after her move she is dealt a card from the deck, and the hand is filled', () => {
  const game = rookies()
    .at({ W: [12, 6] })
    .moves('W', '2 A')
    .straightOn();
  expect(game.lastEvent('chores')).toMatchObject({ seat: 1, lay: [1], draw: 1 });
  expect([game.hands, stocksOf(game), game.deck(0).discards.length]).toEqual([[10, 10], [20, 0], 2]);
});

test.each(['real', 'dealt'])(
  "D41: a %s deck that runs out is remade from both coaches' discards",
  (source) => {
    const game = rookies({ cards: [source, source] })
      .at({ W: [12, 6] })
      .downTo(0, 'stock', 1)
      .up('W');
    if (source === 'real') game.turns('2 A');
    else game.accepts();
    game.acceptsAll('route');
    expect([game.eventsOf('remade').length, game.hands, stocksOf(game)]).toEqual([1, [10, 10], [22, 0]]);
  },
);

test('D11, D41: a real card that both coaches show is one too many', () => {
  expect(meeting({}, rookies()).turns('5♠ 5♠').eventsOf('odd-card')).toHaveLength(1);
});

test('D42: her card is turned up, and is played with one from the hand, either way round', () => {
  const turned = () =>
    rookies(dealt)
      .at({ B: [12, 6] })
      .holding(0, '4♣ 3♦')
      .up('B');
  const hers = heldOf(turned().lastEvent('shown').card);
  const [four, three] = held('4♣ 3♦');
  for (const cards of [
    { speed: four, card: three },
    { speed: hers, card: hers },
    { speed: hers, card: 'deck' },
  ])
    expect(turned().refusalOf({ thrust: 1, ...cards })).toContain('the card that she was dealt');
  expect(turned().answers({ thrust: 1, speed: four, card: hers }).stride.steps).toBe(4);
  const other = turned().answers({ thrust: 1, speed: hers, card: four });
  expect([other.lastEvent('strategy').laterals, other.hands[0], other.deck(0).laid[1]]).toEqual([4, 9, null]);
  expect(rookies().refusalOfCommand({ do: 'from-deck', fromDeck: true })).toContain(
    'the card that she was dealt',
  );
});

test('D42: a card above her attribute counts as the attribute, with no strain or confusion', () => {
  const game = rookies()
    .at({ B: [12, 6] })
    .moves('B', 'K K', 2);
  expect(game.stride).toMatchObject({ steps: 12, laterals: 8 });
  expect([game.form('B').strain, game.skater('B').confused]).toEqual([0, false]);
});

test("D42: the track's marks count for nothing", () => {
  expect(
    rookies()
      .at({ E: [1, 1] })
      .moves('E', '8 A')
      .straightOn()
      .cell('E'),
  ).toEqual([9, 1]);
});

test.each([
  [0, [0, 1]],
  [1, [0, 1, 2]],
  [2, [1, 2]],
])('D42: with %i thrust she may go on with %j', (thrust, choices) => {
  const game = rookies().having('B', { thrust }).up('B');
  expect([0, 1, 2, 3].filter((each) => !game.refusalOfCommand({ do: 'thrust', thrust: each }))).toEqual(
    choices,
  );
  expect(game.refusalOfCommand({ do: 'set-thrust', skater: 1, thrust: 3 })).toContain('2 at most');
});

test('D42: with no thrust she plays her cards, and stays where she is', () => {
  const game = rookies().moves('B', '5 5', 0);
  expect([game.cell('B'), game.waitsFor, game.deck(0).discards.length]).toEqual([[-1, 5], 'speed A', 2]);
});

test('D42: level skaters all play first, and go by speed card, then strategy card, then lane', () => {
  expect(rookies().turns('5 2').waitsFor).toBe('speed A');
  const first = (cards) => rookies().turns(cards).waitsFor;
  expect(['5 8 6 2', '5 2 5 3', '5 3 5 3', '7 2 K 2'].map(first)).toEqual([
    'route A',
    'route A',
    'route V',
    'route A',
  ]);
});

test('D42: one who has played skates by those cards and that thrust, and draws only then', () => {
  const game = rookies()
    .having('V', { thrust: 1 })
    .umpire('thrust', { thrust: 2 })
    .turns('2 3 5 A')
    .straightOn();
  expect([game.waitsFor, game.stride.steps, game.stride.laterals, game.hands]).toEqual([
    'route V',
    4,
    3,
    [10, 9],
  ]);
  expect([game.straightOn().hands, game.deck(1).laid[0], game.waitsFor]).toEqual([[10, 10], -1, 'speed W']);
});

test('D42: dealing again leaves the cards of one who has played', () => {
  const game = rookies().turns('6 3').umpire('deal-again').accepts();
  expect([game.turns('2 2').waitsFor, game.stride.steps]).toEqual(['route V', 6]);
});

test.each([
  ['5', '4', 'stopped'],
  ['5', '5', 'dodged'],
  ['5♠', '2♠', 'stopped'],
  ['9', 'A', 'dodged'],
  ['A', '8', 'stopped'],
  ['K', '8', 'stopped'],
])('D35, D43: %s against a guard of %s leaves her %s, and nobody fouls', (cards, guard, result) => {
  const game = meeting({ lane: 6 }, rookies())
    .orders('always', 'always', 'always')
    .turns(`${cards} ${guard}`);
  expect(game.lastEvent('blocked')).toMatchObject({ result, cards: [card(cards)], limits: [8, 7] });
  expect(game.asked.for).toBe(result === 'stopped' ? 'speed' : 'route');
});

test('D43: nobody whips, and the star is not passed', () => {
  const game = rookies()
    .at({ E: [12, 6], A: [14, 5] })
    .moves('E', '2 A')
    .straightOn();
  expect([game.cell('E'), game.asked.for]).toEqual([[14, 6], 'speed']);
});

test('D44: each opposing blocker passed is a point, on the first pass too, and again a lap later', () => {
  const game = rookies().orders('never');
  const scoreAfter = (from, speed) =>
    game
      .at({ E: [from, 6] })
      .moves('E', `${speed} A`)
      .straightOn().scores[0];
  expect([
    scoreAfter(-6, 3),
    scoreAfter(-3, 2),
    scoreAfter(-6, 5),
    scoreAfter(-1, 2),
    scoreAfter(32, 2),
  ]).toEqual([0, 2, 2, 4, 5]);
});

test('D44: there is no pack and no lead jammer', () => {
  const game = rookies()
    .at({ E: [12, 6], B: [20, 1] })
    .endsRound();
  expect([game.lead, game.state.jam.pack, game.eventsOf('out-of-play')]).toEqual([null, null, []]);
});
