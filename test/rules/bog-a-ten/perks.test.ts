import { describe, expect, test } from 'vitest';
import { fittings, hirelings, rumours, traits } from '../../../games/bog-a-ten/rules/night/gear';
import { twists } from '../../../games/bog-a-ten/rules/night/twists';
import { oddsOfEncounter, oddsOfTemple, templeOddsOf } from '../../../games/bog-a-ten/rules/odds/odds';
import { raceOf } from '../../../games/bog-a-ten/rules/race';
import { needOf } from '../../../games/bog-a-ten/rules/words/prompt-need';
import { night } from './night';
import { toExit } from './table';

const tylosaur = (game) => game.withCrewIn('deep').turns('A♥ 2');

const quietPictures = (begin, where) =>
  ['J♥', 'Q♥', 'K♥'].filter((card) => begin().withCrewIn(where).turns(card).eventsOf('met').length === 0)
    .length;

const sailed = (game) => Math.round(game.lastEvent('sailed').length);

/** Each number, as it is found by playing. Higgins, the first retainer, has any trait. */
const measured = {
  speed: (begin) => sailed(begin().placed('deep').sails(toExit)) - 30,
  swimming: (begin) => sailed(begin().placed('deep').swims(toExit)) - 6,
  armour: (begin) => tylosaur(begin()).turns('2 2 2 2 9').crew().integrity - 21,
  rifles: (begin) => tylosaur(begin()).turns('2').lastEvent('shot').weapon - 6,
  ownRifle(begin) {
    const [hero, higgins] = tylosaur(begin()).turns('2 2').eventsOf('shot');
    return higgins.weapon - (hero.weapon - 2);
  },
  quietAfloat: (begin) => quietPictures(begin, 'deep'),
  quietAshore: (begin) => quietPictures(begin, 'beach'),
  finds: (begin) => begin().withCrewIn('island').turns('2 7r').lastEvent('searched').count - 1,
  shortcut: (begin) => begin().inTemple().asked.index - 1,
  tokens: (begin) => Math.min(...Object.values(begin().crew().tokens)),
  jokers(begin) {
    const game = begin();
    return game.crew().jokers.length - Number(game.referee.staticData.options.startingJoker);
  },
};

const perksFound = (begin) =>
  Object.fromEntries(
    Object.entries(measured)
      .map(([perk, measure]) => [perk, measure(begin)])
      .filter(([, value]) => value !== 0),
  );

test('B55: a crew with names and nothing else plays by the usual numbers', () => {
  expect(perksFound(() => night({ gear: {} }))).toEqual({});
});

describe.each(Object.entries({ fittings, hirelings, rumours }))('%s', (kind, table) => {
  test.each(Object.entries(table))('B57: %s does what its row says, and no more', (id, { perks }) => {
    expect(perksFound(() => night({ gear: { [kind]: [id] } }))).toEqual(perks);
  });
});

test.each(Object.entries(traits))('B58: %s counts while the man lives', (id, { perks }) => {
  const begin = (man) => () => night({ gear: { traits: { [man]: [id] } } });
  expect(perksFound(begin('Higgins'))).toEqual(perks);
  const bereft = () =>
    tylosaur(begin('Pym')()).turns('2 2 2 2 K').having({ men: 3, integrity: 29 }).having({ integrity: 30 });
  for (const perk of Object.keys(perks).filter((each) => each !== 'armour'))
    expect(measured[perk](bereft)).toBe(0);
  expect(tylosaur(bereft()).turns('2 2 2 9').crew().integrity).toBe(21);
});

test.each(Object.entries(twists).filter(([, { perks }]) => perks))(
  'B56: %s gives its numbers to every crew, and to a fresh one',
  (twist, { perks }) => {
    expect(perksFound(() => night({ twist }))).toEqual(perks);
    expect(perksFound(() => night({ twist }).moves('give-up'))).toEqual(perks);
  },
);

test('B55: numbers add up, but an ace always brings something', () => {
  const gear = { fittings: ['boiler', 'muffled-screw'], rumours: ['channel', 'current'] };
  const begin = () => night({ twist: 'fog', gear });
  expect(perksFound(begin)).toEqual({ speed: 2, quietAfloat: 3 });
  expect(tylosaur(begin()).eventsOf('met')).toHaveLength(1);
});

test('B55: fog slows no launch below a swimmer, a blow does 1 at least, and knives gain nothing', () => {
  const inFog = (integrity) =>
    sailed(night({ twist: 'fog' }).having({ integrity }).placed('deep').sails(toExit));
  expect([13, 9, 4].map(inFog)).toEqual([7, 6, 4]);
  const plated = tylosaur(night({ gear: { fittings: ['plating'] } })).turns('2 2 2 2 3');
  expect(plated.log).toContain("The Tylosaur turns 3 and holes Red's Saucy Sue: 1 damage leaves 29.");
  const swimmers = night({ gear: { hirelings: ['hunter'] } }).having({ integrity: 0 });
  expect(tylosaur(swimmers).turns('2').lastEvent('shot').weapon).toBe(0);
});

test('B55: the natives take the extra token too, and digging finds no more than usual', () => {
  const dug = night({ twist: 'nesting-ground', options: { digging: true } })
    .withCrewIn('island')
    .turns('2 4r')
    .answers(true)
    .turns('7b');
  expect(dug.crew().tokens).toEqual({ red: 2, black: 1 });
  expect(dug.answers(true).turns('3r').crew().tokens).toEqual({ red: 0, black: 0 });
});

test('B55: without the option Jokers, an extra joker only passes an encounter on', () => {
  const game = night({ crews: 2, gear: { hirelings: ['conjuror'] } }).having({ integrity: 9 });
  expect(game.refusalOf({ move: 'repair' })).toContain('only for passing');
  expect(game.allStay().turns('K 2 2').due).toBe('pass 0');
});

test('the odds, the prompts and the race allow for the numbers', () => {
  const [plain, foggy, shaken] = [night(), night({ twist: 'fog' }), night({ twist: 'earthquake' })];
  const odds = (game) => oddsOfEncounter(game.referee.staticData, game.crew());
  expect(odds(plain) - odds(foggy)).toBeCloseTo(((76 / 78) * 16) / 102, 12);
  expect(foggy.prompt.why).toBe('You can sail up to 24 cm this turn.');
  expect(foggy.copy().allStay().prompt.why).toBe('A king or higher brings something in deep water.');
  expect(templeOddsOf(shaken.crew())).toBe(oddsOfTemple(4, 0, 0, 7));
  expect(night({ twist: 'nesting-ground' }).withCrewIn('island').turns('2').prompt.why).toContain(
    'finds 2 tokens',
  );

  const turns = (game) => raceOf(game.referee.staticData, game.state)[0].turns;
  const homeward = (twist) => turns(night({ twist }).having({ idol: true }).placed('deep'));
  expect([undefined, 'fog'].map(homeward)).toEqual([2, 3]);
  const atDoor = (twist) => turns(night({ twist }).having({ red: 9, black: 9 }).placed('temple beach'));
  expect(atDoor(undefined) - atDoor('earthquake')).toBe(3);

  const frail = tylosaur(night({ gear: { fittings: ['plating'] } }).having({ integrity: 4 })).turns(
    '2 2 2 2',
  );
  expect(needOf(frail.referee.staticData, frail.state, frail.asked).headline).toBe(
    "A number from 8 to 10 sinks Red's launch",
  );
});
