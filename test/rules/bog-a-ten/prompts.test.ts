import { expect, test } from 'vitest';
import { seatAfter } from '../../../games/bog-a-ten/rules/words/prompt';
import { chart, cay, stone } from './survey';
import { lagoon, models, rivals } from './table';

const tylosaur = (options) => lagoon(options).withCrewIn('deep').turns('K 5');
const swimmers = () => lagoon().having({ integrity: 0 });
const raptors = (options) => lagoon(options).withCrewIn('island').turns('K 10');
const larger = (where, cards) =>
  lagoon({ bestiary: true, neanderthals: true }).withCrewIn(where).turns(cards);
const holding = (set, options) => lagoon({ jokers: 2, ...options }).having({ jokers: 1, ...set });
const beached = () => holding().placed('beach').meetsNothing();
const facing = () => rivals().having({ red: 1 }).having({ black: 2 }, 1).meetsNothing();
const polled = () => models({ crews: 2, rivalry: true }).meetsNothing();

test.each([
  ['B7', 'choose your course', 'sail up to 21 cm', () => lagoon().having({ integrity: 21 })],
  ['B27', 'choose your course', 'swim up to 6 cm', swimmers],
  ['B9', 'choose your move', 'Climb, stay, or sail up to 30 cm.', () => lagoon().placed('beach')],
  ['B9', 'choose your move', 'go down to the beach', () => lagoon().placed('island')],
  ['B23', 'go on over the stones', 'no turning back', () => lagoon().placed(stone(9))],
  ['B23', 'leave the temple', 'Down to the beach', () => lagoon().placed(stone(10))],
  ['B10', 'turn an encounter card', 'A jack or higher', () => lagoon().allStay()],
  ['B10', 'turn an encounter card', 'A ten or higher', () => swimmers().allStay()],
  ['B11', 'turn another card', 'until one brings nothing', () => lagoon().allStay().turns('K')],
  [
    'B13',
    'turn a card for the pack',
    'How many Pteranodons?',
    () => lagoon().withCrewIn('beach').turns('Q J 2'),
  ],
  ['B16', 'draw a ball', 'tentacles', () => lagoon().allStay().turns('A♠')],
  [
    'B17',
    'take aim',
    '2 Velociraptors and a Tyrannosaur.',
    () => lagoon().withCrewIn('beach').turns('Q A♥ 6'),
  ],
  ['B18', 'turn 4 cards, hero first', 'It takes 31 from 4 cards', () => tylosaur()],
  ['B18', 'turn 2 more cards', 'It takes 15 from 2 cards', () => tylosaur().turns('8 8')],
  ['B18', 'turn a card for retainer 3', 'It takes 3 from 1 card ', () => tylosaur().turns('10 9 9')],
  ['B18', 'turn a card for retainer 3', 'It cannot survive.', () => tylosaur().turns('10 10 9')],
  ['B18', 'turn 4 cards, hero first', 'You aim once', () => raptors({ aimAfterCards: true })],
  ['B19', 'turn a card for the Tylosaur', 'damages the launch', () => tylosaur().turns('2 2 2 2')],
  [
    'B19',
    'turn 2 cards, one for each creature',
    'A number misses',
    () => raptors().aims(0, 0, 0, 0).turns('2 2 2 2'),
  ],
  ['B21', 'turn a search card', chart.islands[cay].name, () => lagoon().withCrewIn('island').turns('2')],
  ['B24', 'draw a straw for stone 1', 'costs a token', () => lagoon().inTemple()],
  ['B7', 'move your model', 'sail up to 30 cm. Where does it end up?', models],
  [
    'B18',
    'turn 3 cards',
    'Retainer 1 fires',
    () => lagoon().having({ men: 3, hero: 'dead' }).allStay().turns('K 5'),
  ],
  [
    'B18',
    'turn 4 cards, hero first',
    'It takes 52 from 4 cards to drive it off',
    () => larger('island', 'A♣ 2'),
  ],
  ['B18', 'turn 4 cards, hero first', 'driven off at least', () => larger('deep', 'J 2')],
  [
    'B19',
    'turn a card for the Compsognathus',
    'Only an ace kills',
    () => larger('beach', 'J♣ 2').aims(0, 0, 0, 0).turns('2 2 2 2'),
  ],
  ['B34', 'turn a card for the Neanderthal', 'dead or alive', () => larger('beach', '10 2 2 2 2 2')],
  ['B35', 'turn another card', 'takes its place', () => holding().allStay().turns('joker')],
  ['B36', 'play a joker?', 'You face a Tylosaur.', () => holding({}, { crews: 2 }).allStay().turns('K 5 2')],
  [
    'B36',
    'play a joker?',
    'Bog-A-Ten has chosen you',
    () => holding({}, { crews: 2 }).allStay().turns('A♠').draws(0),
  ],
  [
    'B38',
    'turn a card for the repair',
    "launch's 9, up to 30",
    () => holding({ integrity: 9 }).moves('repair'),
  ],
  [
    'B39',
    'four red tokens, or four black?',
    '1 red and 0 black',
    () => holding({ red: 1 }).withCrewIn('island').turns('2 joker'),
  ],
  ['B41', 'play a joker for salvage?', '♥ a castaway', beached],
  ['B41', 'turn a salvage card', '♣ a repair or a raft', () => beached().answers('salvage')],
  ['B41', 'choose what you find', 'worth 15', () => beached().answers('salvage').turns('joker')],
  ['B42', 'search, or wait?', 'Blue is in reach', () => rivals(['island', 'island']).meetsNothing()],
  [
    'B42',
    'take on another crew?',
    'Blue and Yellow are in reach',
    () => rivals(['deep', 'deep', 'deep']).meetsNothing(),
  ],
  ['B42', 'take on another crew?', 'Blue may be in reach', () => polled().answers(true)],
  ['B43', 'is Blue within 30 cm?', 'from the bow', () => polled().answers(true).shoots(1)],
  ['B43', 'turn 3 cards to shoot', 'does 5 damage', () => facing().shoots(1, 'launch').turns('2')],
  ['B44', 'whom does the ace of spades kill?', "Blue's men", () => facing().shoots(1).turns('A♠')],
  ['B45', 'turn a card for your last man', 'Hand to hand', () => facing().fights(1).turns('2 2 2')],
  ['B45', 'turn 4 cards, one for each man', 'Hand to hand with Blue', () => facing().fights(1)],
  [
    'B45',
    'turn 3 cards, one for each man',
    'Hand to hand with Blue',
    () => facing().holdsFire().fights(0).turns('2 2 2 2 2'),
  ],
  ['B45', 'take your pick', '2 items from Blue', () => facing().fights(1).turns('J J 2 2 2 2 2 2')],
  [
    'B46',
    'is it a deal?',
    'Blue offers 2 black tokens for nothing.',
    () => facing().holdsFire().offers(0, { black: 2 }),
  ],
])('%s: Red is told to %s (%s)', (rule, action, why, play) => {
  expect(play().prompt).toEqual({ who: 'Red', action, why: expect.stringContaining(why), rule });
});

