import { expect, test } from 'vitest';
import { northOfExit, stone } from './survey';
import { lagoon, rivals, toExit, toPoint } from './table';

const wild = (options) => lagoon({ jokers: 4, ...options });
const holding = (set, options) => wild(options).having({ jokers: 1, ...set });
const held = (game) => game.state.crews.map(({ jokers }) => jokers.length);
const tylosaur = (game) => game.withCrewIn('deep').turns('K 5');

test('B35: a joker turned for an encounter is kept, and another card takes its place', () => {
  const game = wild().allStay().turns('joker joker');
  expect([held(game), game.due]).toEqual([[2], 'encounter 0']);
  expect(game.turns('5').asked.key).toBe('2/0/move');
});

test('B35: a joker neither closes a chain nor sizes a pack', () => {
  const game = wild().withCrewIn('beach').turns('Q joker J joker 5 joker K');
  expect(game.crew().met.map(({ count }) => count)).toEqual([2, 5]);
  expect(held(game)).toEqual([3]);
});

test('B35: a joker turned in shooting or hand to hand is kept by the crew that turned it', () => {
  const game = rivals(undefined, { jokers: 4 }).meetsNothing().shoots(1).turns('joker 2 2 2');
  expect([held(game), game.due]).toEqual([[1, 0], 'snipe 0']);
  game.turns('2').fights(0).turns('2 joker 2 2 2').turns('2 2 2 joker');
  expect([held(game), game.due]).toEqual([[2, 1], 'brawl 0']);
});

test('B35: a kept joker outlasts Bog-A-Ten, and is lost when the crew starts again', () => {
  const game = wild().withCrewIn('shallows').turns('joker A♠');
  expect(held(game)).toEqual([1]);
  expect(held(game.moves('give-up'))).toEqual([0]);
});

test('B35: a crew that holds no joker is asked just what it would be in a game without them', () => {
  const keys = (jokers) => {
    const game = lagoon({ crews: 3, jokers }).having({ integrity: 9 }).withCrewIn('deep', 'beach', 'island');
    return 'K 2 2 2 A A A A 5♥'.split(' ').map((name) => {
      const { key, offer } = game.turns(name).asked;
      return [key, offer];
    });
  };
  expect(keys(4)).toEqual(keys(0));
  expect(keys(4).at(-1)).toEqual(['2/0/move', undefined]);
});

test('B36: holders are asked once every chain is complete, and a joker just kept will do', () => {
  const game = wild({ crews: 2 }).allStay().turns('joker K 5');
  expect(game.due).toBe('encounter 1');
  expect(game.turns('2').due).toBe('pass 0');
  expect([held(game.passes(1)), game.due]).toEqual([[0, 0], 'fire 1']);
});

test('B36: a crew that keeps its joker fights, and one with nothing to pass is not asked', () => {
  const game = holding({}, { crews: 2 }).having({ jokers: 1 }, 1).allStay().turns('2 K 5');
  expect(game.due).toBe('pass 1');
  expect([game.answers('keep').due, held(game)]).toEqual(['fire 1', [1, 1]]);
});

test('B36: one encounter goes with its pack size, after those of the receiver, whatever the terrain', () => {
  const game = holding({}, { crews: 2 })
    .withCrewIn('beach', 'deep')
    .turns('A♥ Q 8')
    .turns('J 2')
    .passes(1, 1);
  expect(game.state.crews.map(({ met }) => met)).toEqual([
    [{ creature: 'tyrannosaur', count: 1 }],
    [
      { creature: 'elasmosaur', count: 1 },
      { creature: 'velociraptor', count: 3 },
    ],
  ]);
});

test('B36: attacks follow the terrain of the receiver', () => {
  const attack = (from, to) =>
    holding({}, { crews: 2 })
      .withCrewIn(from, to)
      .turns('A♥ 2 2')
      .passes(1)
      .turns('2 2 2 2 9')
      .lastEvent('attacked');
  expect(attack('beach', 'deep')).toMatchObject({ creature: 'tyrannosaur', seat: 1, integrity: 21 });
  expect(attack('deep', 'beach')).toMatchObject({ creature: 'tylosaur', seat: 1, result: 'missed' });
});

