import { expect, test } from 'vitest';
import { median } from '../../../engine/lists';
import { seeded } from '../../../engine/random';
import { howMany } from '../../length';
import { anyOptions, playOut, refereeFor } from './play-out';

const novices = (crews, games, options) => {
  const referee = refereeFor({ bots: ['novice'], crews }, options);
  return Array.from({ length: games }, (_, game) => playOut(referee, `novice/${crews}/${game}`));
};

const medianTurns = (games) => median(games.map(({ state }) => state.turn));

function expectEscapes(games) {
  for (const { state, outcome } of games) {
    expect(state).toMatchObject({ phase: 'over', timeCalled: false });
    expect(state.crews[outcome.winners[0]]).toMatchObject({ status: 'escaped', idol: true });
  }
}

const figures = (games) =>
  `${games.length} games, ${games.reduce((sum, { answers }) => sum + answers, 0)} answers, median ${medianTurns(games)} turns`;

test.for([1, 2, 3, 5, 6, 7, 8])(
  'novice games with %i crews all end in an escape',
  async (crews, { annotate }) => {
    const games = novices(crews, howMany({ short: 3, long: 7 }));
    await annotate(figures(games));
    expectEscapes(games);
  },
);

test('novice games with 4 crews all end in an escape, with a median of 22 to 50 turns', async ({
  annotate,
}) => {
  const games = novices(4, howMany({ short: 21, long: 51 }));
  await annotate(figures(games));
  expectEscapes(games);
  expect(medianTurns(games)).toBeGreaterThanOrEqual(22);
  expect(medianTurns(games)).toBeLessThanOrEqual(50);
});

test('novices finish under any options, with no time called', () => {
  for (let game = 0; game < howMany({ short: 12, long: 24 }); game++) {
    const referee = refereeFor({ bots: ['novice'], crews: 2 }, anyOptions(seeded('options', game)));
    expect(playOut(referee, `options/${game}`).state).toMatchObject({ phase: 'over', timeCalled: false });
  }
});

test('random bots give only legal answers under any options, until time is called at turn 200', async ({
  annotate,
}) => {
  const games = Array.from({ length: 12 }, (_, game) => {
    const referee = refereeFor(
      { bots: ['random'], crews: 1 + (game % 8) },
      anyOptions(seeded('random', game)),
    );
    return playOut(referee, `random/${game}`, 200);
  });
  await annotate(figures(games));
  for (const { state, outcome } of games) {
    expect(outcome.places).toHaveLength(state.crews.length);
    expect(state.turn).toBeLessThanOrEqual(200);
  }
  expect(games.flatMap(({ eventTypes }) => [...eventTypes])).toEqual(
    expect.arrayContaining(['gave-up', 'abandoned', 'sank', 'tentacles', 'searched', 'straw', 'idol']),
  );
});

test('the same seed gives the same game, and another seed another', () => {
  const referee = refereeFor({ bots: ['novice', 'random'] });
  const ending = (seed) => playOut(referee, seed, 30).state;
  expect(ending('a')).toEqual(ending('a'));
  expect(ending('a')).not.toEqual(ending('b'));
});

test('a broken invariant stops a game', () => {
  const referee = refereeFor({ bots: ['novice'], crews: 1 });
  const { state } = referee.start();
  state.crews[0].tokens.red = -1;
  expect(() => playOut({ ...referee, start: () => ({ state }) }, 'broken')).toThrow(
    'tokens are not negative',
  );
});
