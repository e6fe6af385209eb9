import fc from 'fast-check';
import { expect, test } from 'vitest';
import { randomBot } from '../../../games/bog-a-ten/bots/random';
import { seeded } from '../../../engine/random';
import { isRefusal } from '../../../engine/refusal';
import { bogATen } from '../../../games/bog-a-ten/rules';
import { presets } from '../../../games/bog-a-ten/rules/options';
import { seatAfter } from '../../../games/bog-a-ten/rules/words/prompt';
import { howMany } from '../../length';
import { anyCommand, anyOptions, clubMixes, meddlingsWith } from './arbitraries';
import { cay } from './survey';
import { card, frozen, lagoon, models, rivals, toExit, toIsland } from './table';

/** A number stands for a legal answer, picked with it as the seed. */
const anyStep = fc.oneof({ arbitrary: fc.noBias(fc.nat()), weight: 3 }, anyCommand);

function legalAnswer({ referee, state, asked }, seed) {
  const random = seeded(seed);
  // Bog-A-Ten's questions are too rare in a fair shoe to be meddled with often.
  if (asked.for === 'encounter' && seed % 10 === 0) return card('A♠');
  if (asked.offer && seed % 3 === 0) return { lot: asked.offer.id };
  if (asked.type === 'chance') return referee.shuffle(state, asked, random)[0];
  if (seed % 2 === 0) return asked.proposal;
  return randomBot.decide({ staticData: referee.staticData, view: state, question: asked }, random);
}

const askedTogether = ['move', 'encounter', 'size', 'react'];

function checkQuestion(game) {
  const { open } = game;
  expect(open.length > 0).toBe(!game.outcome);
  expect(new Set(open.map(({ seat }) => seat)).size).toBe(open.length);
  expect(open.filter(({ draw }) => draw).length).toBeLessThan(2);
  for (const asked of open) {
    const moment = game.copy().by(asked.seat);
    if (open.length > 1) expect(askedTogether).toContain(asked.for);
    if (asked.seat !== null) expect(game.crew(asked.seat).status).toBe('playing');
    if (asked.type === 'choice') expect(moment.refusalOf(asked.proposal)).toBeUndefined();
    expect(Object.values(moment.prompt).join(' ')).not.toMatch(/undefined|null|NaN/);
  }
  const { referee, state, asked } = game;
  if (asked) expect(seatAfter(referee.staticData, state, asked.seat) ?? -1).not.toBe(asked.seat);
}

/** Any one of the crews that are asked gives a legal answer. */
function answerAny(game, seed) {
  game.by(seeded(seed, 'who').pick(game.open).seat);
  game.answers(legalAnswer(game, seed));
}

function checkRecord(game) {
  const { migrate, stateVersion } = bogATen;
  const stored = JSON.parse(JSON.stringify({ state: game.state, events: game.events }));
  expect(migrate.state(stored.state, stateVersion)).toEqual(game.state);
  expect(stored.events.map((event) => migrate.event(event, stateVersion))).toEqual(game.events);
  expect(game.log.join('\n')).not.toMatch(/undefined|null|NaN/);
}

/** Plays games in which the umpire keeps stepping in, and gives the kinds of question at which that happened. */
function meddle(someOptions, numRuns) {
  const meddledAt = new Set();
  const steps = fc.array(anyStep, { minLength: 150, maxLength: 150 });

  fc.assert(
    fc.property(fc.integer({ min: 1, max: 4 }), someOptions, steps, (crews, options, script) => {
      const game = lagoon({ crews, ...options });
      for (const step of script) {
        if (!game.asked) break;
        if (typeof step === 'number') answerAny(game, step);
        else {
          const result = game.referee.command(game.state, frozen(step), 'umpire');
          if (isRefusal(result)) continue;
          meddledAt.add(game.asked.for);
          game.take(result);
        }
        checkQuestion(game);
      }
      checkRecord(game);
    }),
    { seed: 11, numRuns, endOnFailure: true },
  );
  return meddledAt;
}

test.each(clubMixes)('no invariant breaks whatever the umpire does in %s', (_, options) => {
  expect(meddle(fc.constant(options), howMany({ short: 1, long: 12 })).size).toBeGreaterThan(1);
});

test('whatever the umpire does, someone is asked, each proposal is legal and no invariant breaks', () => {
  const meddledAt = meddle(anyOptions, howMany({ short: 40, long: 100 }));
  // All but the rarest questions must have come up, or the games were too short to show anything.
  const usual = ['move', 'encounter', 'short-straw', 'ball', 'aim', 'fire', 'attack', 'search', 'straw'];
  expect([...meddledAt]).toEqual(expect.arrayContaining([...usual, 'react']));
});

const everything = { bestiary: true, neanderthals: true, rivalry: true, jokers: 4 };

const stocked = (game) =>
  game
    .having({ jokers: 2, integrity: 9, red: 1 })
    .having({ jokers: 1, black: 2, idol: true, wounded: true }, 1);
