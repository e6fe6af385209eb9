import { expect, test } from 'vitest';
import { Dealer } from '../../../engine/dealer';
import { oddsOfEncounter, templeOddsOf } from '../../../games/bog-a-ten/rules/odds/odds';
import { chanceToStop, expectedLosses } from '../../../games/bog-a-ten/rules/proposals/aim';
import { lagoon } from '../../rules/bog-a-ten/table';

const deals = 1200;

/** The mean of something over many seeds, once the dealer has dealt as far as `until`, with its standard error. */
function dealt({ referee, state: start }, until, valueOf) {
  const values = Array.from({ length: deals }, (_, seed) => {
    const dealer = new Dealer(referee, `odds/${seed}`);
    let [state, events] = [start, []];
    do {
      const [question] = referee.questions(state);
      const step = referee.apply(
        state,
        question,
        question.proposal ?? dealer.deal(state, question, question.draw),
      );
      [state, events] = [step.state, [...events, ...step.events]];
    } while (!until(state, events));
    return Number(valueOf(state, events));
  });
  const mean = values.reduce((a, b) => a + b) / deals;
  return { mean, error: Math.sqrt(values.reduce((sum, value) => sum + (value - mean) ** 2, 0)) / deals };
}

const expectNear = (exact, { mean, error }) => expect(Math.abs(exact - mean)).toBeLessThan(3.5 * error);
const has = (events, ...types) => events.some(({ type }) => types.includes(type));
const appDeals = (game) => game.umpire('seat', { seat: 0, player: 'person', cards: 'dealt' });

test.each([
  ['deep', {}],
  ['deep', { sharksAttackLaunches: true, jokers: 4 }],
  ['island', { neanderthals: true, bestiary: true }],
])("the odds of an encounter on %s agree with the dealer's frequency", (terrain, options) => {
  const game = lagoon({ cards: 'dealt', ...options }).withCrewIn(terrain);
  const seen = dealt(
    game,
    (_, events) => has(events, 'met', 'woke', 'closed'),
    (_, events) => !has(events, 'closed'),
  );
  expectNear(oddsOfEncounter(game.referee.staticData, game.crew()), seen);
});

test("the odds of a kill agree with the dealer's frequency, with jokers in the shoe", () => {
  const game = appDeals(lagoon({ jokers: 4 }).withCrewIn('deep').turns('K 2'));
  const seen = dealt(
    game,
    (_, events) => has(events, 'fired'),
    (_, events) => events.some(({ outcome }) => outcome === 'killed'),
  );
  expectNear(chanceToStop(game.referee.staticData, game.state.fight, [0, 0, 0, 0], 0), seen);
});

test("the odds of surviving the temple agree with the dealer's frequency", () => {
  const game = lagoon({ lots: 'dealt', stonesPerTurn: 5 }).having({ red: 2, black: 1 }).inTemple();
  const seen = dealt(
    game,
    (state, events) => state.crews[0].stonesPassed === 10 || has(events, 'wiped-out'),
    (_, events) => !has(events, 'wiped-out'),
  );
  expectNear(templeOddsOf(game.crew()), seen);
});

test('the proposed aim loses the fewest men of any, and as many as it is expected to', () => {
  const game = appDeals(lagoon({ bestiary: true }).withCrewIn('beach').turns('J♣ Q♠ K♥ 5 8'));
  const { fight } = game.state;
  const lost = (aim) => expectedLosses(game.referee.staticData, game.crew(), fight, aim).men;
  const n = fight.foes.length;
  const everyAim = Array.from({ length: n ** 4 }, (_, i) =>
    [1, n, n ** 2, n ** 3].map((place) => Math.floor(i / place) % n),
  );
  const proposed = lost(game.asked.proposal.aim);
  expect(proposed).toBeCloseTo(Math.min(...everyAim.map(lost)), 9);
  expectNear(
    proposed,
    dealt(
      game,
      ({ turn }) => turn > 1,
      (_, events) => events.filter(({ result }) => result === 'killed').length,
    ),
  );
});
