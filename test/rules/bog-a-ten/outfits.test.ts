import { expect, test } from 'vitest';
import { bogATen } from '../../../games/bog-a-ten/rules';
import { rangeOf } from '../../../games/bog-a-ten/rules/crew';
import { nightReportSchema } from '../../../games/bog-a-ten/rules/night/report';
import { names, night, outfit, reportOn } from './night';
import { northOfExit, spots, stone } from './survey';
import { clubTable, entrant, toExit, toPoint } from './table';

const named = (more) => night({ gear: { fittings: ['boiler'] }, ...more });
const tylosaur = (game) => game.withCrewIn('deep').turns('K 2');
const bitten = (game) => tylosaur(game).turns('2 2 2 2 K');
const fates = (game) => reportOn(game).crews[0].men.map(({ fate, fell }) => fell?.to ?? fate);

test('B58: the log and the prompts name the men, and the last falls first', () => {
  const game = tylosaur(named());
  expect(game.prompt.action).toBe('turn 4 cards, Carruthers first');
  expect(game.turns('2 2 2').prompt.action).toBe('turn a card for Pym');
  game.turns('2 K').inTemple().draws('red');
  expect(game.log).toEqual(
    expect.arrayContaining([
      'Higgins turns 2: 4 + 2 = 6.',
      "The Tylosaur turns K and kills Red's Pym.",
      'Stone 1, red straw: Red has no red token, and loses Noakes.',
    ]),
  );
  expect(reportOn(game).crews[0].men.map(({ fell }) => fell)).toEqual([
    null,
    null,
    { to: 'a temple trap', turn: 2 },
    { to: 'a Tylosaur', turn: 1 },
  ]);
});

test('B58: a rival can pick off the hero, or the man beside a wounded one', () => {
  const game = named({ crews: 2, options: { rivalry: true } })
    .placed('deep')
    .placed('deep', 1);
  game.meetsNothing().holdsFire().shoots(0).turns('J A♠').answers('retainer').turns('A♠').answers('hero');
  expect(game.log).toContain("Blue shoots Red's Carruthers dead.");
  expect(fates(game)).toEqual(["Blue's guns", 'survived', "Blue's guns", 'survived']);
  expect(game.turns('J').log).toContain("Blue turns J and kills Red's Pym.");
});

test('B58: a castaway has no name, and falls before those who have', () => {
  const game = bitten(named({ options: { jokers: 2 } })).having({ jokers: 1 });
  game.placed('beach').meetsNothing().answers('salvage').turns('3♥');
  expect(bitten(game).lastEvent('attacked').fallen).toBeUndefined();
  expect(fates(game)).toEqual(['survived', 'survived', 'survived', 'a Tylosaur']);
});

test('B58: the umpire can raise the dead, and strike off the living', () => {
  expect(fates(bitten(named()).having({ men: 4 }))).toEqual(names.map(() => 'survived'));
  expect(fates(bitten(named()).having({ men: 2 })).slice(2)).toEqual(['misadventure', 'a Tylosaur']);
});

test('B57: a fresh crew is nameless and has no gear, and its deeds are not the old men’s', () => {
  const game = named({ options: { swimming: false } }).having({ integrity: 2 });
  tylosaur(game).turns('2 2 2 2 9');
  expect(game.log).toContain("Red's Saucy Sue sinks!");
  expect([game.crew().outfit, rangeOf(game.crew())]).toEqual([undefined, 30]);
  tylosaur(game).turns('K K K K').having({ idol: true }).placed(northOfExit(12)).sails(toExit);
  const { crews, wrecksMade } = reportOn(game);
  expect(crews[0]).toMatchObject({ escaped: true, launch: 'wrecked' });
  expect(crews[0].men.map(({ fell, kills }) => [fell.to, kills])).toEqual(names.map(() => ['the sea', []]));
  expect(wrecksMade).toEqual([{ seat: 0, name: 'Saucy Sue', at: spots.deep }]);
});

test('B57: the fittings stay with the launch, and go to no raft and no rival', () => {
  const rafted = named({ options: { jokers: 2 } })
    .placed('beach')
    .having({ integrity: 0, jokers: 1 });
  expect(rangeOf(rafted.meetsNothing().answers('salvage').turns('9♣').crew())).toBe(9);
  const robbed = named({ crews: 2, options: { rivalry: true } })
    .placed('deep')
    .placed('deep', 1);
  robbed.meetsNothing().fights(1).turns('2 2 2 2 K 2 2 2').answers('launch');
  expect(robbed.state.crews.map(rangeOf)).toEqual([30, 30]);
  expect(reportOn(robbed).crews.map(({ launch }) => launch)).toEqual(['lost', null]);
});

test('B57: a crew that gives up takes its men and its launch home', () => {
  const game = bitten(named()).moves('give-up');
  expect(fates(game)).toEqual(['turned-back', 'turned-back', 'turned-back', 'a Tylosaur']);
  expect(reportOn(game)).toMatchObject({ crews: [{ launch: 'kept' }], wrecksMade: [] });
  expect(reportOn(named().swims(toExit)).crews[0]).toMatchObject({
    launch: 'wrecked',
    men: names.map(() => ({ swam: true })),
  });
});

