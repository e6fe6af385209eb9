import { expect, test } from 'vitest';
import { fromFile, toFile } from '../../../engine/format';
import { bogATen } from '../../../games/bog-a-ten/rules';
import { houseRulesFormat } from '../../../games/bog-a-ten/rules/wildlife/house-rules';
import { habitsOf, hauntsOf } from '../../../games/bog-a-ten/rules/words/habits';
import { entrant, lagoon } from './table';

const croc = (more) => ({
  id: 'own-1',
  name: 'Crocodile',
  picture: 'crocodile',
  hits: 30,
  comes: 'single',
  ...more,
});
const housed = (changes, options) => lagoon({ house: { name: 'Ours', ...changes }, ...options });

/** The seven of hearts brings the club's own creature in deep water. */
const withCroc = (more, options) =>
  housed({ creatures: [croc(more)], encounters: { deep: { '7H': 'own-1' } } }, options);
const meeting = (more, options) => withCroc(more, options).allStay().turns('7♥ 8');

test('changed hits take the place of the published ones, with the bestiary or without', () => {
  const game = housed({ hits: { tylosaur: 25 } })
    .allStay()
    .turns('K 5 2 2 2 2');
  expect(game.volleys).toEqual(['26 killed']);
  const sharks = housed({ hits: { shark: 3 } }, { bestiary: true, sharksAttackLaunches: true });
  expect(sharks.allStay().turns('10 2 2 2 2 2').lastEvent('fired').hits).toBe(3);
});

test('changed hits move the point at which a creature is driven off', () => {
  const game = housed({ hits: { tylosaur: 39 } }, { bestiary: true })
    .allStay()
    .turns('K 5 2 2 2 2');
  expect(game.volleys).toEqual(['26 driven-off']);
});

test('an edited cell changes one card on one terrain, and its line names the house rules', () => {
  const met = (where, name) =>
    housed({ encounters: { deep: { KH: 'sauropod', KD: null } } })
      .withCrewIn(where)
      .turns(name)
      .lastEvent('met');
  expect(met('deep', 'K♥')).toMatchObject({ creature: 'sauropod', rule: 'House' });
  expect(met('deep', 'K♦')).toBeUndefined();
  expect(met('deep', 'K♣')).toMatchObject({ creature: 'tylosaur', rule: 'B10' });
  expect(met('shallows', 'K♥')).toMatchObject({ creature: 'elasmosaur', rule: 'B10' });
});

test('a cell wins over the bestiary and the Neanderthals, and a quiet picture closes a chain', () => {
  const game = housed(
    { encounters: { beach: { '10H': 'gallimimus', KS: null } } },
    { bestiary: true, neanderthals: true },
  );
  expect(game.withCrewIn('beach').turns('10♥ K♠').crew().met).toEqual([{ creature: 'gallimimus', count: 5 }]);
});

test('as much of the suit is asked for as the edited table needs', () => {
  const deep = {
    '7H': 'tylosaur',
    '8H': 'tylosaur',
    '8D': 'tylosaur',
    '9S': 'tylosaur',
    JC: null,
    QH: 'elasmosaur',
  };
  const game = housed({ encounters: { deep } }).allStay();
  expect(game.needs('6 7 8 9 J Q A')).toEqual([
    'rank',
    'suit',
    'colour',
    'spades',
    'black-suit',
    'rank',
    'spades',
  ]);
  expect(game.prompt.why).toBe('A seven or higher may bring something in deep water.');
});

test.each([
  ['single', 1],
  ['pack', 3],
  ['multitude', 6],
])("a club's own creature that comes as a %s is %i on a closing 8", (comes, count) => {
  expect(meeting({ comes }).crew().met).toEqual([{ creature: 'own-1', count }]);
});

test('with no habits it fights as any other creature does', () => {
  expect(meeting().turns('3 3 3 4').volleys).toEqual(['31 killed']);
  expect(meeting().turns('3 3 3 3 9').log).toContain(
    "The Crocodile turns 9 and holes Red's launch: 9 damage leaves 21.",
  );
  expect(meeting({}, { bestiary: true }).turns('2 2 2 2').volleys).toEqual(['26 driven-off']);
});

test('one that kills only on an ace misses with a picture, and still holes a launch', () => {
  const attack = (name) =>
    meeting({ killsOnAce: true }).turns(`2 2 2 2 ${name}`).lastEvent('attacked').result;
  expect(['9', 'K', 'A'].map(attack)).toEqual(['damaged', 'missed', 'killed']);
});

test('one that never dies is driven off by its hits, with or without the bestiary', () => {
  for (const bestiary of [false, true]) {
    const firing = (cards) => meeting({ undying: true }, { bestiary }).turns(cards).volleys[0];
    expect(['2 3 3 3', '3 3 3 3', 'A A A A'].map(firing)).toEqual([
      '29 unharmed',
      '30 driven-off',
      '74 driven-off',
    ]);
  }
});

test('one that strikes back attacks as it dies, and a weaker volley does not scare it off', () => {
  const firing = (cards) => meeting({ simultaneous: true }, { bestiary: true }).turns(cards);
  expect(firing('A A A A')).toMatchObject({ volleys: ['74 killed'], due: 'attack 0' });
  expect(firing('2 2 2 2')).toMatchObject({ volleys: ['26 unharmed'], due: 'attack 0' });
  expect(firing('A A A A').turns('9').crew().integrity).toBe(30);
});

