import { expect, test } from 'vitest';
import { blocksLeft } from '../../../games/derby/rules/pack/pace';
import { card, clubNight, held } from './rink';

const dealt = { cards: ['dealt', 'dealt'] };
const cellsOf = (game, names) => [...names].map((name) => game.cell(name).join()).join(' ');
const paceAfter = (cards, game = clubNight()) => {
  const { seat, pace } = game.turns(cards).lastEvent('pace');
  return [seat, pace];
};

/** With a pace of 7 the pack is on the back straight: the winners at 15 and 14, and the others at 13 and 12. */
const onStraight = (cards, cells, game = clubNight()) =>
  game
    .staged(({ jam }) => {
      jam.middle = 8;
    })
    .at(cells)
    .turns(cards);

/** The jammer whose turn it is keeps her lane, at one thrust. */
function walks(game, cards) {
  game.umpire('thrust', { thrust: 1 }).turns(cards);
  return game.asked.for === 'route' && game.state.activation.taken === 0 ? game.straightOn() : game;
}

/** The blocks that are given, when every one on offer is tried and dodged. */
function blocksIn(game) {
  while (['block-card', 'route'].includes(game.asked.for))
    if (game.asked.for === 'route') game.straightOn();
    else game.clash('5♠', '2♠');
  return game.eventsOf('blocked').map(({ zone }) => zone);
}

test('D36: a hand is seven cards with nothing laid, and is filled only as a round begins', () => {
  const game = clubNight({ A: { abilities: ['Tactician'] } });
  expect([game.hands, game.deck(0).laid]).toEqual([[8, 7], Array(5).fill(null)]);
  expect(walks(game.turns('7♥ 5♥'), '2 A').hands).toEqual([5, 6]);
  expect([walks(game, '2 A').hands, game.state.jam.round]).toEqual([[8, 7], 2]);
  expect(game.eventsOf('chores').map(({ draw }) => draw)).toEqual([3, 3]);
});

test('D36: an empty hand is full again before its pack card is due', () => {
  const game = clubNight().turns('7♥ 5♥').downTo(1, 'hand', 0).endsRound();
  expect([game.waitsFor, game.hands]).toEqual(['pace-card', [7, 7]]);
});

test('D36: a jam is three rounds, in which only the jammers are activated', () => {
  const game = clubNight();
  for (let round = 0; round < 3; round++) walks(walks(game.turns('7♥ 5♥'), 'A A'), 'A A');
  expect([game.namesIn('speed'), game.waitsFor]).toEqual(['EZEZEZ', 'break']);
});

test.each([
  ['7♣ 5♠', 0, 7],
  ['5♣ 8♠', 1, 8],
  ['9♣ 4♠', 1, 4],
  ['K♣ A♠', 1, 3],
  ['K♣ 9♠', 0, 8],
])('D35, D37: with %s, team %i wins a pace of %i', (cards, seat, pace) => {
  expect(paceAfter(cards)).toEqual([seat, pace]);
});

test("D37: the cards are played on the pivots' Strategy, and the pace is her Speed at most", () => {
  expect(paceAfter('10♣ 8♠', clubNight({ A: { strategy: 10, speed: 6 } }))).toEqual([0, 6]);
});

test('D37: a tie goes to the team that is behind, or else to the one that started inside', () => {
  expect(paceAfter('5♣ 5♠')).toEqual([1, 5]);
  expect(paceAfter('5♣ 5♠', clubNight().umpire('set-score', { seat: 1, score: 1 }))).toEqual([0, 5]);
  const second = clubNight({ options: { jamRounds: 1 } })
    .turns('7♥ 5♥')
    .endsRound()
    .startsJam();
  expect(paceAfter('5♣ 5♠', second)).toEqual([0, 5]);
});

test.each([
  ['♣', 'wall', '7,3 7,2 7,5 7,6', '5,3 5,2 5,5 5,6'],
  ['♠', 'gauntlet', '7,3 7,4 6,2 6,3', '5,3 5,4 4,2 4,3'],
  ['♥', 'screen', '7,4 7,5 6,4 6,5', '5,4 5,5 4,4 4,5'],
  ['♦', 'whip', '7,4 7,5 6,2 6,3', '5,4 5,5 4,2 4,3'],
])(
  'D37: %s is a %s, and the winners have the front two rows and go first',
  (suit, formation, front, rear) => {
    const game = clubNight().turns(`2${suit} 7${suit}`);
    expect(game.eventsOf('formed')).toMatchObject([
      { seat: 1, formation },
      { seat: 0, formation },
    ]);
    expect([cellsOf(game, 'VWXY'), cellsOf(game, 'ABCD'), game.waitsFor]).toEqual([front, rear, 'speed Z']);
  },
);

