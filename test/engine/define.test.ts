import { expect, test } from 'vitest';
import { z } from 'zod';
import { cardName } from '../../engine/cards';
import { defineBots, defineGame, proposalBot, step } from '../../engine/define';
import { Loop } from '../../engine/loop';
import { begin } from '../../engine/position';
import { seeded } from '../../engine/random';
import { refuse } from '../../engine/refusal';

const ask = { kind: 'card', need: 'suit', jokers: false };

/** It turns a whole deck, and defines only what has no default. */
const game = defineGame({
  id: 'deck',
  title: 'Deck',
  schemas: { setup: z.object({ player: z.string() }), state: z.array(z.string()), event: z.object({}) },
  referee: ({ player }) => ({
    start: () => ({ state: [], events: [] }),
    questions: ({ length: place }) =>
      place < 52
        ? [{ type: 'chance', key: `${place}`, seat: 0, ask, draw: { pile: 'deck', shuffle: 0, place } }]
        : [],
    apply: (state, _, card) =>
      step({ state: [...state], events: [] }, (play) => play.state.push(cardName(card))),
    outcome: () => null,
    seats: () => [{ name: 'Ada', player, inGame: true }],
  }),
});
const bots = defineBots({ levels: proposalBot });

test('a game that leaves everything optional out deals one deck, and shows all of it', () => {
  const referee = game.referee(game.setUp({ player: 'expert' }));
  const loop = new Loop(referee, { dealer: 'a', bots: 'b' }, bots.levels);
  let { position } = begin(referee);
  for (let question; (question = loop.unattended(position.state));)
    ({ position } = loop.playUnattended(position, question));
  expect(new Set(position.state).size).toBe(52);
  expect(referee.show.state(position.state, { seats: [] })).toEqual(position.state);
  expect(referee.faults(position.state)).toEqual([]);
  expect(loop.command(position, {}, 'umpire').refused).toBe('There is no such command.');
});

test('its schemas check a set-up, and what was stored', () => {
  expect(game.setUp({}).refused).toBe('That is not a set-up: the player is missing.');
  expect(game.migrate.state(['A♠'], 1)).toEqual(['A♠']);
  expect(() => game.migrate.state([7], 1)).toThrow();
});

test('one bot serves every level, and gives the hints', () => {
  expect(Object.values(bots.levels)).toEqual(Array(4).fill(proposalBot));
  expect(bots.hint({ question: { type: 'choice', proposal: 'stop' } }, seeded('')).answer).toBe('stop');
  expect(bots.hint({ question: { type: 'chance' } }, seeded(''))).toBeNull();
  expect(bots.choices({ bots: ['club'], flags: {} }).code).toBe('noSimulation');
});

test('a step that is refused plays no further', () => {
  const play = { state: [], events: [] };
  expect(
    step(
      play,
      () => refuse('noChange'),
      () => play.events.push('on'),
    ).code,
  ).toBe('noChange');
  expect(play.events).toEqual([]);
});
