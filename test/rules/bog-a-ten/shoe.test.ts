import { expect, test } from 'vitest';
import { cardName } from '../../../engine/cards';
import { Dealer } from '../../../engine/dealer';
import { seeded } from '../../../engine/random';
import { buildShoe } from '../../../games/bog-a-ten/rules/shoe';
import { lagoon } from './table';

const tally = (names) => names.reduce((all, name) => ({ ...all, [name]: (all[name] ?? 0) + 1 }), {});

/** Turns each card as the only card of a turn, where no number or ace of spades brings a fight. */
function turnsOneATurn(game, cards) {
  for (const name of cards) game.withCrewIn('shallows').turns(name);
  return game;
}

const times = (count, name) => Array(count).fill(name);
const warnings = (cards) => turnsOneATurn(lagoon(), cards).eventsOf('odd-card').length;

test('B4: a shoe is 78 cards from two decks, with both aces of spades', () => {
  for (let seed = 0; seed < 50; seed++) {
    const shoe = buildShoe(seeded(seed));
    const copies = tally(shoe.map(cardName));
    expect(shoe).toHaveLength(78);
    expect(copies['A♠']).toBe(2);
    expect(Math.max(...Object.values(copies))).toBe(2);
  }
});

test('B4: any other card may be left out, and an ace of spades may lie anywhere', () => {
  const shoes = Array.from({ length: 600 }, (_, seed) => buildShoe(seeded(seed)).map(cardName));
  const others = Object.entries(tally(shoes.flat())).filter(([name]) => name !== 'A♠');
  expect(others).toHaveLength(51);
  for (const [, copies] of others) expect(Math.abs(copies / 1200 - 76 / 102)).toBeLessThan(0.06);
  expect(new Set(shoes.flatMap((shoe) => [shoe.indexOf('A♠'), shoe.lastIndexOf('A♠')])).size).toBe(78);
});

test('B4: the real shoe is counted down, and is to be built again after 78 cards', () => {
  const game = turnsOneATurn(lagoon(), times(77, '2'));
  expect(game.state.shoe).toMatchObject({ turned: 77, spent: false });
  expect(game.eventsOf('shoe-empty')).toEqual([]);

  expect(turnsOneATurn(game, ['3']).state.shoe).toEqual({ turned: 0, seen: {}, spent: true, jokers: 0 });
  expect(game.eventsOf('shoe-empty')).toHaveLength(1);
  expect(turnsOneATurn(game, ['2']).state.shoe).toMatchObject({ turned: 1, spent: false });
});

test.each([
  ['a ninth seven', times(9, '7')],
  ['a third ace of spades', times(3, 'A♠')],
  ['a fifth red seven', times(5, '7r')],
  ['a fifth red seven, however the others were typed', ['7♥', '7♦', '7r', '7♥', '7r']],
  ['a fifth black seven', ['7♠', '7♠', '7♣', '7b', '7b']],
  ['a ninth seven, of mixed suits', ['7♠', '7♠', '7r', '7r', ...times(5, '7')]],
])('B4: %s gets a warning, and the cards before it do not', (_, cards) => {
  expect(warnings(cards.slice(0, -1))).toBe(0);
  expect(warnings(cards)).toBe(1);
});

test('B4: a card that gets a warning still counts', () => {
  const game = turnsOneATurn(lagoon(), times(3, 'A♠'));
  expect(game.eventsOf('woke')).toHaveLength(3);
});

test('B4: "we have shuffled" starts the count again and leaves the question open', () => {
  const game = turnsOneATurn(lagoon(), times(8, '7')).withCrewIn('deep').turns('K');
  const { asked } = game;
  expect(game.umpire('shuffled').state.shoe.turned).toBe(0);
  expect(game.asked).toEqual(asked);
  expect(game.turns('7').eventsOf('odd-card')).toEqual([]);
});

test('B4: crews with real cards share one shoe, and crews with dealt cards another', () => {
  const game = lagoon({ crews: 4 });
  for (const seat of [1, 3]) game.umpire('seat', { seat, player: 'person', cards: 'dealt' });
  game.allStay();
  const places = [0, 1, 2, 3].map(() => {
    const { draw } = game.asked;
    game.turns('2');
    return draw?.place;
  });
  expect(places).toEqual([undefined, 0, undefined, 1]);
  expect(game.state.shoe.turned).toBe(2);
});

