import { expect, test } from 'vitest';
import {
  cay,
  chart,
  eastOf,
  gap,
  isLand,
  isOnMap,
  loneIslands,
  northOfExit,
  sparIslands,
  spots,
  stone,
} from './survey';
import { goods, lagoon, rivals } from './table';

const apart = (distance) => rivals([northOfExit(20), northOfExit(20 + distance)]);
const shoot = (at = 'crew', target = 1) => ({ do: 'shoot', target, at });
const fight = { do: 'fight', target: 1 };
const trade = (give, take) => ({ do: 'trade', target: 1, give: goods(give), take: goods(take) });

/** Red's turn to act against Blue, who has these holdings. */
function facing(holdings, where = 'deep', options = {}) {
  const game = rivals([where, where], options).having({ red: 1 });
  if (holdings) game.having(holdings, 1);
  game.meetsNothing();
  while (game.asked.for === 'action') game.answers('wait');
  return game;
}

test('B42: without the option, or with nobody in reach, nothing more is asked', () => {
  expect(lagoon({ crews: 2 }).placed('deep').placed('deep', 1).meetsNothing().asked.key).toBe('2/0/move');
  expect(apart(31).meetsNothing().asked.key).toBe('2/0/move');
  expect(rivals(['island', northOfExit(12)]).meetsNothing().due).toBe('search 0');
});

test('B42: crews act against each other after all the creatures are fought, in seat order', () => {
  const game = rivals(['deep', 'deep', 'deep']).allStay().turns('2 2 K 5');
  expect(game.due).toBe('fire 2');
  expect(game.turns('A A A A').due).toBe('deed 0');
  expect(game.holdsFire().due).toBe('deed 1');
});

test('B42: a crew that had an encounter has no action, but can be shot at', () => {
  const game = rivals().allStay().turns('K 5 2').turns('A A A A');
  expect(game.due).toBe('deed 1');
  expect(game.shoots(0).turns('2 2 2 2').asked.key).toBe('2/0/move');
});

test('B42: an encounter that was passed on or voided leaves the action, and one received takes it', () => {
  const passed = rivals(undefined, { jokers: 1 }).allStay().turns('joker K 5 2').passes(1).turns('A A A A');
  expect([passed.due, passed.holdsFire().asked.key]).toEqual(['deed 0', '2/0/move']);
  expect(rivals(['shallows', 'shallows']).allStay().turns('K 5 A♠').due).toBe('deed 0');
});

test('B42: a crew that could search says whether it does, and has one action either way', () => {
  const game = rivals(['island', 'island']).meetsNothing();
  expect(game.refusalOf('salvage')).toContain('cannot salvage here');
  expect(game.answers('search').turns('5♥').due).toBe('action 1');
  expect(game.answers('wait').due).toBe('deed 1');
  expect(game.holdsFire().asked.key).toBe('2/0/move');
  expect(game.eventsOf('searched')).toMatchObject([{ seat: 0 }]);
});

test('B42: salvage is the action, and a crew that declines it keeps its action', () => {
  const beached = () => rivals(['beach', 'beach'], { jokers: 1 }).having({ jokers: 1 }).meetsNothing();
  expect(beached().answers('salvage').turns('2♦').due).toBe('deed 1');
  expect(beached().answers('wait').due).toBe('deed 0');
});

test('B42: shooting, fighting and trading each use up the action', () => {
  expect(facing().shoots(1).turns('2 2 2 2').due).toBe('deed 1');
  expect(facing().fights(1).turns('2 2 2 2 2 2 2 2').due).toBe('deed 1');
  expect(facing().offers(1, { red: 1 }).answers(true).due).toBe('deed 1');
});

test('B42: a crew on the stones neither acts nor suffers', () => {
  const game = rivals(['temple beach', 'temple beach', 'temple beach']).moves('stay').climbs('temple');
  game.meetsNothing().draws('clear');
  for (const deed of [shoot(), fight, trade({ red: 1 })])
    expect(game.refusalOf(deed)).toContain('not on the stones');
  expect(game.holdsFire().due).toBe('deed 2');
  expect(
    rivals(['temple beach', stone(1)])
      .moves('stay')
      .turns('2')
      .draws('clear').due,
  ).toBe('move 0');
});

test('B42: the other must be another crew that is on the map', () => {
  const game = rivals(['deep', 'deep', 'deep']).wishes('sit-out', 2).meetsNothing();
  for (const target of [0, 2, 3]) expect(game.refusalOf(shoot('crew', target))).toContain('another crew');
});

