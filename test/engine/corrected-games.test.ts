import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fullDeck, isAceOfSpades } from '../../engine/cards';
import { seeded } from '../../engine/random';
import { isRefusal } from '../../engine/refusal';
import { applyInput } from '../../engine/position';
import { presets } from '../../games/bog-a-ten/rules/options';
import { howMany } from '../length';
import { clubMixes } from '../rules/bog-a-ten/arbitraries';
import { anyAnswer, lagoon } from './sitting';

const overSeeds = (check) =>
  fc.assert(fc.property(fc.noShrink(fc.nat()), check), {
    seed: 1,
    numRuns: howMany({ short: 25, long: 150 }),
  });

/** Real and dealt crews take the proposals, and now and then the umpire steps in. */
function play(game, random, answers) {
  for (let i = 0; i < answers && game.question; i++) {
    const override = { do: 'override', seat: random.below(3), set: { men: 1 + random.below(4) } };
    const command = random.pick([
      override,
      { do: 'shuffled' },
      { do: 'hold-course' },
      { do: 'rethink', seat: random.below(3) },
    ]);
    const step = random.below(12) === 0 && game.loop.command(game.position, command, 'umpire');
    if (step && !isRefusal(step)) game.take(step);
    else game.playOn(random);
  }
  return game;
}

const someOptions = [{}, {}, {}, {}, ...clubMixes.map(([, options]) => options)];

const mixedGame = (seed, random) =>
  play(lagoon(['real', 'dealt', 'real'], `${seed}`, random.pick(someOptions)), random, 80);

const recentlyTyped = (game, random) =>
  random.pick(game.inputs.flatMap(({ typed }, place) => (typed ? [place] : [])).slice(-12));

test('correcting a card to itself changes nothing, even while another correction waits', () => {
  overSeeds((seed) => {
    const random = seeded(seed);
    const game = mixedGame(seed, random);
    for (let round = 0; round < 4; round++) {
      const { state, inputs } = game;
      const { waiting } = game.position;
      const place = recentlyTyped(game, random);
      expect(game.correct(place, inputs[place].value)).toEqual([]);
      expect([game.state, game.inputs, game.position.waiting]).toEqual([state, inputs, waiting]);
      game.correct(recentlyTyped(game, random), random.pick(fullDeck));
      play(game, random, random.below(6));
    }
  });
});

test('after any correction each later input stands under its own key, waits or is set aside', () => {
  overSeeds((seed) => {
    const random = seeded(seed);
    const game = mixedGame(seed, random);
    for (let round = 0; round < 6; round++) {
      const place = recentlyTyped(game, random);
      const later = () =>
        [...game.inputs.slice(place + 1), ...game.position.waiting].filter(
          ({ value }) => value.do !== 'set-aside',
        );
      const before = later();
      const setAside = game.correct(place, random.pick(fullDeck));
      for (const input of later()) expect(before).toContainEqual(input);
      expect(later().length + setAside.length).toBe(before.length);
      play(game, random, random.below(20));
    }
    const { referee } = game;
    const replayed = game.inputs.reduce(
      (state, input) => applyInput(referee, state, input).state,
      referee.start().state,
    );
    expect(game.state).toEqual(replayed);
    expect(referee.faults(game.state)).toEqual([]);
  });
});

test('however real cards are corrected, no draw is dealt to two questions', () => {
  let spares = 0;
  overSeeds((seed) => {
    const random = seeded(seed);
    const game = mixedGame(seed, random);
    const holders = new Map();
    for (let round = 0; round < 8; round++) {
      for (const { draw, key, value } of game.inputs.filter((input) => input.draw)) {
        expect(holders.get(draw) ?? { key, value }).toEqual({ key, value });
        holders.set(draw, { key, value });
      }
      // The ace of spades wipes out every crew's encounters, so it takes dealt cards back with it.
      game.correct(recentlyTyped(game, random), random.pick([fullDeck[12], random.pick(fullDeck)]));
      play(game, random, 15);
    }
    spares += [...holders.keys()].filter((draw) => draw.startsWith('spare')).length;
  });
  expect(spares).toBeGreaterThan(10);
});

test('in whatever order the crews answer, as after an undo, each question is dealt the same card', () => {
  const notWaking = fullDeck.filter((card) => !isAceOfSpades(card));
  function dealtInOrder(order) {
    const game = lagoon(['dealt', 'real', 'dealt', 'real'], 'orders', presets['club-night'].options);
    const random = seeded(order);
    while (game.state.turn < 4) {
      const question = random.pick(game.referee.questions(game.state));
      const own = seeded(question.key);
      if (question.draw) game.deal(question);
      else
        game.answer(question.ask?.kind === 'card' ? own.pick(notWaking) : anyAnswer(question, own), question);
    }
    return game.inputs.filter(({ draw }) => draw);
  }
  const first = dealtInOrder(0);
  expect(first.length).toBeGreaterThan(6);
  for (let order = 1; order < 6; order++) expect(dealtInOrder(order)).toEqual(first);
});