test('B36: holders are asked in seat order, round and round until nobody passes', () => {
  const game = wild({ crews: 3 }).having({ jokers: 1 }).having({ jokers: 2 }, 1).having({ jokers: 1 }, 2);
  game.allStay().turns('K 2 K K 2 K 2');
  const answers = ['keep', { encounter: 0, to: 0 }, 'keep', { encounter: 1, to: 1 }, 'keep', 'keep'];
  const asked = answers.map((answer) => [game.asked.seat, game.answers(answer)][0]);
  expect(asked).toEqual([0, 1, 2, 0, 1, 2]);
  expect(game.due).toBe('fire 0');
});

test('B36: an encounter can be passed back', () => {
  const game = holding({}, { crews: 2 })
    .having({ jokers: 1 }, 1)
    .allStay()
    .turns('K 5 2')
    .passes(1)
    .passes(0);
  expect([held(game), game.due]).toEqual([[0, 0], 'fire 0']);
});

test('B36: it goes only to another crew that is in play and not on the stones', () => {
  const game = holding({}, { crews: 4 }).wishes('sit-out', 2).placed(stone(2), 1);
  game.allStay().turns('K 5 2');
  for (const to of [0, 1, 2, 4])
    expect(game.refusalOf({ encounter: 0, to })).toContain('only to another crew');
  expect(game.refusalOf({ encounter: 1, to: 3 })).toContain('no such encounter');
  expect(game.refusalOf({ encounter: 0, to: 3 })).toBeUndefined();
});

test('B36: with nobody to pass to, nothing is asked', () => {
  const game = holding({}, { crews: 2 }).placed(stone(2), 1).moves('stay').turns('K 5');
  expect(game.due).toBe('fire 0');
});

test('B36: a crew that passes its encounter on searches, and the crew that gets it does not', () => {
  const game = holding({}, { crews: 2 }).withCrewIn('island', 'island').turns('K 2 2').passes(1);
  expect(game.due).toBe('search 0');
  expect(game.turns('2♥').turns('9 9 9 9').asked.key).toBe('2/0/move');
});

test('B36: Bog-A-Ten is passed by its victim, before the ball, to a launch in deep water', () => {
  const game = holding({}, { crews: 4 }).having({ jokers: 1 }, 1).having({ integrity: 0 }, 2);
  game.placed('shallows', 3).allStay().turns('A♠').draws(1);
  expect(game.due).toBe('pass 1');
  for (const to of [1, 2, 3]) expect(game.refusalOf({ encounter: 0, to })).toContain('launch in deep water');
  expect(game.passes(0).due).toBe('pass 0');
  expect(game.answers('keep').due).toBe('ball 0');
  expect(game.draws(2).due).toBe('aim 0');
});

test('B36: the only launch in deep water cannot pass Bog-A-Ten on', () => {
  expect(holding({}, { crews: 2 }).withCrewIn('deep', 'shallows').turns('A♠').due).toBe('ball 0');
});

test('B37: a joker turned in firing is 15, with the weapon added, and is not kept', () => {
  const game = tylosaur(wild()).turns('joker joker 2 2');
  expect(game.lastEvent('fired')).toMatchObject({ weapons: 18, cards: 34, outcome: 'killed' });
  expect(held(game)).toEqual([0]);
});

test('B37: a joker held since an earlier turn takes the place of any one card, which stays in the shoe', () => {
  const game = tylosaur(wild().allStay().turns('joker 2')).turns('2').playsJoker();
  expect(game.refusalOf({ lot: 'joker' })).toContain('not a card');
  expect(game.turns('2 2').volleys).toEqual(['39 unharmed']);
  expect([held(game), game.state.shoe.turned]).toEqual([[0], 7]);
});

test('B37: a joker kept this turn cannot be fired', () => {
  const game = wild().allStay().turns('joker K 5');
  expect(game.asked.offer).toBeUndefined();
  expect(game.refusalOf({ lot: 'joker' })).toContain('not a card');
});

test('B37: passing spends the new joker, and leaves the old one to be fired', () => {
  const game = holding({}, { crews: 2 }).allStay().turns('joker K K 5 2').passes(1).answers('keep');
  expect(game.playsJoker().lastEvent('shot')).toMatchObject({ rule: 'B37', card: { rank: 'joker' } });
});

