import { expect, test } from 'vitest';
import { promptForAll, seatAfter } from '../../../games/bog-a-ten/rules/words/prompt';
import { needInWords, needOf } from '../../../games/bog-a-ten/rules/words/prompt-need';
import { chart, cay, stone } from './survey';
import { clubNight, lagoon, models, rivals, toExit } from './table';

const tylosaur = (options) => lagoon(options).withCrewIn('deep').turns('K 5');
const swimmers = () => lagoon().having({ integrity: 0 });
const raptors = (options) => lagoon(options).withCrewIn('island').turns('K 10');
const larger = (where, cards) =>
  lagoon({ bestiary: true, neanderthals: true }).withCrewIn(where).turns(cards);
const holding = (set, options) => lagoon({ jokers: 2, ...options }).having({ jokers: 1, ...set });
const beached = () => holding().placed('beach').meetsNothing();
const facing = () => rivals().having({ red: 1 }).having({ black: 2 }, 1).meetsNothing();
const steaming = () => clubNight().placed('deep').steams(toExit);
const searched = (name) => clubNight().withCrewIn('island').turns(`2 ${name}`);
const polled = () => models({ crews: 2, rivalry: true }).meetsNothing();

test.each([
  ['B7', 'choose your course', 'sail up to 21 cm', () => lagoon().having({ integrity: 21 })],
  ['B27', 'choose your course', 'swim up to 6 cm', swimmers],
  ['B9', 'choose your move', 'Climb, stay, or sail up to 30 cm.', () => lagoon().placed('beach')],
  ['B9', 'choose your move', 'go down to the beach', () => lagoon().placed('island')],
  ['B24', 'draw a straw for stone 10', 'costs a token', () => lagoon().placed(stone(9))],
  ['B51', 'creep or run?', 'one extra straw', () => clubNight({ stonesPerTurn: 2 }).placed(stone(2))],
  [
    'B51',
    'draw a straw for running',
    'passes no stone',
    () => clubNight({ stonesPerTurn: 2 }).placed(stone(2)).runs(),
  ],
  [
    'B24',
    'draw a straw for stone 3',
    'On to stone 6.',
    () => clubNight({ stonesPerTurn: 2 }).placed(stone(2)).runs().draws('clear'),
  ],
  ['B48', 'turn an encounter card', 'or the boiler bursts. A jack', () => steaming()],
  ['B49', 'fight or flee?', 'A Tylosaur (48 hits), against 4 men.', () => clubNight().allStay().turns('K 5')],
  [
    'B49',
    'fight, flee or throw bait?',
    'Tylosaur',
    () => clubNight().having({ red: 1 }).allStay().turns('K 5'),
  ],
  ['B49', 'fight or flee?', '2 Tylosaurs (48 hits each),', () => clubNight().allStay().turns('K K 5')],
  ['B50', 'dig deeper, or stop?', 'Better than an 8 finds more.', () => searched('8r')],
  ['B50', 'turn a card to dig deeper', 'At stake: 1 red token.', () => searched('8r').answers(true)],
  ['B17', 'turn a card for retainer 3', 'No card can stop it.', () => tylosaur().turns('2 2 2')],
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
  [
    'B18',
    'turn a card for retainer 3',
    'Red needs a 3 or better to kill the Tylosaur.',
    () => tylosaur().turns('10 9 9'),
  ],
  [
    'B17',
    'turn a card for retainer 3',
    'It cannot survive. The cards can be skipped.',
    () => tylosaur().turns('10 10 9'),
  ],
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

const bitten = (set, cards = '2 2 2 2') => lagoon().having(set).withCrewIn('deep').turns(`K 5 ${cards}`);
const lastMan = (set) =>
  lagoon()
    .having({ men: 1, ...set })
    .inTemple();
const needIn = (game) => needOf(game.referee.staticData, game.state, game.asked);

test.each([
  ['Red needs a 9 or better to kill the Tylosaur.', 47, () => tylosaur().turns('8 7 7')],
  ['Red needs an ace to kill the Tylosaur.', 8, () => tylosaur().turns('5 6 6')],
  ['Red needs a 7 or better, or the boiler bursts.', 62, steaming],
  ['Red needs better than a 6, or the natives wake.', 62, () => searched('6b').answers(true)],
  ["A jack or better kills Red's last man.", 69, () => bitten({ men: 1 }, '2')],
  ["A number from 9 to 10 sinks Red's launch.", 85, () => bitten({ integrity: 9 })],
  [
    "A jack or better kills Red's last man and a 10 sinks the launch.",
    61,
    () => bitten({ men: 1, integrity: 10 }, '2'),
  ],
  ['Red needs a clear or black straw, or the last man falls.', 67, () => lastMan({ black: 1 })],
])('%s (%i in 100 go well)', (words, chance, play) => {
  const game = play();
  expect([needInWords(needIn(game)), Math.round(100 * needIn(game).chance)]).toEqual([words, chance]);
  expect(game.prompt.why).toContain(words);
});

test('the card that is said to be needed is the least that does it', () => {
  const outcomeWith = (name) => tylosaur().turns(`8 7 7 ${name}`).lastEvent('fired').outcome;
  expect(['8', '9'].map(outcomeWith)).toEqual(['unharmed', 'killed']);
});

test('nothing is needed of a card on which nothing hangs alone', () => {
  const games = [
    ...[tylosaur(), tylosaur().turns('10 10 9'), tylosaur().turns('2 2 2'), steaming().turns('K')],
    ...[bitten({ integrity: 11 }), lastMan({ red: 1, black: 1 })],
  ];
  expect(games.map(needIn)).toEqual(games.map(() => null));
});

test('the room is told who is awaited', () => {
  const game = lagoon({ crews: 4 });
  const prompt = () => promptForAll(game.referee.staticData, game.state, game.referee.questions(game.state));
  expect(prompt()).toMatchObject({ who: '4 crews', why: 'Waiting for Red, Blue, Yellow and Green.' });
  game.by(1).moves('stay');
  expect(prompt()).toMatchObject({ who: 'Red, Yellow and Green', action: 'choose your moves' });
  game.allStay().turns('2 2');
  expect(prompt()).toMatchObject({ who: 'Yellow and Green', action: 'turn your encounter cards' });
  expect(game.turns('2').prompt).toEqual(prompt());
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
  game.allStay();
  expect(next()).toBe(2);
  game.turns('2 2 2');
  expect([game.asked.seat, next()]).toEqual([1, 3]);
  game.draws('clear');
  expect(next()).toBeNull();
});