test('the report has what each man did, what was brought home and what got away', () => {
  const game = bitten(named()).withCrewIn('deep').turns('J 2 K K K');
  game.placed(stone(4)).crosses('clear').placed(northOfExit(12)).having({ red: 2 }).sails(toExit);
  expect(game.log).toContain("Red's Saucy Sue is out through the exit with an idol!");
  const report = nightReportSchema.parse(reportOn(game));
  expect(report.crews[0]).toMatchObject({
    launch: 'kept',
    escaped: true,
    held: { idol: true, red: 2, black: 0 },
  });
  expect(report.crews[0].men.map(({ fate, kills, tookIdol }) => [fate, kills, tookIdol])).toEqual([
    ...Array(3).fill(['escaped', ['an Elasmosaur'], true]),
    ['fell', [], false],
  ]);
  expect(report.gotAway).toEqual([{ creature: 'tylosaur', seat: 0, kills: 1, victims: ['Pym'] }]);
});

test('an outfit must be four men with no gear twice, and cannot join in mid-game', () => {
  const refusalOf = (gear) => bogATen.setUp({ crews: [entrant(0, { outfit: outfit(gear) })] }).refused;
  expect(refusalOf({ men: [] })).toContain('four men');
  expect(refusalOf({ fittings: ['boiler', 'boiler'] })).toContain('twice');
  expect(night().refusalOfCommand({ do: 'join', crew: entrant(1, { outfit: outfit() }) })).toContain(
    'nameless',
  );
});

const dowager = { beasts: [{ name: 'Dowager', creature: 'tylosaur' }] };

test('B59: a creature that got away comes alone, pays a bounty, and dies once', () => {
  const game = night({ crews: 2, relics: dowager }).withCrewIn('deep', 'deep').turns('K 2 K 2');
  expect(game.eventsOf('met').map(({ creature }) => creature)).toEqual(['beast-0', 'tylosaur']);
  game.turns('K K K K Q Q Q Q');
  expect(game.log).toContain('Red has killed the Dowager at last, and takes 1 token of each colour!');
  expect(game.state.crews.map(({ tokens }) => tokens.red + tokens.black)).toEqual([2, 0]);
  expect(game.copy().allStay().turns('K').lastEvent('met').creature).toBe('tylosaur');
  expect(reportOn(game)).toMatchObject({ beastsSlain: [0], crews: [{ slew: ['Dowager'] }, { slew: [] }] });
});

test('B59: one that lives is not reported as a new one, and each of three of a kind has a card', () => {
  expect(reportOn(bitten(named({ relics: dowager })))).toMatchObject({ gotAway: [], beastsSlain: [] });
  const beasts = ['A', 'B', 'C'].map((name) => ({ name, creature: 'tylosaur' }));
  const met = ['K', 'A♥', 'Q'].map(
    (card) => night({ relics: { beasts } }).withCrewIn('deep').turns(card).lastEvent('met').creature,
  );
  expect(met).toEqual(['beast-0', 'beast-1', 'beast-2']);
});

const wreckAt = (at) => ({ wrecks: [{ name: 'Petrel', at, red: 2, black: 1 }] });

test('B59: all who pass a wreck in one turn loot it, and later crews take half, once', () => {
  const [x, y] = northOfExit(50);
  const game = night({ crews: 4, relics: wreckAt([x, y]) });
  for (const [seat, aside] of [0, 7.9, 8.1, 0].entries()) game.placed([x + aside, y - 15], seat);
  for (const aside of [0, 7.9, 8.1]) game.sails(toPoint([x + aside, y + 15]));
  game.passesQuietly().by(3).sails(toExit).allStay();
  expect(game.state.crews.map(({ tokens }) => tokens.red)).toEqual([2, 2, 0, 1]);
  const again = game
    .copy()
    .passesQuietly()
    .sails(toPoint([x, y]))
    .allStay();
  expect(again.crew().tokens).toEqual({ red: 2, black: 1 });
  expect(game.log).toContain('Red loots the Petrel: 2 red tokens and 1 black token!');
  expect(reportOn(game)).toMatchObject({
    wrecksLooted: [0],
    crews: [{ looted: ['Petrel'] }, {}, { looted: [] }, {}],
  });
});

test('B59: a wreck that would lie on land is moved into water, and with no map there is none', () => {
  const [{ at }] = night({ relics: wreckAt(spots.island) }).referee.staticData.night.wrecks;
  expect(night().placed(at).crew().place.on).toBe('deep');
  expect(night({ tabletop: clubTable, relics: wreckAt([1, 1]) }).referee.staticData.night.wrecks).toEqual([]);
});

test('B60: a bot keeps its style when its crew is lost', () => {
  const game = night();
  game
    .umpire('join', { crew: entrant(1, { player: 'club', style: 'greedy' }) })
    .having({ men: 0 }, 1)
    .passesQuietly();
  expect(game.crew(1)).toMatchObject({ status: 'playing', style: 'greedy' });
});
