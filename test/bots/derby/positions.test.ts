import { describe, expect, test } from 'vitest';
import { derbyBots } from '../../../games/derby/bots';
import { seeded } from '../../../engine/random';
import { bout, lineUp, rink } from '../../rules/derby/rink';
import { botViewOf } from './sitting';

const seenIn = (game) => botViewOf(game.referee, game.state, game.asked);
const hintIn = (game) => derbyBots.hint(seenIn(game), seeded('hint'));

/** Z, the away jammer, comes into the inner zone of B, whose coach has a dealt hand. */
const jammerComing = (game = rink({ cards: ['dealt', 'real'] })) =>
  game
    .at({ Z: [12, 6], B: [13, 5] })
    .moves('Z', '6 A', 2)
    .straightOn();

/** E is lead jammer and has just lapped the pack. Z will do so too, unless she is far back. */
const afterScoring = (rival) =>
  rink()
    .at({ E: [47, 6], Z: [rival, 6] })
    .having('Z', { thrust: 3 })
    .moves('E', '2 A')
    .straightOn();

describe.each(['club', 'expert'])('%s', (level) => {
  const decide = (game) => derbyBots.levels[level].decide(seenIn(game), seeded(level));

  test('gives the star to a skater who is plainly the fastest', () => {
    expect(decide(bout({ H: { speed: 11 } })).skaters[4]).toBe(7);
  });

  test('has the bench manager replace a weak blocker', () => {
    const game = bout({ C: { strength: 5 }, crew: [['Bench manager']] }).linesUp();
    expect(game.answers(decide(game)).lastEvent('swapped')).toMatchObject({ off: lineUp('C').skaters[0] });
  });

  test('blocks a jammer who has a long way to go', () => {
    const game = jammerComing(rink({ cards: ['dealt', 'real'] }).holding(0, '8♠ 7♥'));
    expect(decide(game).cards.length).toBeGreaterThan(0);
  });

  test('takes a jammer round a blocker when she has room', () => {
    const game = rink()
      .at({ E: [10, 3], W: [15, 2] })
      .moves('E', '7 6', 1);
    expect(game.answers(decide(game)).cell('E')[0]).toBeGreaterThanOrEqual(17);
  });

  test('calls off before the other jammer scores, and not while she is far back', () => {
    expect(decide(afterScoring(25))).toBe(true);
    expect(decide(afterScoring(-12).having('Z', { thrust: 0 }).having('E', { thrust: 3 }))).toBe(false);
  });

  test('passes the star from a slow jammer to a fast pivot', () => {
    const game = rink({ A: { speed: 11 }, E: { speed: 5 } })
      .at({ A: [-8, 5], E: [-10, 6] })
      .having('A', { thrust: 2 })
      .moves('E', '2 A')
      .straightOn()
      .declines();
    expect(game.answers(decide(game)).namesIn('star-pass')).toBe('E');
  });

  test('D34: is offered blocks whatever orders the person left, and hands those back', () => {
    const seat = (game, player) => game.umpire('seat', { seat: 0, player, cards: 'dealt' });
    const taken = () => seat(rink({ cards: ['dealt', 'real'] }).orders('never'), level);
    expect(jammerComing(taken()).waitsFor).toBe('block B');
    expect(jammerComing(seat(taken(), 'person')).waitsFor).not.toBe('block B');
  });
});

test('a hint names the action, and a reason from the position', () => {
  expect(hintIn(afterScoring(25))).toEqual({
    answer: true,
    why: 'Call it off, because their jammer is better placed than yours to score next.',
  });
});

test('in "Run up the score" a hint calls the last jam off only once the lead is ten', () => {
  function leadingBy(lead, challenge?) {
    const seen = structuredClone(seenIn(afterScoring(25)));
    seen.staticData.options.halfLength = { jams: 1 };
    seen.view.half = 2;
    seen.view.coaches[0].ledger.score = seen.view.coaches[1].ledger.score + lead;
    return derbyBots.hint(seen, seeded('hint'), challenge);
  }
  expect(leadingBy(9).answer).toBe(true);
  expect(leadingBy(9, 'derby/rout')).toEqual({
    answer: false,
    why: 'Keep skating, because this is the last jam and you need 1 point more to win by 10.',
  });
  expect(leadingBy(10, 'derby/rout')).toMatchObject({
    answer: true,
    why: expect.stringContaining('10 points ahead'),
  });
  for (const challenge of ['derby/comeback', 'derby/hold-on'])
    expect([-1, 1].map((lead) => leadingBy(lead, challenge).answer)).toEqual([false, true]);
});

test('with a real deck, a hint advises on thrust and blocks and names no card', () => {
  expect(hintIn(rink().having('E', { thrust: 2 }).up('E'))).toMatchObject({
    answer: null,
    why: expect.stringContaining('thrust 3'),
  });
  expect(hintIn(jammerComing(rink()))).toEqual({
    answer: null,
    why: 'Block Z, because she is their jammer and has 11 steps still to take.',
  });
});
