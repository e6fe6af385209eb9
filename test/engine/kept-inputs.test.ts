import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fullDeck } from '../../engine/cards';
import { applyInput } from '../../engine/position';
import { seeded } from '../../engine/random';
import { isRefusal } from '../../engine/refusal';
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

const games = {
  'Bog-A-Ten': {
    begin: (seed) => lagoon(['real', 'dealt', 'real'], seed),
    answer: ({ question }, random) => anyAnswer(question, random),
    commands: (random) => [{ do: 'override', seat: random.below(3), set: { men: 1 + random.below(4) } }],
    ownerOf: ({ turn }, { value }, question) =>
      value.do ? 'anyone' : `turn ${turn}: ${question.seat} ${question.for} ${question.index}`,
    isAskedOnce: ({ type }) => type === 'chance',
  },
  'a bout with real decks': bout(['real', 'real']),
  'a bout with a real deck and a dealt one': bout(['real', 'dealt']),
  'a club night with a real deck and a dealt one': bout(['real', 'dealt'], 'club-night'),
  'a rookie bout with one real deck': bout(['real', 'real'], 'rookie'),
};

function playOne(game, sitting, random) {
  const command = random.pick(game.commands(random));
  const step = random.below(4) === 0 && sitting.loop.command(sitting.position, command, 'umpire');
  if (step && !isRefusal(step)) sitting.take(step);
  else if (sitting.question.draw) sitting.deal();
  else sitting.answer(game.answer(sitting, random));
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
      const value = random.pick(fullDeck);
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
      expect([...used, ...reported].map(tell).sort()).toEqual(later.map(tell).sort());

      // A card may be asked for again only if the rules refuse the one that was kept.
      for (const entry of since.filter(({ by, input }) => by === 'person' && input.typed)) {
        const { state } = entry.before;
        if (!game.isAskedOnce(questionAt(referee, state, entry.input.key))) continue;
        const old = later.find((each) => each.input.typed && ownerOf(each) === ownerOf(entry));
        const again = old && applyInput(referee, state, { ...entry.input, value: old.input.value });
        expect(!again || isRefusal(again), ownerOf(entry)).toBe(true);
      }
      seen.kept += kept;
      seen.used += used.length;
      seen.reported += reported.length - atOnce;
    }

    fc.assert(fc.property(fc.noShrink(fc.nat()), check), { seed: 1, numRuns: 40 });
    expect(Math.min(...Object.values(seen))).toBeGreaterThan(20);
  },
);
