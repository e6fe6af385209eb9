import { expect, test } from 'vitest';
import { northOfExit } from './survey';
import { lagoon, toPoint } from './table';

test('case 1: a ten in deep water is no encounter', () => {
  const game = lagoon().withCrewIn('deep').turns('10');
  expect(game.eventsOf('met')).toEqual([]);
  expect(game.lastEvent('closed')).toMatchObject({ quiet: true, rule: 'B12' });
  expect(game.asked.key).toBe('2/0/move');
});

test('case 2: 48 does not kill a Tylosaur, and its 9 slows the launch to 21', () => {
  const game = lagoon().withCrewIn('deep').turns('K 5').turns('8 8 7 7').turns('9');
  expect(game.eventsOf('fired')).toMatchObject([{ creature: 'tylosaur', weapons: 18, cards: 30 }]);
  expect(game.volleys).toEqual(['48 unharmed']);
  expect(game.crew().integrity).toBe(21);
  expect(game.sails(toPoint(northOfExit(20))).lastEvent('sailed').length).toBeCloseTo(21);
});

test('case 3: 49 kills it, and no attack card is asked for', () => {
  const game = lagoon().withCrewIn('deep').turns('K 5').turns('8 8 7 8');
  expect(game.volleys).toEqual(['49 killed']);
  expect(game.asked.key).toBe('2/0/move');
});

test('case 4: an ace of spades turned for a pack is only a size', () => {
  const game = lagoon().withCrewIn('beach').turns('Q J A♥ 6 A♠');
  expect(game.crew().met).toEqual([
    { creature: 'velociraptor', count: 2 },
    { creature: 'pteranodon', count: 6 },
    { creature: 'tyrannosaur', count: 1 },
  ]);
  expect(game.eventsOf('woke')).toEqual([]);
  expect(game.state.fight.foes).toHaveLength(9);
});

test('case 5: a king and a ten on an island are three Velociraptors', () => {
  const game = lagoon().withCrewIn('island').turns('K 10');
  expect(game.crew().met).toEqual([{ creature: 'velociraptor', count: 3 }]);
});

test('case 6: split fire kills two, the third kills a retainer, and there is no search', () => {
  const game = lagoon().withCrewIn('island').turns('K 10').aims(0, 0, 1, 2).turns('2 2 4 5').turns('Q');
  expect(game.volleys).toEqual(['14 killed', '8 unharmed', '9 killed']);
  expect(game.crew().men).toBe(3);
  expect(game.asked.key).toBe('2/0/move');
});

test('case 7: Bog-A-Ten voids the Tylosaur, two crews draw straws and the third searches', () => {
  const game = lagoon({ crews: 3 }).withCrewIn('deep', 'island', 'deep').turns('K 3').turns('A♠');
  expect(game.crew(0).met).toEqual([]);
  expect(game.asked.for).toBe('short-straw');
  expect(game.asked.ask.lots.map(({ label }) => label)).toEqual(['Red', 'Yellow']);

  game.draws(2).draws(2);
  expect(game.asked).toMatchObject({ for: 'search', seat: 1 });
  expect(game.turns('5♣').state.fight).toMatchObject({ seat: 2, foes: { length: 2 } });
});

test('case 8: with no launch in deep water, no straw or ball is asked for', () => {
  const game = lagoon({ crews: 2 }).withCrewIn('shallows', 'beach').turns('A♠');
  expect(game.eventsOf('no-victim')).toHaveLength(1);
  expect(game.asked.key).toBe('2/0/move');
});

test('case 9: eight tentacles kill a retainer and sink the launch', () => {
  const game = lagoon().withCrewIn('deep').turns('A♠').draws(8).aims(0, 1, 2, 3).turns('5 6 7 A♠');
  expect(game.volleys).toEqual(['11 killed', '10 unharmed', '11 killed', '18 killed']);

  game.turns('4 J 9 10 8');
  expect(game.eventsOf('attacked').map(({ integrity }) => integrity)).toEqual([26, 26, 17, 7, 0]);
  expect(game.lastEvent('sank').swimmers).toBe(3);
  expect(game.crew()).toMatchObject({ status: 'playing', men: 3, integrity: 0 });
  expect(game.asked.key).toBe('2/0/move');
});

