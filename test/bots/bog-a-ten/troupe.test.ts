import { expect, test } from 'vitest';
import { bogATenBots } from '../../../games/bog-a-ten/bots';
import { lagoon, toExit } from '../../rules/bog-a-ten/table';

const { levels: bots, choices, forceEnd } = bogATenBots;

test('a novice gives up sooner than swim far, unless it has an idol', () => {
  const decision = (holdings) => {
    const { referee, state, asked } = lagoon().placed('deep').sails(toExit).having(holdings).passesQuietly();
    return bots.novice.decide({ staticData: referee.staticData, view: state, question: asked }).move;
  };
  expect(decision({ integrity: 0 })).toBe('give-up');
  expect(decision({ integrity: 0, idol: true })).toBe('keep');
  expect(decision({ integrity: 20 })).toBe('keep');
});

test('a trial seats four bots unless told otherwise, with the levels taken in turn', () => {
  const players = (trial) => choices(trial).crews.map(({ player }) => player);
  expect(players({ bots: ['novice'], flags: {} })).toHaveLength(4);
  expect(players({ bots: ['novice', 'random'], flags: {} })).toEqual(['novice', 'random']);
  expect(players({ bots: ['novice', 'random'], flags: { crews: '3' } })).toEqual([
    'novice',
    'random',
    'novice',
  ]);
  expect(choices({ bots: ['novice'], flags: { preset: 'short-evening' } }).options.stonesPerTurn).toBe(5);
});

test('a trial that cannot be staged is refused', () => {
  expect(choices({ bots: ['novice'], flags: { crews: '9' } }).refused).toContain('1 to 8');
  expect(choices({ bots: ['novice'], flags: { preset: 'constructor' } }).refused).toContain(
    'club-night, classic, short-evening',
  );
  expect(choices({ bots: ['novice', 'random'], flags: { crews: '1' } }).refused).toContain('2 bots');
});

test('a simulation calls time once, at turn 1000', () => {
  expect(forceEnd({ turn: 999, timeCalled: false })).toBeNull();
  expect(forceEnd({ turn: 1000, timeCalled: false })).toEqual({ do: 'call-time' });
  expect(forceEnd({ turn: 1000, timeCalled: true })).toBeNull();
});