test('B43: shooting reaches 30, and no further', () => {
  expect(apart(30).meetsNothing().refusalOf(shoot())).toBeUndefined();
  const game = rivals([northOfExit(20), northOfExit(50.1), northOfExit(20)]).meetsNothing();
  expect(game.refusalOf(shoot())).toContain('Blue is out of reach');
});

test('B43: a crew on an island is measured from its centre', () => {
  const { centre } = chart.islands[cay];
  const offshore = (distance) =>
    [0, 1, 2, 3, 4, 5]
      .map((angle) => [centre[0] + distance * Math.cos(angle), centre[1] + distance * Math.sin(angle)])
      .find((at) => isOnMap(at) && !isLand(at));
  const asked = (distance) => {
    const game = rivals([offshore(distance), 'beach'])
      .moves('stay')
      .climbs(cay);
    expect(gap(game.crew(0).at, centre)).toBeCloseTo(distance);
    return game.meetsNothing().due;
  };
  expect([asked(29.9), asked(30.1)]).toEqual(['action 1', 'search 1']);
});

test('B43: each attacker turns one card, and only a high card hits', () => {
  const game = rivals().having({ men: 3 }).meetsNothing().shoots(1, 'launch').turns('10 J A♥');
  expect(game.resultsOf('sniped')).toEqual(['missed', 'holed', 'holed']);
  expect([game.crew(1).integrity, game.crew(1).men, game.due]).toEqual([20, 4, 'deed 1']);
});

test('B43: swimmers cannot shoot, but can be shot, and shoot again once ashore', () => {
  const game = facing({ integrity: 0 });
  expect(game.refusalOf(shoot('launch'))).toContain('not with a launch');
  expect(game.shoots(1).turns('2 2 2 J').refusalOf(shoot('crew', 0))).toBe('Swimmers cannot shoot.');
  expect(facing({ integrity: 0 }, 'beach').holdsFire().refusalOf(shoot('crew', 0))).toBeUndefined();
});

test('B43: a launch can be shot while its crew is on its beach, and not once it is inland', () => {
  const game = facing({ integrity: 8 }, 'beach', { swimming: false }).shoots(1, 'launch').turns('J J 2 2');
  expect(game.crew(1)).toMatchObject({ status: 'playing', men: 4, integrity: 0 });
  expect(game.eventsOf('sank')).toEqual([]);
  expect(facing(null, 'island').refusalOf(shoot('launch'))).toContain('not with a launch');
});

test('B43: a launch that is shot to nothing sinks, and only an ace of spades counts after that', () => {
  const game = facing({ integrity: 5 }).shoots(1, 'launch').turns('J K A♥ A♠').answers('retainer');
  expect(game.resultsOf('sniped')).toEqual(['holed', 'missed', 'missed', 'dead-shot']);
  expect([game.eventsOf('sank').length, game.crew(1).men]).toEqual([1, 3]);
});

test('B43: without swimming its crew is lost, and no more cards are turned', () => {
  const game = facing({ integrity: 5 }, 'deep', { swimming: false }).shoots(1, 'launch').turns('J');
  expect([game.lastEvent('wiped-out').seat, game.asked.key]).toEqual([1, '2/0/move']);
});

test('B43: the second hit kills a man, a wounded retainer is hit first, and the hero last', () => {
  const game = facing({ men: 2 }).shoots(1).turns('J Q K A♥');
  expect(game.eventsOf('sniped').map(({ whom, result }) => `${whom} ${result}`)).toEqual([
    'retainer wounded',
    'wounded killed',
    'hero wounded',
    'hero killed',
  ]);
  expect(game.lastEvent('wiped-out').seat).toBe(1);
});

test('B43: a wound lasts from turn to turn, and until the crew starts again', () => {
  const wounded = () => facing().shoots(1).turns('J 2 2 2').passesQuietly();
  expect(wounded().meetsNothing().shoots(1).turns('J').crew(1)).toMatchObject({ men: 3, wounded: false });
  const game = wounded().having({ hero: 'wounded' }, 1).moves('stay').moves('give-up').passesQuietly();
  expect(game.crew(1)).toMatchObject({ men: 4, wounded: false, hero: 'fit' });
});