test('case 10: the first attack card kills a lone hero, and no second is asked for', () => {
  const game = lagoon().having({ men: 1 }).withCrewIn('beach').turns('J K 2 2');
  expect(game.state.fight.foes.map(({ creature }) => creature)).toEqual(['pteranodon', 'velociraptor']);

  game.aims(0).turns('2').turns('A♦');
  expect(game.volleys).toEqual(['8 unharmed']);
  expect(game.eventsOf('wiped-out')).toHaveLength(1);
  expect(game.asked.key).toBe('2/0/move');
  expect(game.crew()).toMatchObject({ men: 4, place: { on: 'deep' } });
});

test('case 11: two searches find two red tokens and three black, and there is no third', () => {
  const game = lagoon().withCrewIn('island').turns('4 Q♦');
  expect(game.crew().tokens).toEqual({ red: 2, black: 0 });
  expect(game.allStay().turns('7 A♠').crew().tokens).toEqual({ red: 2, black: 3 });
  expect(game.allStay().turns('9').asked.key).toBe('4/0/move');
});

test('case 12: the token is paid, two retainers die, and the idol is taken on stone 5', () => {
  const game = lagoon().having({ red: 1 }).inTemple().draws('red').crosses('red clear black');
  expect(game.crew().idol).toBe(false);

  game.crosses('clear');
  expect(game.eventsOf('straw').map(({ cost }) => cost)).toEqual([
    'token',
    'man',
    'nothing',
    'man',
    'nothing',
  ]);
  expect(game.crew()).toMatchObject({ men: 2, idol: true, tokens: { red: 0 }, place: { passed: 5 } });
});

test('case 13: two swimmers knife one shark of two, and its 9 misses', () => {
  const game = lagoon().having({ men: 2, integrity: 0 }).withCrewIn('shallows').turns('10 5');
  expect(game.crew().met).toEqual([{ creature: 'shark', count: 2 }]);

  game.aims(0, 1).turns('8 7').turns('9');
  expect(game.volleys).toEqual(['8 killed', '7 unharmed']);
  expect(game.lastEvent('attacked')).toMatchObject({ result: 'missed', men: 2 });
});

test('case 14: with the bestiary, 26 drives an Elasmosaur off', () => {
  const game = lagoon({ bestiary: true }).withCrewIn('deep').turns('Q 2').turns('2 2 2 2');
  expect(game.volleys).toEqual(['26 driven-off']);
  expect(game.asked.key).toBe('2/0/move');
});

test('case 15: 70 drives the Sauropod off, 69 does not, and it is never killed', () => {
  const firing = (cards) => lagoon({ bestiary: true }).withCrewIn('island').turns('A♣ 3').turns(cards);
  expect(firing('A A A 10')).toMatchObject({ volleys: ['70 driven-off'], due: 'move 0' });
  expect(firing('A A A 9')).toMatchObject({ volleys: ['69 unharmed'], due: 'attack 0' });
  expect(firing('A A A A').volleys).toEqual(['74 driven-off']);
});

test('case 16: four of six Compsognathus die, the king misses and the ace kills', () => {
  const game = lagoon({ bestiary: true }).withCrewIn('beach').turns('J♠ 8');
  expect(game.crew().met).toEqual([{ creature: 'compsognathus', count: 6 }]);

  game.aims(0, 1, 2, 3).turns('2 2 2 2').turns('K A♥');
  expect(game.volleys).toEqual(['8 killed', '6 killed', '6 killed', '6 killed']);
  expect(game.resultsOf('attacked')).toEqual(['missed', 'killed']);
  expect([game.crew().men, game.asked.key]).toEqual([3, '2/0/move']);
});

test('case 17: both Neanderthals die, both still attack, and a retainer dies', () => {
  const game = lagoon({ neanderthals: true }).withCrewIn('beach').turns('10 6');
  game.aims(0, 0, 1, 1).turns('9 9 9 9').turns('J 3');
  expect(game.volleys).toEqual(['28 killed', '26 killed']);
  expect(game.resultsOf('attacked')).toEqual(['killed', 'missed']);
  expect(game.crew()).toMatchObject({ men: 3, hero: 'fit' });
});

test('case 18: the first joker is kept, and the second kills a retainer and does 15 damage', () => {
  const game = lagoon({ jokers: 2 })
    .withCrewIn('shallows')
    .turns('joker A♥ 4')
    .turns('2 2 2 2')
    .turns('joker');
  expect(game.lastEvent('attacked').creature).toBe('tylosaur');
  expect(game.crew()).toMatchObject({ men: 3, hero: 'fit', integrity: 15, jokers: { length: 1 } });
});