test('B37: with a knife it is 15 and no more', () => {
  const shark = holding({ men: 1, integrity: 0 }).withCrewIn('deep').turns('10 2');
  expect(shark.playsJoker().volleys).toEqual(['15 killed']);
});

test("B38: the next card's value is restored before the move, which can then be longer", () => {
  const game = holding({ integrity: 10 }).placed('deep').moves('repair').turns('Q');
  expect([game.crew().integrity, held(game), game.due, game.state.turn]).toEqual([22, [0], 'move 0', 1]);
  expect(game.sails(toPoint(northOfExit(20))).lastEvent('sailed').length).toBeCloseTo(22);
});

test('B38: a joker turned for it is 15, a second repair may follow, and 30 is the most', () => {
  const game = holding({ integrity: 5, jokers: 2 }).moves('repair').turns('joker');
  expect([game.crew().integrity, held(game)]).toEqual([20, [1]]);
  expect(game.moves('repair').turns('A♠').crew().integrity).toBe(30);
  expect(game.eventsOf('woke')).toEqual([]);
});

test('B38: it needs a joker, and a damaged launch that is afloat or beached with the crew', () => {
  const refusal = (game) => game.refusalOf({ move: 'repair' });
  expect(refusal(holding({ integrity: 9 }).placed('beach'))).toBeUndefined();
  expect(refusal(wild().having({ integrity: 9 }))).toContain('no joker');
  expect(refusal(holding())).toContain('sound already');
  expect(refusal(holding({ integrity: 0 }))).toContain('needs a launch');
  for (const where of ['island', stone(10)])
    expect(refusal(holding({ integrity: 9 }).placed(where))).toContain('needs a launch');
});

test('B38: a crew that could repair is still asked under "hold course"', () => {
  const game = wild({ crews: 2 }).sails(toExit).sails(toExit).passesQuietly();
  game.having({ jokers: 1, integrity: 9 }, 1).umpire('hold-course');
  expect(game.asked.key).toBe('2/1/move');
});

test('B39: a joker turned on a search gives four tokens of the colour chosen, and is not kept', () => {
  const game = wild().withCrewIn('island').turns('2 joker');
  expect(game.refusalOf('green')).toContain('red or black');
  expect(game.answers('black').crew()).toMatchObject({ tokens: { red: 0, black: 4 }, jokers: [] });
});

test('B39: a held joker may take the place of the card, even one just kept, and it counts as a search', () => {
  const game = wild().withCrewIn('island').turns('joker joker 2').playsJoker().answers('red');
  expect([game.crew().tokens, held(game)]).toEqual([{ red: 4, black: 0 }, [1]]);
  game.meetsNothing().turns('5♣');
  expect([game.meetsNothing().asked.key, held(game)]).toEqual(['4/0/move', [1]]);
});

test.each([
  ['kills and does 15 damage in water', 'shallows', 30, { men: 3, integrity: 15 }],
  ['can sink the launch', 'deep', 15, { men: 3, integrity: 0 }],
  ['still kills a swimmer', 'deep', 0, { men: 3, integrity: 0 }],
  ['misses on land', 'beach', 30, { men: 4, integrity: 30 }],
])("B40: a creature's joker %s", (_, where, integrity, left) => {
  const game = wild().having({ integrity, red: 1 }).withCrewIn(where).turns('A♥ 2 2 2 2 2 joker');
  expect(game.crew()).toMatchObject({ ...left, jokers: [] });
  expect(game.lastEvent('attacked').rule).toBe('B40');
  expect(game.eventsOf('sank')).toHaveLength(integrity === 30 ? 0 : 1);
});

test('B40: a joker that kills the last man and sinks the launch wipes the crew out once', () => {
  const game = tylosaur(wild({ swimming: false }).having({ men: 1, integrity: 9 })).turns('2 joker');
  expect(game.eventsOf('wiped-out')).toHaveLength(1);
});