test('B43: a creature or a trap kills the wounded retainer first, and a wounded hero last', () => {
  const hurt = () => lagoon({ rivalry: true }).having({ wounded: true, hero: 'wounded' });
  const left = { men: 3, wounded: false, hero: 'wounded' };
  expect(hurt().allStay().turns('K 5 2 2 2 2 J').crew()).toMatchObject(left);
  expect(hurt().inTemple().draws('red').crew()).toMatchObject(left);
});

test.each([
  ['hero', { hero: 'dead', wounded: true }],
  ['retainer', { hero: 'fit', wounded: true }],
  ['wounded', { hero: 'fit', wounded: false }],
])('B44: the ace of spades kills the man that the shooter picks: %s', (whom, left) => {
  for (const at of ['crew', 'launch']) {
    const game = facing({ wounded: true }).shoots(1, at).turns('A♠');
    expect(game.due).toBe('whom 0');
    expect(game.answers(whom).crew(1)).toMatchObject({ men: 3, integrity: 30, ...left });
    expect([game.due, game.eventsOf('woke')]).toEqual(['snipe 0', []]);
  }
});

test('B44: only a man who is there can be picked, and with one kind of man nothing is asked', () => {
  expect(facing().shoots(1).turns('A♠').refusalOf('wounded')).toContain('no such man');
  expect(facing({ men: 3, hero: 'dead' }).shoots(1).turns('A♠').crew(1).men).toBe(2);
  expect(facing({ men: 1 }).shoots(1).turns('A♠').lastEvent('wiped-out').seat).toBe(1);
});

test("B44: a crew without its hero plays on, with retainers' firepower", () => {
  const game = facing().shoots(1).turns('2 2 2 A♠').answers('hero').holdsFire();
  game.allStay().turns('2 K 5').turns('2 2 2');
  expect(game.lastEvent('fired')).toMatchObject({ seat: 1, weapons: 12, cards: 6 });
});

test('B45: crews in water must be within 5', () => {
  expect(apart(5).meetsNothing().refusalOf(fight)).toBeUndefined();
  expect(apart(5.1).meetsNothing().refusalOf(fight)).toContain('out of reach');
});

test('B45: crews on land must share a beach or an island', () => {
  const [one, two] = sparIslands.map((id) => chart.islands[id]);
  const refusal = (...places) => {
    const game = rivals([...places, places[0]]).meetsNothing();
    while (game.asked.for !== 'deed') {
      if (game.asked.for === 'action') game.answers('wait');
      else game.turns('2♥');
    }
    return game.refusalOf(fight);
  };
  expect(refusal(eastOf(one, 'beach'), eastOf(two, 'beach'))).toBeUndefined();
  expect(refusal('island', 'island')).toBeUndefined();
  for (const places of [
    ['beach', 'island'],
    ['beach', 'shallows'],
    [one.centre, two.centre],
    [spots.beach, eastOf(chart.islands[loneIslands[0]], 'beach')],
  ])
    expect(refusal(...places)).toContain('out of reach');
});

test('B45: every man turns a card, only jacks, queens and kings count, and level sides win nothing', () => {
  const game = facing({ men: 2, red: 2 }).fights(1).turns('J A♠ A♥ 10');
  expect(game.due).toBe('brawl 1');
  expect(game.turns('K 2').lastEvent('brawled').pictures).toEqual([1, 1]);
  expect([game.eventsOf('looted'), game.crew(1).men, game.due]).toEqual([[], 2, 'deed 1']);
});

test('B45: the winner picks as many items as it has pictures more', () => {
  const game = facing({ red: 2, black: 2, idol: true }).fights(1).turns('J Q K 2').turns('J 2 2 2');
  game.answers('black').answers('idol');
  expect(game.crew(0)).toMatchObject({ tokens: { red: 1, black: 1 }, idol: true });
  expect(game.crew(1)).toMatchObject({ tokens: { red: 2, black: 1 }, idol: false });
  expect(game.due).toBe('deed 1');
});

test('B45: the crew that was set upon can win, and still has its own action', () => {
  const game = facing().fights(1).turns('2 2 2 2').turns('J 2 2 2');
  expect(game.due).toBe('spoil 1');
  expect([game.answers('red').crew(1).tokens.red, game.crew(0).tokens.red, game.due]).toEqual([
    1,
    0,
    'deed 1',
  ]);
});