test('B4: the dealt shoe is built afresh after 78 cards', () => {
  const game = lagoon({ cards: 'dealt' });
  const dealer = new Dealer(game.referee, 'seed');
  const dealt = times(156).map(() => {
    const { state, asked } = game.allStay();
    game.turns('2');
    return cardName(dealer.deal(state, asked, asked.draw));
  });
  const shoes = [dealt.slice(0, 78), dealt.slice(78)].map(tally);
  for (const copies of shoes) {
    expect(copies['A♠']).toBe(2);
    expect(Math.max(...Object.values(copies))).toBe(2);
  }
  expect(shoes[0]).not.toEqual(shoes[1]);
  expect(game.eventsOf('shoe-empty')).toEqual([]);
});

const jokersIn = (shoe) => shoe.filter(({ rank }) => rank === 'joker').length;
const dealtShoe = ({ referee, state, asked }) => referee.shuffle(state, asked, seeded('shoe'));

test.each([0, 1, 2, 3, 4])('B35: with %i jokers, both shoes are that much more than 78', (jokers) => {
  const game = lagoon({ jokers, cards: 'dealt' }).allStay();
  expect([dealtShoe(game).length, jokersIn(dealtShoe(game))]).toEqual([78 + jokers, jokers]);

  const real = turnsOneATurn(lagoon({ jokers }), times(77 + jokers, '2'));
  expect(real.eventsOf('shoe-empty')).toEqual([]);
  expect(turnsOneATurn(real, ['2']).eventsOf('shoe-empty')).toHaveLength(1);
});

test('B35: one joker more than the shoe holds gets a warning, and is still kept', () => {
  const game = lagoon({ jokers: 2 }).allStay().turns('joker joker');
  expect(game.eventsOf('odd-card')).toEqual([]);
  expect(game.turns('joker').log).toContain(
    'That is one joker more than the shoe should hold. It stands, but check the shoe.',
  );
  expect(game.crew().jokers).toHaveLength(3);
});

test('B35: a held joker stays out of a rebuilt real shoe, even if it was the last card', () => {
  const game = turnsOneATurn(lagoon({ jokers: 2 }), times(79, '2'))
    .allStay()
    .turns('joker');
  expect(game.state.shoe).toMatchObject({ turned: 0, spent: true, jokers: 1 });
});

test('B35: a joker that has been played goes back in at the next shuffle', () => {
  const game = lagoon({ jokers: 2 }).having({ integrity: 5 }).allStay().turns('joker joker 2');
  expect(game.umpire('shuffled').state.shoe.jokers).toBe(0);
  expect(game.moves('repair').turns('2').state.shoe.jokers).toBe(0);
  expect(game.umpire('shuffled').state.shoe.jokers).toBe(1);
});

test('B35: a held joker stays out of the dealt shoe when it is rebuilt, and no sooner', () => {
  const game = turnsOneATurn(lagoon({ jokers: 2, cards: 'dealt' }), ['joker 2', ...times(77, '2')]).allStay();
  expect([game.asked.draw.place, jokersIn(dealtShoe(game))]).toEqual([79, 2]);
  game.turns('2').allStay();
  expect([game.asked.draw, dealtShoe(game).length, jokersIn(dealtShoe(game))]).toEqual([
    { pile: 'shoe', shuffle: 1, place: 0 },
    79,
    1,
  ]);
});

test('B35: a joker stays out of the shoe that it came from, and not out of the other', () => {
  const game = lagoon({ jokers: 2, cards: 'dealt' }).allStay().turns('joker 2');
  game.umpire('seat', { seat: 0, player: 'person', cards: 'real' });
  expect(game.umpire('shuffled').state.shoe.jokers).toBe(2);
});

test('B35: a crew that sits out keeps its joker out of the shoe, and one that retires does not', () => {
  const after = (wish) =>
    lagoon({ crews: 2, jokers: 2 }).allStay().turns('joker 2 2').wishes(wish).umpire('shuffled').state.shoe
      .jokers;
  expect([after('sit-out'), after('retire')]).toEqual([1, 2]);
});
