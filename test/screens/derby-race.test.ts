import { expect, test } from 'vitest';
import { derby } from '../../games/derby/rules';
import { migrateState } from '../../games/derby/rules/migrate';
import { shippedTeams } from '../../games/derby/rules/setup';
import { storyOfJam } from '../../games/derby/ui/model/jam-story';
import { nextPassInWords, nextPassOf, timesLapped } from '../../games/derby/ui/model/next-pass';
import { isPaceNews, paceAsWon, paceBeingCalled } from '../../games/derby/ui/model/pace-scene';
import { clubNight, Rink, rink } from '../rules/derby/rink';

const boutOf = ({ referee }, state) => ({ ...referee.staticData, state });
const seen = (game) => boutOf(game, game.view());
const nextPass = (game, seat = 0) => nextPassInWords(nextPassOf(seen(game), seat)).join(', ');
const laps = (game) => [...'VWXY'].map((name) => timesLapped(seen(game), game.skater(name)));

// The Away blockers stand at 0, −1, −2 and −3, and lane 6 is clear all the way round.
const jammerAt = (distance, options = {}) =>
  rink({ options })
    .orders('never')
    .at({ E: [distance, 6] });

test('the next pass is for the lead, and once that has gone the first is for nothing', () => {
  const game = jammerAt(-2);
  expect([nextPass(game), nextPass(game, 1)]).toEqual([
    'Next pass: the lead, 3 to go',
    'Next pass: the lead, 7 to go',
  ]);
  game.moves('E', '3 K');
  expect([nextPass(game), nextPass(game, 1)]).toEqual([
    'Next pass: 4 points, 36 to go',
    'Next pass: no points, then 4, with 43 to go',
  ]);
});

test('going as far as the next pass says scores what it says, and a step less does not', () => {
  const lapping = () => jammerAt(32).endsRound();
  expect(nextPass(lapping())).toBe('Next pass: 4 points, 5 to go');
  const short = lapping().moves('E', '4 K');
  expect([short.scores[0], laps(short), nextPass(short)]).toEqual([
    3,
    [0, 1, 1, 1],
    'Next pass: 1 point, 1 to go',
  ]);
  const through = lapping().moves('E', '5 K');
  expect([through.scores[0], laps(through), nextPass(through)]).toEqual([
    4,
    [1, 1, 1, 1],
    'Next pass: 4 points, 36 to go',
  ]);
});

test('a blocker in the box is a point of the next pass, and a jammer in it has none', () => {
  expect(nextPass(jammerAt(32).endsRound().inBox('V'))).toBe('Next pass: 4 points, 4 to go');
  expect(nextPassOf(seen(rink().inBox('E')), 0)).toBeNull();
});

test("a rookie's first pass is worth points, and nobody starts lapped", () => {
  const game = new Rink({
    sides: shippedTeams.slice(0, 2).map((team) => ({ team })),
    options: { preset: 'rookie' },
  });
  game.acceptsAll('start', 'lay-out');
  expect(nextPass(game)).toBe('Next pass: 4 points, 7 to go');
  expect(game.state.jam.skaters.map((skater) => timesLapped(seen(game), skater))).toEqual(Array(10).fill(0));
});

test('a dealt pack card lies face down until both are in, even for its own coach', () => {
  const game = clubNight({ cards: ['dealt', 'dealt'] }).accepts();
  const own = game.view(0);
  expect(own.jam.bids[0].card).not.toBeNull();
  expect(paceBeingCalled(boutOf(game, own), own.jam.bids).sides).toEqual([
    { card: null, title: 'Ready', note: 'Strategy 8' },
    { card: undefined, title: 'Choosing', note: 'Strategy 8' },
  ]);
});

