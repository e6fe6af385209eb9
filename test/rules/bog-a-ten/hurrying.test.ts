import { expect, test } from 'vitest';
import { fullSteam } from '../../../games/bog-a-ten/rules/gambles/hurry';
import { cay, northOfExit, stone } from './survey';
import { lagoon, models, toExit, toIsland } from './table';

const { further, burstsOn, damage } = fullSteam;
const afloat = (options) => lagoon({ fullSteam: true, ...options }).placed('deep');
const steaming = (options) => afloat(options).steams(toExit).allStay();
const atFullSteam = { move: 'sail', ...toExit, hurry: true };

test('B48: full steam goes further, for that turn alone', () => {
  const game = steaming()
    .turns(`${burstsOn + 1}`)
    .moves('keep')
    .turns('2');
  expect(game.eventsOf('sailed')[0]).toMatchObject({ rule: 'B48', length: expect.closeTo(30 + further) });
  expect([game.lastEvent('sailed').hurried, game.crew().integrity]).toEqual([undefined, 30]);
});

test('B48: a low first card bursts a pipe, and a later one does not', () => {
  expect(steaming().turns(`${burstsOn}`).lastEvent('burst').integrity).toBe(30 - damage);
  expect(steaming().turns('J 2').crew().integrity).toBe(30);
});

test('B48: a joker is kept, and the card in its place tests the boiler', () => {
  expect(steaming({ jokers: 1 }).turns('joker 2').crew().integrity).toBe(30 - damage);
});

test('B48: it needs the option, and a launch that would survive the burst', () => {
  for (const game of [lagoon(), afloat().having({ integrity: damage }), afloat().having({ integrity: 0 })])
    expect(game.refusalOf(atFullSteam)).toContain('full steam');
  const game = afloat().having({ integrity: damage + 1 });
  expect(game.steams(toExit).turns('2').crew().integrity).toBe(1);
});

test('B48: a burst never sinks a launch that the umpire has since weakened, nor raises a sunken one', () => {
  expect(steaming().having({ integrity: 2 }).turns('2').crew().integrity).toBe(1);
  expect(steaming().having({ integrity: 0 }).turns('2').crew().integrity).toBe(0);
});

test('B48: the pipe can burst as the crew lands', () => {
  const game = afloat().placed('shallows').steams(toIsland(cay)).turns('2');
  expect(game.crew()).toMatchObject({ place: { on: 'beach' }, integrity: 30 - damage });
});

test('B48: a crew that reaches the exit turns no card for it', () => {
  const game = afloat()
    .having({ idol: true })
    .placed(northOfExit(39 + further));
  expect(game.steams(toExit).crew()).toMatchObject({ status: 'escaped', integrity: 30 });
});

test('B48: Bog-A-Ten spares a boiler whose card is not yet turned, and mends none that has burst', () => {
  const spared = steaming({ crews: 2 }).by(1).turns('A♠');
  expect(spared.crew()).toMatchObject({ integrity: 30, hurrying: false });
  expect(steaming({ crews: 2 }).turns('2 A♠').crew().integrity).toBe(30 - damage);
});

test('B48: a model is reported at full steam, but not while its crew swims', () => {
  const game = models({ fullSteam: true });
  expect(game.refusalOf({ move: 'report', on: 'deep', swim: true, hurry: true })).toContain('full steam');
  expect(game.reports('deep', { hurry: true }).turns('2').crew().integrity).toBe(30 - damage);
  expect(game.lastEvent('moved')).toMatchObject({ rule: 'B48', hurried: true });
});

const atTheDoor = (options) =>
  lagoon({ templeRun: true, stonesPerTurn: 2, ...options }).placed('temple beach');
const strawsOf = (game) => game.eventsOf('straw').map((straw) => (straw.hurried ? 'extra' : straw.stone));

test('B51: a run crosses twice the stones, for one extra straw that is drawn first', () => {
  const game = atTheDoor().runs().passesQuietly();
  expect([strawsOf(game), game.crew().stonesPassed]).toEqual([['extra', 1, 2, 3, 4], 4]);
  expect(strawsOf(game.passesQuietly()).slice(5)).toEqual([5, 6]);
});

test('B51: the extra straw costs what any other does, and wins no idol', () => {
  const game = atTheDoor().having({ red: 1 }).placed(stone(4));
  expect(game.copy().runs().draws('red').crew()).toMatchObject({ tokens: { red: 0 }, idol: false });
  expect(game.having({ men: 1 }).runs().draws('black').asked.key).toBe('2/0/move');
});

test('B51: a run stops at the last stone, and a crew that could creep there is not asked', () => {
  expect(strawsOf(atTheDoor().placed(stone(7)).runs().passesQuietly())).toEqual(['extra', 8, 9, 10]);
  expect(atTheDoor().placed(stone(8)).asked.key).toBe('1/0/straw/9');
});

test('B51: it needs the option, and is only for the temple', () => {
  const climb = (island) => ({ move: 'climb', island, hurry: true });
  expect(lagoon().placed('temple beach').refusalOf(climb('temple'))).toContain('cannot run');
  expect(atTheDoor().placed('beach').refusalOf(climb(cay))).toContain('cannot run');
});

test('B51: Bog-A-Ten does not spare the extra straw', () => {
  const game = atTheDoor({ crews: 2 }).placed('beach', 1).runs().allStay().turns('A♠');
  expect(game.asked.key).toBe('1/0/straw/extra');
});

test('B51: sitting out before the move calls the run off, and after it does not dodge the extra straw', () => {
  const ordered = () => atTheDoor({ crews: 2 }).placed(stone(2)).runs();
  const before = ordered().wishes('sit-out').passesQuietly().wishes('return').passesQuietly();
  expect(strawsOf(before)).toEqual([3, 4]);
  const after = ordered().allStay().wishes('sit-out').passesQuietly();
  expect([strawsOf(after), after.crew().status]).toEqual([['extra', 3, 4, 5, 6], 'sitting-out']);
});
