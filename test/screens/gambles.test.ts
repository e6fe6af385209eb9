import { expect, test } from 'vitest';
import { forecast, givingUp } from '../../games/bog-a-ten/ui/model/forecast';
import { digChoice, reactionChoice, retreatPlan } from '../../games/bog-a-ten/ui/model/gamble-choices';
import { hurried, running, steaming } from '../../games/bog-a-ten/ui/model/haste';
import { oddsOfBurst, oddsOfHigher, oddsOfRunning } from '../../games/bog-a-ten/rules/odds/gambles';
import { fullSteam } from '../../games/bog-a-ten/rules/gambles/hurry';
import { chart, northOfExit, spots, stone } from '../rules/bog-a-ten/survey';
import { card, clubNight, toExit } from '../rules/bog-a-ten/table';

const factsOf = (game) => [game.referee.staticData, game.crew()];
const optionsOf = (choice, game) => choice(game.referee.staticData, game.state, 0).options;
const { further } = fullSteam;
const sailing = { move: 'sail', ...toExit };

/** A shoe is the two aces of spades and 76 of the other 102 cards. */
const ofOthers = (cards) => (76 / 78) * (cards / 102);

test('the odds of one card are those of a new shoe', () => {
  expect(oddsOfBurst()).toBeCloseTo(ofOthers(5 * 8), 12);
  expect(oddsOfHigher(card('10'))).toBeCloseTo(2 / 78 + ofOthers(4 * 8 - 2), 12);
});

test.each([
  [2, 0, 0],
  [1, 11, 10],
  [1, 10, 11],
  [1, 11, 0],
  [4, 2, 1],
])('a run with %i men and %i and %i tokens survives as often as eleven straws let it', (men, red, black) => {
  const choose = (n, k) => (k === 0 ? 1 : (choose(n - 1, k - 1) * n) / k);
  let ways = 0;
  for (let r = 0; r <= 11; r++)
    for (let b = 0; r + b <= 11; b++)
      if (Math.max(0, r - red) + Math.max(0, b - black) < men) ways += choose(11, r) * choose(11 - r, b);
  expect(oddsOfRunning({ men, tokens: { red, black }, place: { on: 'beach' } })).toBeCloseTo(
    ways / 3 ** 11,
    12,
  );
});

test.each([
  [30, 'You get there without it.'],
  [30 + further, `${further} cm further: saves a turn.`],
  [31 + further, `${further} cm further, but saves no turn.`],
  [61 + further, `${further} cm further: 2 in a row save a turn.`],
  [60 + further, `${further} cm further: saves a turn.`],
])('full steam over %i cm: %s', (length, gain) => {
  expect(steaming(...factsOf(clubNight()), length).gain).toBe(gain);
});

test('a forecast at full steam ends where the launch then does', () => {
  const game = clubNight().placed(northOfExit(70));
  const outlook = forecast(...factsOf(game), hurried(...factsOf(game), sailing));
  expect(outlook).toMatchObject({
    action: 'Full steam for the exit',
    detail: expect.stringContaining('in 2 turns'),
  });
  expect(game.steams(toExit).crew().at).toEqual(outlook.passage.end);
});

test('only what the rules let hurry can be hurried', () => {
  const can = (game, move) => hurried(...factsOf(game), move) !== null;
  expect(can(clubNight().having({ integrity: 6 }), sailing)).toBe(false);
  expect(can(clubNight(), { move: 'stay' })).toBe(false);
  expect(can(clubNight().placed('temple beach'), { move: 'climb', island: 'temple' })).toBe(true);
});

test('a run near the end counts only the stones that are left', () => {
  expect(running(...factsOf(clubNight({ stonesPerTurn: 2 }).placed(stone(7)))).gain).toBe(
    '3 stones, not 2: saves a turn.',
  );
});

test('flight is drawn to where the crew then goes, and bait is offered in the colours that it holds', () => {
  const game = clubNight().having({ black: 2 }).placed(northOfExit(70)).sails(toExit).turns('K 5');
  expect(optionsOf(reactionChoice, game)).toMatchObject([
    { answer: 'fight', odds: expect.stringContaining('59% to stop it') },
    { answer: 'flee', detail: 'Back 30 cm to deep water: your move is lost.' },
    { answer: 'black', detail: 'No fight, and you stay here. Leaves 1 black.' },
  ]);
  const { route } = retreatPlan(...factsOf(game));
  expect(game.answers('flee').crew().at).toEqual(route.at(-1));
});

test('a dig says all that is at stake', () => {
  const game = clubNight().withCrewIn('island').turns('2 3r').answers(true).turns('6b');
  expect(optionsOf(digChoice, game)[0]).toMatchObject({
    detail: 'Win 1 to 3 more, or lose 1 red token and 1 black token, and your other search here.',
    odds: '62% for a higher card.',
  });
});

test('giving up says where a relief crew would start', () => {
  const game = clubNight();
  expect(givingUp(...factsOf(game))).toContain('Lose everything');
  game.placed(spots.beach).allStay();
  expect(givingUp(...factsOf(game))).toContain(chart.beaches[game.crew().place.beach].name);
});
