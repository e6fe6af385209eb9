import { expect, test } from 'vitest';
import { Loop } from '../../../engine/loop';
import { derbyBots } from '../../../games/derby/bots';
import { derby } from '../../../games/derby/rules';
import { leagues } from '../../../games/derby/rules/league';
import { careersOf } from '../../../games/derby/rules/league/careers';
import { roundsOf } from '../../../games/derby/rules/league/rounds';
import { seasonOf } from '../../../games/derby/rules/league/table';
import { shippedTeams } from '../../../games/derby/rules/setup';
import { costOfTeam } from '../../../games/derby/rules/teams/team';
import { playOut } from '../../../host/workers/play-out';
import { accepted } from '../../engine/sitting';
import { lineUp, meeting, Rink, teamOf } from './rink';

const terms = { league: 'minor', legs: 1, options: { halfLength: { jams: 2 } } };

/** A league's books, with results made up. Teams go by their places in the list of entries. */
class CampaignRecord {
  played = [];

  constructor(teams = shippedTeams, own = {}) {
    const entries = teams.map((team, i) => (i === 0 ? { team } : { team, player: 'club', cards: 'dealt' }));
    this.plan = accepted(leagues.begin({ terms: { ...terms, ...own }, entries }));
  }

  stage(a, b) {
    const { slot, clubs } = seasonOf(this).fixtures.find(
      ({ bout, clubs }) => !bout && clubs.every(({ id }) => [a, b].includes(id)),
    );
    return leagues.stage(this, { slot, home: clubs[0].id }, false);
  }

  /** "0 1 12-8" is team 0 beating team 1. */
  results(...all) {
    for (const [a, b, ...scores] of all.map((each) => each.split(/[ -]/).map(Number))) {
      const { booking, name } = accepted(this.stage(a, b));
      const sides = booking.members.map((id) => ({ score: scores[Number(id === b)], skaters: [] }));
      const winner = sides[0].score === sides[1].score ? null : Number(sides[1].score > sides[0].score);
      this.played.push({ ...booking, name, tally: { winner, forfeit: false, sides } });
    }
    return this;
  }

  /** Two teams' next bout, skated by hand with real decks. */
  skates(play) {
    const { booking, choices } = accepted(this.stage(0, 1));
    const real = {
      ...choices,
      sides: choices.sides.map((side) => ({ ...side, player: 'person', cards: 'real' })),
    };
    const game = new Rink(real);
    play(game);
    this.played.push({
      ...booking,
      tally: leagues.readTally(leagues.tally(derby.setUp(real), game.state, game.events)),
    });
    return game;
  }

  get order() {
    return seasonOf(this).table.map(({ club }) => club.id);
  }
}

test.each([2, 3, 4, 5, 8, 11, 12])(
  '%i teams each meet every other once in a leg, with home, away and byes shared out',
  (count) => {
    const teams = [...Array(count).keys()];
    const rounds = roundsOf(teams, 1);
    for (const { pairs, bye } of rounds)
      expect([...pairs.flat(), ...(bye === null ? [] : [bye])].sort((a, b) => a - b)).toEqual(teams);
    const pairs = rounds.flatMap((round) => round.pairs);
    expect(new Set(pairs.map((pair) => String(pair.toSorted()))).size).toBe((count * (count - 1)) / 2);
    expect(pairs).toHaveLength((count * (count - 1)) / 2);
    for (const team of teams)
      expect(Math.abs(2 * pairs.filter(([home]) => home === team).length - (count - 1))).toBeLessThanOrEqual(
        1,
      );
    expect(roundsOf(teams, 2).flatMap((round) => round.pairs)).toEqual([
      ...pairs,
      ...pairs.map((pair) => pair.toReversed()),
    ]);
  },
);

test('the table goes by 2 for a win and 1 for a draw, and then by points difference', () => {
  const books = new CampaignRecord().results('0 1 5-5', '2 3 1-0', '3 0 30-0');
  expect(seasonOf(books).table).toMatchObject([
    { club: { id: 3 }, played: 2, won: 1, lost: 1, scored: 30, against: 1, difference: 29, points: 2 },
    { club: { id: 2 }, points: 2 },
    { club: { id: 1 }, drawn: 1, points: 1 },
    { club: { id: 0 }, points: 1, difference: -30 },
  ]);
});

test('teams that are level on both go by their own bout, though the other has scored more', () => {
  expect(new CampaignRecord().results('1 0 10-8', '0 2 52-48', '3 1 4-4', '3 0 1-1').order).toEqual([
    1, 0, 3, 2,
  ]);
});