test.each([
  ['7♣ 5♠', 0, '7 beats 5. Pack moves 7', 'Wall: 1 block', 'Gauntlet: 2 blocks'],
  [
    'K♠ 2♥',
    1,
    'K is over Strategy 8. Pack moves 3',
    'Gauntlet: screened: 1 block',
    'Screen: cancels 1 block',
  ],
  ['9♦ Q♥', 1, 'Q beats 9. Pack moves 8', 'Whip: whips the jammer on', 'Screen: no block to cancel'],
  [
    '6♥ 6♣',
    1,
    'A tie goes to the team that started inside. Pack moves 6',
    'Screen: cancels 1 block',
    'Wall: screened: no block',
  ],
])('pack cards %s are compared, and the formations named', (cards, winner, verdict, ...formations) => {
  const scene = paceAsWon(clubNight().turns(cards).lastEvent('pace'));
  expect(scene).toMatchObject({ winner, verdict });
  expect(scene.sides.map(({ title, note }) => `${title}: ${note}`)).toEqual(formations);
});

test('a tie for the pace says who was behind, and the cards stay up until a jammer plays', () => {
  const game = clubNight().umpire('set-score', { seat: 1, score: 2 }).turns('6♥ 6♣');
  expect(paceAsWon(game.lastEvent('pace'))).toMatchObject({
    winner: 0,
    verdict: expect.stringContaining('the team behind'),
  });
  expect(isPaceNews(seen(game))).toBe(true);
  expect(isPaceNews(seen(game.turns('3')))).toBe(false);
});

const story = (bout, lines?) =>
  storyOfJam(bout, lines).map(({ rounds, sides }) => [
    rounds,
    ...sides.map(({ points, notes }) => [points, ...notes.map(({ text }) => text)].join(', ')),
  ]);

/** E takes the lead in round 1. In round 2 she is stopped, and in round 3 she laps the pack and calls it off. */
function eventfulJam() {
  const game = jammerAt(-2).moves('E', '3 K').declines().endsRound();
  game
    .orders('jammers', 'never')
    .at({ E: [12, 3], W: [13, 2] })
    .moves('E', '3 A')
    .straightOn()
    .clash('7♠')
    .declines();
  game
    .orders('never')
    .at({ W: [-1, 2] })
    .endsRound();
  return game
    .at({ E: [32, 6] })
    .moves('E', '6 K')
    .answers(true);
}

test("a jam's story tells each round, and keeps what matters most when it is short of room", () => {
  const bout = seen(eventfulJam());
  expect(story(bout)).toEqual([
    ['1', '0, Lead', '0'],
    ['2', '0, Stopped by W', '0'],
    ['3', '4, Passes 4, Calls it off', '0'],
  ]);
  expect(story(bout, 2)).toEqual([
    ['1–2', '0, Lead', '0'],
    ['3', '4, Calls it off', '0'],
  ]);
});

test("the umpire's points are in the story, and a restarted jam's are not", () => {
  const game = jammerAt(-2, { jamRounds: 1 }).moves('E', '3 K').umpire('restart-jam').acceptsAll('lay-out');
  game.umpire('set-score', { seat: 1, score: 2 }).endsJam().umpire('set-score', { seat: 1, score: 5 });
  expect(story(seen(game))).toEqual([['1', '0', '2, Umpire']]);
});

test('a jam that was stored without highlights opens, and has no story', () => {
  const game = eventfulJam();
  const stored = structuredClone(game.state);
  delete stored.jam.highlights;
  expect(story(boutOf(game, migrateState(stored, derby.stateVersion - 1)))).toEqual([]);
});

test.each(['rookie', 'club-night'])('the story of a %s jam has every one of its points', (preset) => {
  const sides = shippedTeams.slice(0, 2).map((team) => ({ team, cards: 'dealt' }));
  const game = new Rink({ sides, options: { preset } });
  while (game.state.phase !== 'break') {
    const { draw, proposal } = game.asked;
    game.answers(draw ? game.dealer.deal(game.state, game.asked, draw) : proposal);
  }
  const rows = storyOfJam(seen(game));
  expect(rows.length).toBeGreaterThan(0);
  expect([0, 1].map((seat) => rows.reduce((sum, { sides }) => sum + sides[seat].points, 0))).toEqual(
    game.scores,
  );
});