test('D37: at the least pace, a team that loses the front does not skate backwards', () => {
  const game = clubNight().turns('7♣ 5♠').endsRound().turns('A♠ 2♠');
  const moves = game.eventsOf('formed').flatMap((event) => event.moves);
  expect(Math.min(...moves.map(({ from, to }) => to.distance - from.distance))).toBe(0);
});

test('D37: a formation makes room for a jammer, on whichever lap she is', () => {
  const game = clubNight()
    .at({ E: [7, 3], Z: [43, 5] })
    .turns('7♣ 5♠');
  expect(cellsOf(game, 'ABCDEZ')).toBe('7,4 7,2 7,1 7,6 7,3 43,5');
});

test('D37: a Wall gives one block, at close quarters, though each of its blockers may let her by', () => {
  const met = () => walks(onStraight('7♠ 5♣', { E: [10, 4] }), '3 A');
  expect(blocksIn(met())).toEqual(['inner']);
  expect([met().waitsFor, met().declines().waitsFor]).toEqual(['block-card V', 'block-card X']);
});

test('D37: a Gauntlet gives two blocks, but she can keep her distance', () => {
  const blocksDown = (lane) => blocksIn(walks(onStraight('7♣ 5♠', { E: [10, lane] }), '3 A'));
  expect([blocksDown(5), blocksDown(6)]).toEqual([['outer', 'inner'], ['outer']]);
});

test('D37: a Screen takes one block away, and gives none', () => {
  expect(blocksIn(walks(onStraight('7♥ 5♠', { E: [10, 5] }), '3 A'))).toEqual(['outer']);
  expect(blocksIn(walks(onStraight('7♥ 5♣', { E: [10, 4] }), '3 A'))).toEqual([]);
  expect(blocksIn(walks(onStraight('7♣ 5♥', { E: [10, 6] }), '4 A'))).toEqual([]);
});

test('D37: a Whip gives her Strength in steps, once and without asking, and no other formation whips', () => {
  const game = walks(onStraight('7♦ 5♥', { E: [13, 6] }, clubNight({ B: { strength: 7 } })), '2 A');
  expect([game.waitsFor, game.stride.steps]).toEqual(['route E', 7]);
  expect(walks(onStraight('7♥ 5♥', { E: [13, 6] }), '2 A').eventsOf('whipped')).toEqual([]);
});

test('D37: a team has its blocks again in the next round', () => {
  const game = walks(onStraight('7♠ 5♣', { E: [10, 4] }), '3 A').clash('5♠', '2♠');
  expect(blocksLeft(game.state.jam, 1)).toBe(0);
  expect(blocksLeft(game.endsRound().turns('7♠ 5♣').state.jam, 1)).toBe(1);
});

test('D37: dealt pack cards are chosen at once and in secret, one each, and stay in the hand until both are in', () => {
  const game = clubNight(dealt).holding(0, '7♣ 2♦').holding(1, '5♠');
  expect(game.questions.map(({ seat }) => seat)).toEqual([0, 1]);
  for (const cards of [[], held('7♣ 2♦')]) expect(game.refusalOf({ cards })).toContain('one card');
  game.plays('7♣');
  expect([game.view(1).jam.bids[0], game.hands]).toEqual([{ isIn: true, card: null }, [7, 7]]);
  expect(game.plays('5♠').lastEvent('pace').cards).toEqual([card('7♣'), card('5♠')]);
  expect(game.hands).toEqual([6, 6]);
});

test('D37: a dealt pack card is in before a real one is typed, which needs its suit', () => {
  const game = clubNight({ cards: ['real', 'dealt'] }).holding(1, '5♠');
  expect(game.questions).toMatchObject([{ for: 'pace', seat: 1 }]);
  expect(game.plays('5♠').refusalOf(card('7'))).toContain('its suit');
  expect(game.view(0).jam.bids[1].card).toBeNull();
});

test('D37: both pack cards are chosen again if a seat changes its deck between them', () => {
  const game = clubNight().turns('7♣').umpire('seat', { seat: 1, player: 'person', cards: 'dealt' });
  expect([game.waitsFor, game.accepts().asked]).toMatchObject(['pace', { for: 'pace-card', seat: 0 }]);
});

test('D37: with the pivot in the box the next blocker calls the pace, and her place stays empty', () => {
  const game = clubNight({ B: { strategy: 5 } })
    .inBox('A')
    .turns('6♣ 4♠');
  expect(game.lastEvent('pace')).toMatchObject({ seat: 1, limits: [5, 8] });
  expect(cellsOf(game, 'BCD')).toBe('2,2 2,5 2,6');
});

test('D37: a team with no blocker has no card within reach, and neither blocks nor screens', () => {
  const game = clubNight().inBox('ABCD').turns('8♥ 2♣');
  expect(game.lastEvent('pace')).toMatchObject({ seat: 1, limits: [0, 8] });
  expect([0, 1].map((seat) => blocksLeft(game.state.jam, seat))).toEqual([0, 1]);
});