test("B40: a Compsognathus's joker in water does 15 damage and kills nobody", () => {
  const game = holding({}, { crews: 2, bestiary: true })
    .withCrewIn('beach', 'deep')
    .turns('J♠ 2 2')
    .passes(1);
  expect(game.aims(0, 0, 0, 0).turns('2 2 2 2 joker').crew(1)).toMatchObject({ men: 4, integrity: 15 });
});

const combing = (set) => holding(set).placed('beach').meetsNothing().answers('salvage');

test.each([
  ['a heart is a castaway', { men: 2 }, '3♥', { men: 3 }],
  ['a full crew has no room for him', {}, '3♥', { men: 4 }],
  ['three retainers have no room for him, even with no hero', { men: 3, hero: 'dead' }, '3♥', { men: 3 }],
  ['he is a retainer, and never a new hero', { men: 2, hero: 'dead' }, '3♥', { men: 3, hero: 'dead' }],
  ['a diamond is one red token', {}, 'A♦', { tokens: { red: 1, black: 0 } }],
  ['a spade is one black token', {}, 'A♠', { tokens: { red: 0, black: 1 } }],
  ['a club repairs by its value', { integrity: 10 }, 'K♣', { integrity: 23 }],
  ['a repair stops at 30', { integrity: 25 }, 'K♣', { integrity: 30 }],
])('B41: %s', (_, set, name, crew) => {
  const game = combing(set).turns(name);
  expect(game.crew()).toMatchObject({ ...crew, jokers: [] });
  expect(game.asked.key).toBe('2/0/move');
});

test('B41: with no launch a club is a raft, which sails as a launch does', () => {
  const game = combing({ integrity: 0 }).turns('7♣');
  expect(game.lastEvent('salvaged')).toMatchObject({ found: 'raft', integrity: 7 });
  expect(game.sails(toExit).lastEvent('sailed')).toMatchObject({
    swimming: false,
    length: expect.closeTo(7),
  });
});

test('B41: a joker turned for it is any suit, at 15', () => {
  const choosing = (suit) => combing({ integrity: 0 }).turns('joker').answers(suit).crew();
  expect(choosing('C')).toMatchObject({ integrity: 15, jokers: [] });
  expect(choosing('S').tokens).toEqual({ red: 0, black: 1 });
  expect(combing().turns('joker').refusalOf('SC')).toContain('not a suit');
});

test('B41: it is offered once a turn, on a beach, with no encounter, and may be declined', () => {
  expect(combing({ jokers: 2 }).turns('2♦').asked.key).toBe('2/0/move');
  expect(holding().placed('shallows').meetsNothing().asked.key).toBe('2/0/move');
  expect(holding().withCrewIn('beach').turns('J 2 9 9 9 9').asked.key).toBe('2/0/move');
  expect(holding().withCrewIn('beach').turns('J A♠').due).toBe('action 0');

  const game = holding().placed('beach').meetsNothing();
  expect(game.refusalOf('search')).toContain('cannot search here');
  expect([game.answers('wait').asked.key, held(game)]).toEqual(['2/0/move', [1]]);
});

test.each([
  ['an encounter', 'rank', 'spades', () => wild().allStay()],
  ['a size', 'rank', 'rank', () => wild().withCrewIn('beach').turns('J J 2')],
  ['firing', 'rank', 'rank', () => tylosaur(wild())],
  ['an attack', 'rank', 'rank', () => tylosaur(wild()).turns('2 2 2 2')],
  ['a search', 'colour', 'colour', () => wild().placed('island').meetsNothing()],
  ['a repair', 'rank', 'rank', () => holding({ integrity: 9 }).moves('repair')],
  ['salvage', 'suit', 'suit', combing],
  ['shooting', 'rank', 'spades', () => rivals(undefined, { jokers: 1 }).meetsNothing().shoots(1)],
  ['a hand-to-hand fight', 'rank', 'rank', () => rivals(undefined, { jokers: 1 }).meetsNothing().fights(1)],
])('a card for %s needs the %s of a king and the %s of an ace, and may be a joker', (_, king, ace, play) => {
  const game = play();
  expect(game.needs('K A')).toEqual([king, ace]);
  expect(game.refusalOf({ rank: 'joker', suits: 'SHDC' })).toBeUndefined();
});