test('a question for the whole table names no one crew', () => {
  expect(lagoon({ crews: 2 }).allStay().turns('A♠').prompt).toMatchObject({
    who: 'Launches in deep water',
    why: expect.stringContaining('Red and Blue'),
    rule: 'B15',
  });
  expect(lagoon().wishes('sit-out').prompt).toMatchObject({ who: 'Everyone', rule: 'B30' });
  expect(polled().prompt).toMatchObject({
    who: 'Anyone',
    why: expect.stringContaining('30 cm'),
    rule: 'B42',
  });
});

test('a crew on a beach is offered only what it may do', () => {
  const marooned = lagoon({ swimming: false }).placed('beach').having({ integrity: 0 });
  expect(marooned.prompt.why).toBe('Climb, stay, or give up.');
  expect(lagoon().placed('temple beach').having({ idol: true }).prompt.why).toBe(
    'Stay, or sail up to 30 cm.',
  );
});

test('the next crew is the next that will be asked something in this phase', () => {
  const game = lagoon({ crews: 4 }).placed(stone(1), 1).placed('island', 3);
  const next = () => seatAfter(game.referee.staticData, game.state, game.asked.seat);
  expect(next()).toBe(1);
  game.moves('stay').moves('keep').allStay();
  expect(next()).toBe(2);
  game.turns('2 2 2');
  expect([game.asked.seat, next()]).toEqual([1, 3]);
  game.draws('clear');
  expect(next()).toBeNull();
});