test('D27, D37: with no blocker on the track the pack still moves, and the first one back finds it', () => {
  const game = clubNight()
    .inBox('ABCDVWX')
    .inBox('Y', 1)
    .at({ E: [30, 6], Z: [31, 6] });
  expect(paceAfter('8♥ 2♣', game)).toEqual([0, 3]);
  expect([game.endsRound().cell('Y'), game.waitsFor]).toEqual([[1, 4], 'pace-card']);
});

test('D27, D37: a jammer in the box misses her move, and comes back behind the pack without a question', () => {
  const game = clubNight().inBox('E', 1).turns('7♥ 5♥');
  expect(game.waitsFor).toBe('speed Z');
  expect([walks(game, 'A A').cell('E'), game.waitsFor]).toEqual([[-34, 4], 'pace-card']);
});

test('D37: a blocker whom the umpire moves stays there for the round, and then takes her place again', () => {
  const game = clubNight().turns('7♣ 5♠').umpire('place', { skater: 1, segment: 12, lane: 6 });
  expect(walks(game, 'A A').cell('B')).toEqual([12, 6]);
  expect(game.endsRound().turns('7♣ 5♠').cell('B')).toEqual([14, 2]);
});

test('D38: a jammer starts with one thrust, so she may run at once, or sprint with Quick Start', () => {
  const most = (abilities) => {
    const game = clubNight({ E: { abilities } }).turns('7♥ 5♥');
    return [3, 2, 1].find((thrust) => !game.refusalOfCommand({ do: 'thrust', thrust }));
  };
  expect([most([]), most(['Quick Start'])]).toEqual([2, 3]);
});

test('D38: both her cards come from the hand, or the strategy card from the deck', () => {
  const game = () => clubNight(dealt).holding(0, '7♥ 4♣ 3♦').holding(1, '5♥').plays('7♥').plays('5♥');
  const [speed, steering] = held('4♣ 3♦');
  expect(game().refusalOf({ thrust: 2, card: steering })).toContain('speed card as well');
  expect(game().refusalOf({ thrust: 2, speed, card: speed })).toContain('only once');
  const moved = game().answers({ thrust: 2, speed, card: steering });
  expect([moved.stride.steps, moved.stride.laterals, moved.hands[0]]).toEqual([8, 3, 4]);
  const blind = game().answers({ thrust: 2, speed, card: 'deck' });
  expect([blind.lastEvent('strategy').fromDeck, blind.hands[0]]).toEqual([true, 5]);
});

test.each([0, 1])('D38: a coach who holds %i cards draws up to two for her move', (count) => {
  const game = clubNight().turns('7♥ 5♥').downTo(1, 'hand', count);
  expect([walks(game, 'A A').waitsFor, game.hands[1]]).toEqual(['speed Z', 2]);
  expect(game.lastEvent('chores')).toMatchObject({ seat: 1, draw: 2 - count });
});

test('D38: a coach who meant to take a card from her real deck chooses again from a dealt hand', () => {
  const game = clubNight().turns('7♥ 5♥').umpire('from-deck', { fromDeck: true });
  expect(game.umpire('seat', { seat: 0, player: 'person', cards: 'dealt' }).waitsFor).toBe('play E');
});

test('D39: jammers do not block, the star is not passed, and nobody is out of play', () => {
  const game = clubNight()
    .at({ E: [-8, 6], Z: [-7, 5] })
    .turns('7♥ 5♥');
  expect(walks(game, '2 A').waitsFor).toBe('speed Z');
  expect(walks(onStraight('7♥ 5♥', { E: [14, 3] }), 'A A').waitsFor).toBe('speed Z');
  expect(
    game
      .at({ B: [20, 1] })
      .endsRound()
      .eventsOf('out-of-play'),
  ).toEqual([]);
});

test('D39: the lead jammer may call it off from round 2, while a move is left', () => {
  const game = clubNight().at({ E: [30, 6] });
  expect([walks(game.turns('7♥ 5♥'), 'A A').waitsFor, game.lead]).toEqual(['speed Z', 'E']);
  expect(walks(game.endsRound().turns('7♥ 5♥'), 'A A').waitsFor).toBe('call E');
  game.declines().endsRound().turns('5♥ 7♥');
  expect(walks(walks(game, 'A A'), 'A A').waitsFor).toBe('break');
});

test('D31: a point for each blocker lapped, which the pack cannot take back by passing her again', () => {
  const game = walks(onStraight('7♥ 5♥', { E: [47, 6] }), '2 A');
  expect(game.scores).toEqual([2, 0]);
  expect(game.endsRound().turns('7♥ 5♥').scores).toEqual([2, 0]);
});