const both = (where, options) => stocked(rivals([where, where], { ...everything, ...options }));
const quiet = (where, options) => both(where, options).meetsNothing();
const gambling = (where, options) =>
  both(where, { ...presets['club-night'].options, ...everything, ...options });
const digging = (options) => gambling('island', options).meetsNothing().answers('search').turns('3♥');
const polled = (options) => stocked(models({ crews: 2, ...everything, ...options })).meetsNothing();

test.each([
  ['encounter', 'after a joker', (options) => both('beach', options).allStay().turns('10 joker')],
  ['pass', 'of a pack', (options) => both('beach', options).allStay().turns('J♠ 5 2')],
  ['pass', 'of Bog-A-Ten', (options) => both('deep', options).allStay().turns('A♠').draws(0)],
  ['fire', 'with a joker in hand', (options) => both('deep', options).allStay().turns('K 5 2').accepts()],
  ['repair', 'afloat', (options) => both('deep', options).moves('repair')],
  ['action', 'on a beach', (options) => quiet('beach', options)],
  ['action', 'on an island', (options) => quiet('island', options)],
  ['colour', 'of a search', (options) => quiet('island', options).answers('search').playsJoker()],
  ['salvage', 'card', (options) => quiet('beach', options).answers('salvage')],
  ['suit', 'of salvage', (options) => quiet('beach', options).answers('salvage').turns('joker')],
  ['deed', 'afloat', (options) => quiet('deep', options)],
  ['snipe', 'after a joker', (options) => quiet('deep', options).shoots(1, 'launch').turns('J joker')],
  ['whom', 'of three', (options) => quiet('deep', options).shoots(1).turns('A♠')],
  ['brawl', 'of the attacker', (options) => quiet('deep', options).fights(1).turns('J K')],
  ['brawl', 'of the defender', (options) => quiet('deep', options).fights(1).turns('J K 2 2 2')],
  ['spoil', 'afloat', (options) => quiet('deep', options).fights(1).turns('J K Q 2 2 2 2 2')],
  [
    'agree',
    'to a swap',
    (options) => quiet('deep', options).offers(1, { red: 1, jokers: 1 }, { idol: true }),
  ],
  ['move', 'after an order for full steam', (options) => gambling('deep', options).steams(toExit)],
  [
    'react',
    'after a landing',
    (options) => gambling('shallows', options).sails(toIsland(cay)).allStay().turns('A♥ A♥ 2 2').accepts(),
  ],
  ['dig', 'after a three', digging],
  ['deeper', 'after a joker', (options) => digging(options).answers(true).turns('joker')],
  ['straw', 'of a run', (options) => gambling('temple beach', options).runs().meetsNothing()],
  ['poll', 'of the table', polled],
  ['measure', 'for a shot', (options) => polled(options).answers(true).shoots(1, 'launch')],
  ['measure', 'for a trade', (options) => polled(options).answers(true).offers(1, { red: 1 })],
])('the turn is played out whatever the umpire does at the %s question %s', (purpose, _, play) => {
  const commands = [...meddlingsWith(0), ...meddlingsWith(1), { do: 'call-time' }, { do: 'shuffled' }];
  let taken = 0;
  for (const options of [{}, { swimming: false, elimination: true }]) {
    const moment = play(options);
    expect(moment.asked.for).toBe(purpose);
    for (const [index, command] of commands.entries()) {
      const result = moment.referee.command(moment.state, frozen(command), 'umpire');
      if (isRefusal(result)) continue;
      taken += 1;
      const game = moment.copy().take(result);
      checkQuestion(game);
      for (let step = 0; game.asked && game.state.turn === 1; step++) {
        expect(step).toBeLessThan(100);
        answerAny(game, 101 * index + step);
        checkQuestion(game);
      }
      checkRecord(game);
    }
  }
  expect(taken).toBeGreaterThan(40);
});

test('games with no map hold every invariant, and repeat no key, whatever legal answers are given', () => {
  const asked = new Set();
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 4 }), anyOptions, fc.nat(), (crews, options, seed) => {
      const game = models({ crews, ...options });
      const { referee } = game;
      const random = seeded(seed);
      const keys = [];
      while (game.asked && keys.length < 250) {
        const { state, asked: question } = game.by(random.pick(game.open).seat);
        keys.push(question.key);
        asked.add(question.for);
        const choice =
          (question.type === 'choice' || question.offer) &&
          randomBot.decide({ staticData: referee.staticData, view: state, question }, random);
        const drawn = () => referee.shuffle(state, question, random)[0];
        game.answers(question.type === 'choice' ? choice : choice || drawn());
        checkQuestion(game);
      }
      expect(new Set(keys).size).toBe(keys.length);
      checkRecord(game);
    }),
    { seed: 5, numRuns: 40, endOnFailure: true },
  );
  expect([...asked]).toEqual(
    expect.arrayContaining(['poll', 'measure', 'snipe', 'brawl', 'pass', 'search', 'straw']),
  );
});
