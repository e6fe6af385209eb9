import fc from 'fast-check';
import { expect, test } from 'vitest';
import { randomBot } from '../../../bots/bog-a-ten/random';
import { seeded } from '../../../engine/random';
import { isRefusal } from '../../../engine/refusal';
import { bogATen } from '../../../rules/bog-a-ten';
import { seatAfter } from '../../../rules/bog-a-ten/words/prompt';
import { anyCommand, anyOptions } from './arbitraries';
import { card, frozen, lagoon } from './table';

/** A number stands for a legal answer, picked with it as the seed. */
const anyStep = fc.oneof({ arbitrary: fc.noBias(fc.nat()), weight: 3 }, anyCommand);

function legalAnswer({ referee, state, asked }, seed) {
  const random = seeded(seed);
  // Bog-A-Ten's questions are too rare in a fair shoe to be meddled with often.
  if (asked.for === 'encounter' && seed % 10 === 0) return card('A♠');
  if (asked.type === 'chance') return referee.shuffle(state, asked, random)[0];
  if (seed % 2 === 0) return asked.proposal;
  return randomBot.decide({ scenery: referee.scenery, view: state, question: asked }, random);
}

function checkQuestion(game) {
  const { referee, state, asked } = game;
  expect(referee.questions(state)).toHaveLength(game.outcome ? 0 : 1);
  if (!asked) return;
  if (asked.seat !== null) expect(game.crew(asked.seat).status).toBe('playing');
  if (asked.type === 'choice') expect(game.refusalOf(asked.proposal)).toBeUndefined();
  expect(Object.values(game.prompt).join(' ')).not.toMatch(/undefined|null|NaN/);
  expect(seatAfter(referee.scenery, state, asked.seat) ?? -1).not.toBe(asked.seat);
}

test('whatever the umpire does, one question is open, its proposal is legal and no invariant breaks', () => {
  const meddledAt = new Set();
  const steps = fc.array(anyStep, { minLength: 150, maxLength: 150 });

  fc.assert(
    fc.property(fc.integer({ min: 1, max: 4 }), anyOptions, steps, (crews, options, script) => {
      const game = lagoon({ crews, ...options });
      for (const step of script) {
        if (!game.asked) break;
        if (typeof step === 'number') game.answers(legalAnswer(game, step));
        else {
          const result = game.referee.command(game.state, frozen(step), 'umpire');
          if (isRefusal(result)) continue;
          meddledAt.add(game.asked.for);
          game.take(result);
        }
        checkQuestion(game);
      }
      const stored = JSON.parse(JSON.stringify({ state: game.state, events: game.events }));
      expect(bogATen.migrate.state(stored.state, 1)).toEqual(game.state);
      expect(stored.events.map((event) => bogATen.migrate.event(event, 1))).toEqual(game.events);
      expect(game.log.join('\n')).not.toMatch(/undefined|null|NaN/);
    }),
    { seed: 11, numRuns: 100, endOnFailure: true },
  );

  // All but the rarest questions must have come up, or the games were too short to show anything.
  const usual = ['move', 'encounter', 'short-straw', 'ball', 'aim', 'fire', 'attack', 'search', 'straw'];
  expect([...meddledAt]).toEqual(expect.arrayContaining(usual));
});