test('the top two play a final, and a result that is put right can call for another', () => {
  const books = new CampaignRecord(shippedTeams.slice(0, 3)).results('0 1 9-0', '0 2 9-0');
  expect(seasonOf(books).final).toBeNull();
  expect(books.results('1 2 3-2').stage(0, 1).choices.options.stakes).toBe('final');
  expect(leagues.headline(books.results('1 0 2-1'))).toBe('The Warriors are champions of season 1');

  const { tally } = books.played[2];
  Object.assign(tally, { winner: 1 - tally.winner, sides: tally.sides.toReversed() });
  expect(seasonOf(books)).toMatchObject({
    champion: null,
    final: { clubs: [{ id: 0 }, { id: 2 }], bout: null },
    others: [{ slot: 'final' }],
  });
});

test('the next season is one league up, where the bots have spent the budget and a person has yet to', () => {
  const books = new CampaignRecord(shippedTeams.slice(0, 2));
  expect(leagues.amend(books, { do: 'next-season' }).refused).toContain('no champion');
  const [, { league, clubs }] = leagues.amend(books.results('0 1 1-0', '0 1 1-0'), {
    do: 'next-season',
  }).seasons;
  expect([league, clubs[0].team]).toEqual(['major', shippedTeams[0]]);
  expect(costOfTeam(clubs[1].team)).toBeGreaterThan(70);
  expect(costOfTeam(clubs[1].team)).toBeLessThanOrEqual(75);
});

test('a league refuses too few teams, twins, a team over budget, and a change of teams once it has begun', () => {
  const refusalOf = (teams) => leagues.begin({ terms, entries: teams.map((team) => ({ team })) }).refused;
  expect(refusalOf([shippedTeams[0]])).toContain('2 to 12 teams');
  expect(refusalOf([shippedTeams[0], shippedTeams[0]])).toContain('already a team called');
  expect(refusalOf([shippedTeams[0], teamOf(1)])).toContain('Away: It costs 74');
  const books = new CampaignRecord().results('0 1 1-0');
  const roster = books.plan.seasons[0].clubs.map(({ id, ...entry }) => ({ id, entry }));
  expect(leagues.amend(books, { do: 'revise', terms, roster: roster.slice(1) }).refused).toContain(
    'has begun',
  );
  expect(leagues.amend(books, { do: 'revise', terms, roster })).toEqual(books.plan);
});