test('B45: it takes no more than the loser has, and neither a joker nor a launch that is not there', () => {
  const game = facing({ black: 1, jokers: 1, integrity: 9 }, 'island', { jokers: 1 })
    .fights(1)
    .turns('J J J J 2 2 2 2');
  expect(game.eventsOf('looted').map(({ item }) => item)).toEqual(['black']);
  expect([game.crew(1).jokers.length, game.crew(1).integrity, game.due]).toEqual([1, 9, 'deed 1']);
});

test('B45: a crew that has an idol cannot take another', () => {
  const game = facing({ idol: true }).having({ idol: true }).fights(1).turns('J 2 2 2 2 2 2 2');
  for (const item of ['idol', 'black']) expect(game.refusalOf(item)).toContain('cannot be taken');
});

test('B45: a crew that takes a launch leaves its own, takes it once, and stays where it is', () => {
  const game = apart(4).having({ integrity: 7 }).having({ red: 2, black: 2 }, 1).meetsNothing();
  game.fights(1).turns('J J J 2 2 2 2 2').answers('launch');
  expect(game.state.crews).toMatchObject([
    { integrity: 30, at: northOfExit(20) },
    { integrity: 7, at: northOfExit(24) },
  ]);
  expect(game.refusalOf('launch')).toContain('cannot be taken');
  expect([game.answers('nothing').due, game.crew(1).tokens]).toEqual(['deed 1', { red: 2, black: 2 }]);
});

test('B45: swimmers can take a launch, and leave the loser swimming', () => {
  const game = facing().having({ integrity: 0 }).fights(1).turns('J 2 2 2 2 2 2 2').answers('launch');
  expect(game.state.crews).toMatchObject([{ integrity: 30 }, { integrity: 0, men: 4, status: 'playing' }]);
  expect(game.lastEvent('adrift')).toMatchObject({ seat: 1, rule: 'B27' });
});

test('B45: a loser on a beach survives the loss of its launch, even where nobody may swim', () => {
  const game = facing(null, 'beach', { swimming: false }).having({ integrity: 0 });
  game.fights(1).turns('J 2 2 2 2 2 2 2').answers('launch');
  expect(game.state.crews).toMatchObject([{ integrity: 30 }, { integrity: 0, status: 'playing' }]);
});

test('B46: tokens, jokers and idols change hands if both agree', () => {
  const game = facing({ black: 3, idol: true }, 'deep', { jokers: 2 }).having({ jokers: 2 });
  expect(game.offers(1, { red: 1, jokers: 1 }, { black: 2, idol: true }).due).toBe('agree 1');
  expect(game.answers(true).state.crews).toMatchObject([
    { tokens: { red: 0, black: 2 }, jokers: { length: 1 }, idol: true },
    { tokens: { red: 1, black: 1 }, jokers: { length: 1 }, idol: false },
  ]);
});

test('B46: a refused offer changes nothing and leaves the action, but is the last to that crew this turn', () => {
  const game = facing().offers(1, { red: 1 }).answers(false);
  expect([game.due, game.crew().tokens.red]).toEqual(['deed 0', 1]);
  expect(game.refusalOf(trade({ red: 1 }))).toContain('turned down one offer');
  expect(game.refusalOf(fight)).toBeUndefined();
  expect(game.holdsFire().offers(0, {}, { red: 1 }).due).toBe('agree 0');
  expect(
    game
      .passesQuietly()
      .meetsNothing()
      .refusalOf(trade({ red: 1 })),
  ).toBeUndefined();
});

test.each([
  ['nothing for nothing', trade(), 'something to change hands'],
  ['more than it has', trade({ red: 2 }), 'Red does not have'],
  ['a joker that it lacks', trade({ jokers: 1 }), 'Red does not have'],
  ['for more than the other has', trade({}, { black: 1 }), 'Blue does not have'],
  ['a second idol', trade({ idol: true }), 'Blue has an idol already'],
  ['a debt', trade({ red: -1 }), 'must be at least 0'],
])('B46: a crew cannot offer %s', (_, deed, reason) => {
  expect(facing({ idol: true }).having({ idol: true }).refusalOf(deed)).toContain(reason);
});

test('B46: the crews must be close enough to fight', () => {
  const refusal = (distance) =>
    apart(distance)
      .having({ red: 1 })
      .meetsNothing()
      .refusalOf(trade({ red: 1 }));
  expect([refusal(5), refusal(5.1)]).toEqual([undefined, 'Blue is out of reach.']);
});
