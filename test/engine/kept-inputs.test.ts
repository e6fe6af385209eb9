import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fullDeck } from '../../engine/cards';
import { applyInput } from '../../engine/position';
import { seeded } from '../../engine/random';
import { isRefusal } from '../../engine/refusal';
import { randomBot } from '../../games/bog-a-ten/bots/random';
import { isHigh } from '../../games/bog-a-ten/rules/values';
import { howMany } from '../length';
import { clubMixes } from '../rules/bog-a-ten/arbitraries';
import * as derby from '../rules/derby/wander';
import { anyAnswer, lagoon, Sitting } from './sitting';

const questionAt = (referee, state, key) => referee.questions(state).find((each) => each.key === key);

function bout(cards, preset = 'full') {
  const referee = derby.refereeFor(cards, { preset, jamRounds: 3 });
  return {
    begin: (seed) => new Sitting(referee, seed),
    answer: ({ state, question }, random) => derby.anyAnswer(referee, state, question, random),
    commands: (random) => [
      { do: 'thrust', thrust: 1 + random.below(3) },
      { do: 'from-deck', fromDeck: true },
      { do: 'orders', seat: random.below(2), block: 'always', whip: 'always', foul: 'always' },
    ],
    ownerOf({ number, jam, activation }, { value }, question) {
      const when = `jam ${number}, round ${jam?.round}`;
      if (value.do) return value.do === 'orders' ? 'anyone' : `${when}: ${activation.skater}`;
      if (question.for === 'draw') return `deck ${question.seat}`;
      if (question.for === 'break') return `jam ${number}`;
      return `${when}: ${question.seat} ${question.skater} ${question.for.replace('tie', 'speed')}`;
    },
    isAskedOnce: ({ for: purpose }) =>
      ['pace-card', 'tie', 'speed', 'strategy', 'coherence'].includes(purpose),
  };
}

/** `optionsFor` is given the seed. Its crews answer in any order, and now and then as the random bot would. */
function expedition(optionsFor) {
  return {
    begin: (seed) => lagoon(['real', 'dealt', 'real'], seed, optionsFor(Number(seed))),
    runs: howMany({ short: 90, long: 200 }),
    // A high card brings a fight, so that the later answers must wait.
    corrections: [...fullDeck, ...Array(4).fill(fullDeck.filter(isHigh)).flat()],
    pick: (questions, random) => random.pick(questions),
    answer: ({ loop, state }, random, question) =>
      question.type === 'choice' && random.below(5) === 0
        ? randomBot.decide(loop.botViewOf(state, question), random)
        : anyAnswer(question, random),
    commands: (random) => [
      { do: 'override', seat: random.below(3), set: { men: 1 + random.below(4) } },
      { do: 'rethink', seat: random.below(3) },
    ],
    ownerOf({ turn, crews, clash }, { kind }, question) {
      if (kind === 'command') return 'anyone';
      const { again, hurrying } = crews[question.seat] ?? {};
      const which = [question.index, again, question.for === 'straw' && hurrying, clash?.seat];
      return `turn ${turn}: ${question.seat} ${question.for} ${question.type === 'chance' ? which : ''}`;
    },
    isAskedOnce: ({ type }) => type === 'chance',
    /** B23: a crew that a correction has brought to the stones sooner goes on without being told to. */
    isImplied({ standing }, { key, value }) {
      let turn = 1;
      const stepsThen = (event) => {
        if (event.type === 'turn') ({ turn } = event);
        return event.type === 'stepped' && key.startsWith(`${turn}/${event.seat}/`);
      };
      return value.move === 'keep' && standing.some(({ events }) => events.some(stepsThen));
    },
  };
}

const games = {
  'Bog-A-Ten': expedition(() => ({})),
  'Club night’s options, alone and mixed': expedition((seed) => clubMixes[seed % clubMixes.length][1]),
  'a bout with real decks': bout(['real', 'real']),
  'a bout with a real deck and a dealt one': bout(['real', 'dealt']),
  'a club night with a real deck and a dealt one': bout(['real', 'dealt'], 'club-night'),
  'a rookie bout with one real deck': bout(['real', 'real'], 'rookie'),
};

function playOne(game, sitting, random) {
  const command = random.pick(game.commands(random));
  const step = random.below(4) === 0 && sitting.loop.command(sitting.position, command, 'umpire');
  const question = game.pick?.(sitting.referee.questions(sitting.state), random) ?? sitting.question;
  if (step && !isRefusal(step)) sitting.take(step);
  else if (question.draw) sitting.deal(question);
  else sitting.answer(game.answer(sitting, random, question), question);
}

test.each(Object.entries(games))(
  'in %s, what a correction keeps is used by its owner or reported, and is never asked for again',
  (_, game) => {
    const seen = { kept: 0, used: 0, reported: 0 };

    function check(seed) {
      const random = seeded(seed);
      const sitting = game.begin(`${seed}`);
      const { referee } = sitting;
      const ownerOf = ({ input, before: { state } }) =>
        game.ownerOf(state, input, questionAt(referee, state, input.key));
      const tell = (entry) => `${ownerOf(entry)} ${JSON.stringify(entry.input.value)}`;
      for (let i = 0; i < 200 && sitting.question; i++) playOne(game, sitting, random);

      const place = random.pick(sitting.inputs.flatMap(({ typed }, i) => (typed ? [i] : [])));
      const [corrected, ...later] = sitting.standing.slice(place);
      const value = random.pick(game.corrections ?? fullDeck);
      if (isRefusal(applyInput(referee, corrected.before.state, { ...corrected.input, value }))) return;
      sitting.correct(place, value);
      const [kept, atOnce] = [sitting.position.waiting.length, sitting.setAside.length];
      for (let i = 0; i < 2000 && sitting.position.waiting.length > 0; i++) playOne(game, sitting, random);
      expect(sitting.position.waiting).toEqual([]);

      const since = sitting.standing.slice(place + 1);
      const used = since.filter(({ by, input }) => by === 'replay' && input.value.do !== 'set-aside');
      const reported = sitting.setAside.map((input) =>
        later.find((entry) => JSON.stringify(entry.input) === JSON.stringify(input)),
      );
      const told = (entries) =>
        entries
          .filter(({ input }) => !game.isImplied?.(sitting, input))
          .map(tell)
          .sort();
      expect(told([...used, ...reported])).toEqual(told(later));

      // A card may be asked for again only if the rules refuse the one that was kept.
      const isDrawn = ({ input }) => input.typed || input.draw;
      for (const entry of since.filter((each) => each.by === 'person' && isDrawn(each))) {
        const { state } = entry.before;
        if (!game.isAskedOnce(questionAt(referee, state, entry.input.key))) continue;
        const old = later.find((each) => isDrawn(each) && ownerOf(each) === ownerOf(entry));
        const again = old && applyInput(referee, state, { ...entry.input, value: old.input.value });
        expect(!again || isRefusal(again), ownerOf(entry)).toBe(true);
      }
      seen.kept += kept;
      seen.used += used.length;
      seen.reported += reported.length - atOnce;
    }

    fc.assert(fc.property(fc.noShrink(fc.nat()), check), {
      seed: 1,
      numRuns: game.runs ?? 40,
    });
    expect(Math.min(...Object.values(seen))).toBeGreaterThan(20);
  },
);