test('a team cannot begin a bout while another of its own is unfinished', () => {
  const books = new CampaignRecord().results('0 1 1-0');
  books.played[0].tally = null;
  expect(books.stage(0, 2).refused).toMatch(/^Finish "Round \d: .*Eagles/);
  expect(books.stage(2, 3)).toHaveProperty('choices');
});

const oneOff = (stakes) => ({ setup: { options: { stakes } } });

test('a one-off bout stands for the fixture of its teams, whichever was at home, or else is a friendly', () => {
  const books = new CampaignRecord();
  const { booking } = leagues.adopt(books, oneOff('league'), [3, 0]);
  books.played.push({ ...booking, tally: { winner: 0, sides: [{ score: 7 }, { score: 2 }] } });
  expect(seasonOf(books).table[0]).toMatchObject({ club: { id: 3 }, scored: 7 });
  expect(leagues.adopt(books, oneOff('league'), [0, 3]).booking.slot).toBe('');
  expect(leagues.adopt(books, oneOff('league'), [0, null]).refused).toContain("two of the league's teams");
});

test('an earlier season that has lost its final can have another, played or added', () => {
  const books = new CampaignRecord(shippedTeams.slice(0, 2)).results('0 1 1-0', '0 1 1-0');
  books.plan = leagues.amend(books, { do: 'next-season' });
  books.played.pop();
  const final = { season: 1, slot: 'final', members: [0, 1] };
  expect(leagues.stage(books, { season: 1, slot: 'final', home: 0 }, false)).toMatchObject({
    booking: final,
    choices: { league: 'minor' },
  });
  expect(leagues.adopt(books, oneOff('final'), [0, 1], 1).booking).toEqual(final);
  expect(leagues.adopt(books, oneOff('league'), [0, 1], 1).booking.slot).toBe('');
  expect(leagues.stage(books, { season: 3, slot: '1', home: 0 }, false).refused).toContain('no such season');
});

test('a final has jams that are long enough to score in', () => {
  const books = new CampaignRecord(shippedTeams.slice(0, 2), { options: { jamRounds: 1 } }).results(
    '0 1 0-0',
  );
  expect(books.stage(0, 1).choices.options).toMatchObject({ stakes: 'final', jamRounds: 2 });
});

test("a bout's name has both teams, and no half of an emoji", () => {
  const teams = ['🦅', '🐍'].map((emoji, i) => ({ ...shippedTeams[i], short: emoji.repeat(25) }));
  const { name } = new CampaignRecord(teams).stage(0, 1);
  expect(name).toMatch(/^Round 1: 🦅+… v 🐍+…$/u);
  expect(name.length).toBeLessThanOrEqual(60);
});

const pair = () => new CampaignRecord([teamOf(0), teamOf(1)], { league: 'major', legs: 2 });
const hurtBy = (card) => (game) => meeting({}, game.startsJam()).clash('5♠ 6♥').turns(card);

test('D25: an injury by a king costs her the next bout, and only that one', () => {
  const books = pair();
  expect(books.skates((game) => hurtBy('K♦')(game).endsJam()).lastEvent('injured')).toMatchObject({
    member: 1,
    grave: true,
  });
  expect(careersOf(books, null).find(({ name }) => name === 'B')).toMatchObject({
    bouts: 1,
    jams: 1,
    injuries: 1,
  });

  const { sides } = books.stage(0, 1).choices;
  expect(sides.map(({ team, absent }) => [team.name, absent])).toEqual([
    ['Away', []],
    ['Home', [1]],
  ]);
  books.skates((game) => {
    expect(game.questions[1].proposal.skaters).not.toContain(1);
    expect(game.referee.apply(game.state, game.questions[1], lineUp('ABCDE')).refused).toContain(
      'Only skaters who',
    );
  });
  expect(books.stage(0, 1).choices.sides.flatMap(({ absent }) => absent)).toEqual([]);
});

test.each([
  ['by a queen', (game) => hurtBy('Q♦')(game).endsJam()],
  [
    'in a jam that was restarted',
    (game) => hurtBy('K♦')(game).umpire('restart-jam').acceptsAll('lay-out').endsJam(),
  ],
])('D25: an injury %s does not', (_, play) => {
  const books = pair();
  expect(books.skates(play).namesIn('injured')).toBe('B');
  expect(books.stage(0, 1).choices.sides.flatMap(({ absent }) => absent)).toEqual([]);
});

test('D7: a final goes on until someone wins', () => {
  const game = new Rink(pair().results('0 1 1-0', '0 1 1-0').stage(0, 1).choices);
  game.umpire('seat', { seat: 1, player: 'person', cards: 'real' });
  for (let jam = 0; jam < 9; jam++) game.startsJam().endsJam();
  expect(game.outcome).toBeNull();
  expect(game.startsJam().umpire('set-score', { seat: 1, score: 1 }).endsJam().outcome.winners).toEqual([1]);
});

test("a season's preset is that of its bouts, and can change only before the first", () => {
  const books = new CampaignRecord(shippedTeams.slice(0, 2), { options: { preset: 'club-night' } });
  function playing(preset) {
    const { clubs, ...now } = books.plan.seasons.at(-1);
    const roster = clubs.map(({ id, ...entry }) => ({ id, entry }));
    return leagues.amend(books, { do: 'revise', terms: { ...now, options: { preset } }, roster });
  }
  expect(books.stage(0, 1).choices.options).toMatchObject({ preset: 'club-night', jamRounds: 3 });
  books.results('0 1 9-4', '0 1 9-4');
  expect(playing('full').refused).toContain('way to play');
  books.plan = accepted(leagues.amend(books, { do: 'next-season' }));
  expect(books.stage(0, 1).choices.options.preset).toBe('club-night');
  books.plan = accepted(playing('full'));
  expect(books.stage(0, 1).choices.options).toMatchObject({ preset: 'full', jamRounds: 8 });
});

test('a plan that was stored with no preset goes on as Full rules, with the terms that it had', () => {
  const { plan } = new CampaignRecord();
  const options = { halfLength: { jams: 2 }, jamRounds: 8 };
  const read = leagues.readPlan({ ...plan, seasons: [{ ...plan.seasons[0], options }] }, 2);
  expect(read.seasons[0].options).toEqual({ ...options, preset: 'full' });
  expect(leagues.merging.terms(read).find(({ key }) => key === 'season/1/jams').value).toBe(8);
  expect(leagues.merging.join({ here: read, file: read, winner: () => read }, [])).toEqual(read);
});

test.each(['rookie', 'club-night', 'full'])('bots finish a %s final of the shortest jams', (preset) => {
  const options = { preset, halfLength: { jams: 2 }, jamRounds: 1 };
  const { choices } = new CampaignRecord(shippedTeams.slice(0, 2), { options })
    .results('0 1 0-0')
    .stage(0, 1);
  const setup = derby.setUp({
    ...choices,
    sides: choices.sides.map((side) => ({ ...side, player: 'novice', cards: 'dealt' })),
  });
  const loop = new Loop(derby.referee(setup), { dealer: 'final', bots: 'final' }, derbyBots.levels);
  const { winner, sides } = leagues.tally(setup, playOut(loop, { game: derby, bots: derbyBots }).state, []);
  expect(sides[winner].score).toBeGreaterThan(sides[1 - winner].score);
});

test("a shipped team is the club's own only once it has been changed", () => {
  const withStrength = (team, by) => ({
    ...team,
    skaters: team.skaters.with(2, { ...team.skaters[2], strength: team.skaters[2].strength + by }),
  });
  const teams = [withStrength(shippedTeams[0], -1), withStrength(shippedTeams[1], 1), shippedTeams[2]];
  const { plan } = new CampaignRecord(teams, { league: 'major' });
  expect(leagues.assets(plan).map(({ content }) => content)).toEqual(teams.slice(0, 2));
});