test.each([
  ['Crocodile', 'Crocodiles'],
  ['Giant Leech', 'Giant Leeches'],
  ['Harpy', 'Harpies'],
  ['Moray', 'Morays'],
  ['Jellyfish', 'Jellyfish'],
])('more than one %s are %s', (name, several) => {
  expect(meeting({ name, comes: 'pack' }).log).toContain(`The 8 sizes the pack: Red faces 3 ${several}.`);
});

test('its habits and haunts are put into words', () => {
  const { staticData } = withCroc({ comes: 'multitude', undying: true, killsOnAce: true }).referee;
  expect(habitsOf(staticData, 'own-1')).toEqual([
    'Comes in a swarm of 2 to 12.',
    '30 drives it off, and it never dies.',
    'It kills only on an ace.',
  ]);
  expect(hauntsOf(staticData, 'own-1')).toEqual(['Deep: 7♥']);
  expect(hauntsOf(staticData, 'tylosaur')).toEqual(['Deep: K and A', 'Shallows: A']);
});

test('a game keeps its own copy, which outlasts later edits and storage', () => {
  const house = {
    name: 'Ours',
    hits: { tylosaur: 25 },
    creatures: [croc()],
    encounters: { deep: { '7H': 'own-1' } },
  };
  const setup = bogATen.setUp({ crews: [entrant(0)], house });
  house.hits.tylosaur = house.creatures[0].hits = 1;
  house.encounters.deep['7H'] = null;

  const stored = bogATen.migrate.setup(JSON.parse(JSON.stringify(setup)), bogATen.stateVersion);
  expect(bogATen.referee(stored).staticData).toMatchObject({
    house: 'Ours',
    fauna: {
      creatures: { tylosaur: { hits: 25 }, 'own-1': { hits: 30 } },
      table: { deep: { '7H': { creature: 'own-1' } } },
    },
  });
  expect(lagoon().referee.staticData.fauna.creatures.tylosaur.hits).toBe(48);
});

const read = (changes) => houseRulesFormat.read({ name: 'Ours', options: {}, ...changes }, 1);
const herd = (size) => Array.from({ length: size }, (_, i) => croc({ id: `own-${i}`, name: `Beast ${i}` }));

test('a set of house rules goes through a file unchanged, at the edge of every limit', () => {
  const rules = read({ options: { jokers: 4 }, hits: { shark: 0, sauropod: 99 }, creatures: herd(30) });
  expect(rules).toMatchObject({ options: { jokers: 4, swimming: true }, creatures: { length: 30 } });
  expect(fromFile(houseRulesFormat, JSON.parse(JSON.stringify(toFile(houseRulesFormat, rules))))).toEqual(
    rules,
  );
  expect(houseRulesFormat.nameOf(rules)).toBe('Ours');
});

const cell = (name, creature = 'tylosaur') => ({ encounters: { deep: { [name]: creature } } });

test.each([
  ['no name', { name: ' ' }, 'cannot be empty'],
  ['an unknown field', { weather: 'fog' }, 'weather'],
  ['100 hits', { hits: { shark: 100 } }, 'from 0 to 99'],
  ['negative hits', { hits: { shark: -1 } }, 'from 0 to 99'],
  ['half a hit', { creatures: [croc({ hits: 1.5 })] }, 'from 0 to 99'],
  ['hits for an unknown creature', { hits: { dragon: 5 } }, 'dragon'],
  ['31 creatures', { creatures: herd(31) }, '30 creatures is the most'],
  ['a published id', { creatures: [croc({ id: 'shark' })] }, 'like own-1'],
  ['one id twice', { creatures: [croc(), croc({ name: 'Caiman' })] }, 'the same id'],
  ['one name twice', { creatures: [croc(), croc({ id: 'own-2', name: 'CROCODILE' })] }, 'already a creature'],
  ['a published name', { creatures: [croc({ name: 'Shark' })] }, 'already a creature called Shark'],
  ['a nameless creature', { creatures: [croc({ name: '' })] }, 'cannot be empty'],
  ['an unknown picture', { creatures: [croc({ picture: 'dragon' })] }, 'picture'],
  ['an unknown way of coming', { creatures: [croc({ comes: 'pairs' })] }, 'comes'],
  ['an unknown terrain', { encounters: { lava: {} } }, 'lava'],
  ['a creature on a two', cell('2H'), '2H'],
  ['a creature on a six', cell('6S'), '6S'],
  ['a creature on the ace of spades', cell('AS'), 'AS'],
  ['tentacles in the table', cell('7H', 'tentacle'), 'only with Bog-A-Ten'],
  ['an unknown creature in the table', cell('7H', 'own-9'), 'unknown creature, "own-9"'],
  ['a built-in word for a creature', cell('7H', 'constructor'), 'unknown creature'],
  ['a blank for a creature', cell('7H', ''), 'unknown creature'],
])('house rules with %s are refused, in a file and in a set-up', (_, changes, reason) => {
  expect(read(changes).refused).toContain(reason);
  expect(bogATen.setUp({ crews: [entrant(0)], house: { name: 'Ours', ...changes } }).refused).toContain(
    reason,
  );
});

test('a file of house rules is refused for a bad option, or for being something else', () => {
  expect(read({ options: { jokers: 5 } }).refused).toContain('jokers');
  expect(houseRulesFormat.read(null, 1).refused).toContain('not a set of house rules');
});
