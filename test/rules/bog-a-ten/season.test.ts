import { describe, expect, test } from 'vitest';
import { bogATen } from '../../../games/bog-a-ten/rules';
import { withFormerStarts } from '../../../games/bog-a-ten/rules/lagoons/designed';
import { seasons } from '../../../games/bog-a-ten/rules/season';
import { rosterOf } from '../../../games/bog-a-ten/rules/season/roster';
import {
  columnOf,
  expectedCrews,
  seasonOf,
  veteransNow,
} from '../../../games/bog-a-ten/rules/season/standings';
import { standardChart } from '../../../games/bog-a-ten/rules/setup';
import { accepted } from '../../engine/sitting';
import { entrant, Table } from './table';

const terms = { points: [5, 3, 2, 1], length: null, veterans: false };
const crewsNamed = (names) => names.split(' ').map((name, seat) => entrant(seat, { name }));

/** A campaign's books, kept by hand. */
class CampaignRecord {
  played = [];

  constructor(names, own = {}) {
    this.plan = accepted(seasons.begin({ crews: crewsNamed(names), terms: { ...terms, ...own } }));
  }

  /** `play` takes the game as far as it matters, and time is then called. */
  plays(names, play, choices = {}) {
    const staged = accepted(seasons.stage(this, { crews: crewsNamed(names), ...choices }, false));
    const game = new Table(staged.choices);
    play?.(game);
    if (game.asked) game.umpire('call-time');
    while (game.asked) game.passesQuietly();
    const tally = seasons.readTally(seasons.tally(bogATen.setUp(staged.choices), game.state, game.events));
    this.plan = accepted(seasons.readPlan(staged.plan, 1));
    this.played.push({ ...staged.booking, name: staged.name, tally });
    return this;
  }

  /** The crews finish in the order given. */
  finish(names) {
    return this.plays(names, (game) =>
      game.state.crews.forEach((_, seat) => game.having({ red: 20 - seat }, seat)),
    );
  }

  amends(amendment) {
    this.plan = accepted(seasons.amend(this, amendment));
    return this;
  }

  get standings() {
    return seasonOf(this).standings.map(({ place, name, points }) => `${place} ${name} ${points}`);
  }

  get lastVoyage() {
    return this.played.at(-1).tally.crews[0];
  }
}

const escapes = (game) =>
  game
    .having({ idol: true })
    .placed(game.referee.staticData.chart.exit)
    .sails({ goal: { to: 'exit' }, via: [] });

test('each game scores by place, for those who came, and a new name joins the campaign', () => {
  const books = new CampaignRecord('Ada Bertie Cleo')
    .finish('Ada Bertie Cleo')
    .finish('cleo Dev Bertie Eve Fay');
  expect(books.standings).toEqual(['1 cleo 7', '2 Ada 5', '3 Bertie 5', '4 Dev 3', '5 Eve 1', '6 Fay 0']);
  expect(
    seasonOf(books)
      .standings.map(({ scores }) => scores)
      .slice(1, 4),
  ).toEqual([
    [5, null],
    [3, 2],
    [null, 3],
  ]);
  expect(seasons.headline(books)).toBe('cleo leads with 7 points, after 2 games');
});

test('crews that share a place each get its points, and can share the title', () => {
  const books = new CampaignRecord('Ada Bertie Cleo', { length: 1 }).plays('Ada Bertie Cleo', (game) =>
    game.having({ men: 3 }, 2),
  );
  expect(books.standings).toEqual(['1 Ada 5', '1 Bertie 5', '3 Cleo 2']);
  expect(seasons.headline(books)).toBe('Ada and Bertie share the title of season 1, with 5 points');
});

test('new points apply to the whole of this season, and not to the one before', () => {
  const books = new CampaignRecord('Ada Bertie', { length: 1 }).finish('Ada Bertie');
  expect(seasons.stage(books, { crews: crewsNamed('Ada') }, false).refused).toContain('has all its 1 game');
  books
    .amends({ do: 'next-season' })
    .finish('Bertie Ada')
    .amends({ do: 'revise', terms: { ...terms, points: [10, 9] } });
  expect(books.standings).toEqual(['1 Bertie 10', '2 Ada 9']);
  expect(seasonOf(books, 1).champions).toMatchObject([{ name: 'Ada', points: 5 }]);
});

test('someone who joins in mid-game is a guest until a crew has, or has had, that name', () => {
  const books = new CampaignRecord('Ada').plays('Ada', (game) =>
    game.umpire('join', { crew: entrant(1, { name: 'Zed' }) }).having({ red: 1 }, 1),
  );
  expect(seasonOf(books).standings).toMatchObject([{ name: 'Zed', id: null, points: 5 }, { name: 'Ada' }]);
  books.finish('Zed Ada');
  books.amends({
    do: 'revise',
    terms,
    roster: rosterOf(books.plan).with(1, { id: 1, crew: entrant(1, { name: 'Zoe' }) }),
  });
  expect(books.standings).toEqual(['1 Zoe 10', '2 Ada 6']);
});

test.each([
  [{ do: 'next-season' }, 'no champion yet'],
  [{ do: 'drop-season' }, 'Only a later season'],
  [{ do: 'revise', terms: { ...terms, length: 1 } }, 'already has 2 games'],
  [{ do: 'revise', terms: { ...terms, points: [1, 2] } }, 'lower place cannot score more'],
  [{ do: 'revise', terms, roster: [] }, 'Ada has sailed'],
  [
    { do: 'revise', terms, roster: crewsNamed('Ada ADA').map((crew, i) => ({ id: i ? null : 0, crew })) },
    'already a crew called Ada',
  ],
])('%j is refused: %s', (amendment, reason) => {
  expect(seasons.amend(new CampaignRecord('Ada').finish('Ada').finish('Ada'), amendment).refused).toContain(
    reason,
  );
});

test('the hall of fame counts kills, and retainers by what killed them, but no hero and nobody that the umpire removed', () => {
  const books = new CampaignRecord('Ada').plays('Ada', (game) => {
    game.allStay().turns('K 5').turns('A A A A');
    game.allStay().turns('K 5').turns('2 2 2 2').turns('K');
    game.having({ men: 2 });
    for (const cards of ['2 2 K', '2 K']) game.allStay().turns('K 5').turns(cards);
  });
  expect(books.lastVoyage).toMatchObject({ kills: [['Tylosaur', 1]], lost: [['Tylosaur', 2]], home: null });
});

test('retainers who go down with a launch have drowned', () => {
  const sinks = (game) => game.having({ integrity: 2 }).allStay().turns('K 5').turns('2 2 2 2').turns('5');
  expect(
    new CampaignRecord('Ada').plays('Ada', sinks, { options: { swimming: false } }).lastVoyage.lost,
  ).toEqual([['Drowning', 3]]);
});

test('B47: retainers who come home with an idol add 1 to their fire, until they die', () => {
  const books = new CampaignRecord('Ada', { veterans: true }).plays('Ada', (game) =>
    escapes(game.having({ men: 3 })),
  );
  expect([...veteransNow(books)]).toEqual([[0, 2]]);
  books.plays('Ada', (game) => {
    game.allStay().turns('K 5').turns('2 2 2 2');
    expect(game.events.filter(({ type }) => type === 'shot').map(({ weapon }) => weapon)).toEqual([
      6, 5, 5, 4,
    ]);
    expect(game.events.at(-1)).toMatchObject({ type: 'fired', firepower: 28 });
    expect(game.turns('K').state.crews[0]).toMatchObject({ men: 3, veterans: 2 });
    expect(game.allStay().turns('K 5 2 2 2 K').state.crews[0]).toMatchObject({ men: 2, veterans: 1 });
    expect(game.having({ men: 4 }).state.crews[0].veterans).toBe(1);
  });
  expect([...veteransNow(books)]).toEqual([[0, 1]]);
  books.plays('Ada', (game) => expect(game.having({ men: 0 }).state.crews[0]).not.toHaveProperty('veterans'));
  expect([...veteransNow(books)]).toEqual([[0, 0]]);
});

test('B47: without the rule there are no veterans, whatever a set-up claims', () => {
  const books = new CampaignRecord('Ada').plays('Ada', escapes);
  expect(books.lastVoyage.home).toBe(3);
  expect(seasons.stage(books, { crews: crewsNamed('Ada') }, false).choices.crews[0]).not.toHaveProperty(
    'veterans',
  );
  expect(seasons.stage(books, { crews: [entrant(0, { veterans: 3 })] }, false).refused).toContain('veterans');
});

test('an earlier season that loses a game is decided by the rest, and can take another', () => {
  const books = new CampaignRecord('Ada Bertie', { length: 2 }).finish('Ada Bertie').finish('Bertie Ada');
  books.amends({ do: 'next-season' });
  const game = { state: { crews: crewsNamed('Ada Bertie') } };
  expect(seasons.adopt(books, game, [0, 1], 1).refused).toBe('Season 1 has all its 2 games.');
  books.played.shift();
  expect(seasonOf(books, 1).champions).toMatchObject([{ name: 'Bertie' }]);
  expect(seasons.adopt(books, game, [0, 1], 1).booking.season).toBe(1);
});

test('a season with no set length is ended by the club, and the next has none either', () => {
  const books = new CampaignRecord('Ada Bertie').finish('Ada Bertie');
  books.amends({ do: 'revise', terms: { ...terms, ended: true } });
  expect(seasons.stage(books, { crews: crewsNamed('Ada') }, false).refused).toContain('has ended');
  expect(books.amends({ do: 'next-season' }).plan.seasons[1]).toEqual(terms);
});

test('a game that is played in place of a deleted one takes its number', () => {
  const books = new CampaignRecord('Ada').finish('Ada').finish('Ada');
  books.played.shift();
  expect(
    books
      .finish('Ada')
      .finish('Ada')
      .played.map(({ name }) => name.at(-1)),
  ).toEqual(['2', '1', '3']);
});

test('a game keeps its column while an earlier one is under way again', () => {
  const books = new CampaignRecord('Ada Bertie')
    .finish('Ada Bertie')
    .finish('Ada Bertie')
    .finish('Bertie Ada');
  books.played[1].tally = null;
  const season = seasonOf(books);
  expect(season.games.map((game) => `${columnOf(season, game)} ${game.name}`)).toEqual([
    'G1 Season 1, game 1',
    'G3 Season 1, game 3',
  ]);
});

test.each([
  [[1, 2], 'That cannot be: a lower place cannot score more than a higher one.'],
  [[5, 2.5], 'That cannot be: points are a whole number from 0 to 99.'],
  [[100], 'That cannot be: points are a whole number from 0 to 99.'],
])('points of %j are refused in plain words', (points, words) => {
  const wrong = { ...terms, points };
  expect(seasons.begin({ crews: [], terms: wrong }).refused).toBe(words);
  expect(seasons.amend(new CampaignRecord('Ada'), { do: 'revise', terms: wrong }).refused).toBe(words);
});

describe('two crews that are one player', () => {
  const split = (own = {}) =>
    new CampaignRecord('Ada Bertie', own).finish('Ada Bertie').finish('Adah Bertie');
  const merging = (books, id, mergedInto) => ({
    do: 'revise',
    terms: books.plan.seasons.at(-1),
    roster: rosterOf(books.plan).map((row) => (row.id === id ? { ...row, mergedInto } : row)),
  });
  const merged = (books, id, into) => books.amends(merging(books, id, into));

  test('are merged, and separated again', () => {
    const books = merged(split(), 2, 0);
    expect(books.standings).toEqual(['1 Ada 10', '2 Bertie 6']);
    expect(seasons.rosters(books.plan)[0].map(({ name }) => name)).toEqual(['Ada', 'Bertie']);
    expect(merged(books, 2, undefined).standings).toEqual(['1 Bertie 6', '2 Ada 5', '2 Adah 5']);
  });

  test('stay merged when the wrong name is typed again, and it renames nobody', () => {
    const books = merged(split(), 2, 0).finish('adah Bertie');
    expect(books.standings).toEqual(['1 Ada 15', '2 Bertie 9']);
    expect(books.lastVoyage.name).toBe('Ada');
    expect(seasons.stage(books, { crews: crewsNamed('Ada Adah') }, false).refused).toBe(
      'Ada can have only one seat in a game.',
    );
  });

  test('can be a regular and a guest who mistyped her name on joining', () => {
    const books = new CampaignRecord('Ada Bertie')
      .finish('Ada Bertie')
      .plays('Bertie', (game) =>
        game.umpire('join', { crew: entrant(1, { name: 'Adah' }) }).having({ red: 1 }, 1),
      );
    const guest = { id: null, crew: entrant(1, { name: 'Adah' }), mergedInto: 0 };
    books.amends({ do: 'revise', terms, roster: [...rosterOf(books.plan), guest] });
    expect(books.standings).toEqual(['1 Ada 10', '2 Bertie 6']);
  });

  test('have the veterans of both', () => {
    const books = new CampaignRecord('Ada', { veterans: true }).plays('Adah', escapes);
    expect([...veteransNow(merged(books, 1, 0))]).toEqual([[0, 3]]);
  });

  test('count for the end of a chain of merges, or for the first crew of a ring', () => {
    const books = merged(merged(split().finish('Ava Bertie'), 3, 2), 2, 0);
    expect(books.standings).toEqual(['1 Ada 15', '2 Bertie 9']);
    books.plan.crews[0].mergedInto = 3;
    expect(books.standings).toEqual(['1 Ada 15', '2 Bertie 9']);
    expect(books.finish('Ava Bertie').standings).toEqual(['1 Ada 20', '2 Bertie 12']);
  });

  test('cannot have sailed against each other, or be merged into nothing', () => {
    const books = split();
    expect(seasons.amend(books, merging(books, 1, 2)).refused).toBe(
      'Adah and Bertie both sailed in "Season 1, game 2", so they cannot be one crew.',
    );
    for (const into of [2, 7])
      expect(seasons.amend(books, merging(books, 2, into)).refused).toBe('Adah has no crew to merge into.');
  });
});

test('the next game expects a regular who came late to the last, and not one who last came late before that', () => {
  const books = new CampaignRecord('Ada Bertie Cleo Dev').plays('Ada', (game) =>
    game.umpire('join', { crew: entrant(1, { name: 'Cleo' }) }),
  );
  books.finish('Ada Bertie');
  const expected = (seated) => expectedCrews(books, seated).map(({ name }) => name);
  expect(expected(['Ada', 'Bertie'])).toEqual(['Ada', 'Bertie', 'Dev']);
  expect(expected(['Ada', 'Bertie', 'cleo'])).toEqual(['Ada', 'Bertie', 'Cleo', 'Dev']);
});

describe('B3: a season rotates the start marks', () => {
  const marksOf = ({ played }, name) =>
    played.flatMap(({ tally }) => tally.crews.filter((crew) => crew.name === name).map(({ mark }) => mark));
  const next = (record, names) => accepted(seasons.stage(record, { crews: crewsNamed(names) })).choices;

  test('so that each crew has each once before it has any twice, in whatever order they sit', () => {
    const record = new CampaignRecord('Ada Bertie Cleo Dora');
    for (const names of ['Ada Bertie Cleo Dora', 'Dora Cleo Bertie Ada']) record.plays(names).plays(names);
    for (const name of ['Ada', 'Bertie', 'Cleo', 'Dora'])
      expect(marksOf(record, name).sort()).toEqual([0, 1, 2, 3]);
  });

  test('and a crew that misses nights catches up on those that it has not had', () => {
    const record = new CampaignRecord('Ada Bertie Cleo Dora');
    for (let round = 0; round < 2; round++)
      for (const names of ['Ada Bertie Cleo', 'Ada Bertie Dora', 'Ada Cleo Dora', 'Bertie Cleo Dora'])
        record.plays(names);
    for (const name of ['Ada', 'Bertie', 'Cleo', 'Dora']) {
      const times = [0, 1, 2].map((mark) => marksOf(record, name).filter((each) => each === mark).length);
      expect(Math.max(...times), name).toBeLessThanOrEqual(3);
      expect(Math.min(...times), name).toBeGreaterThanOrEqual(1);
    }
  });

  test('counting a game that is still going', () => {
    const record = new CampaignRecord('Ada Bertie').plays('Ada Bertie');
    const game = new Table(next(record, 'Ada Bertie'));
    expect(game.state.crews.map(({ mark, at }) => [mark, at])).toEqual(
      [1, 0].map((mark) => [mark, standardChart.starts[mark]]),
    );
    record.played[0].tally = null;
    expect(next(record, 'Ada Bertie').marks).toEqual([1, 0]);
  });

  test('and no two crews can be given one mark', () => {
    for (const marks of [[1, 1], [0]])
      expect(bogATen.setUp({ crews: crewsNamed('Ada Bertie'), marks }).refused).toContain(
        'a start mark of its own',
      );
  });
});

test('a shipped lagoon with the start marks of an earlier release is not put on the shelf', () => {
  const { plan } = new CampaignRecord('Ada');
  const playedOn = (chart) =>
    seasons.assets(plan, [bogATen.setUp({ crews: crewsNamed('Ada'), lagoon: { chart } })]);
  expect(playedOn(withFormerStarts('lost-lagoon'))).toEqual([]);
  expect(playedOn({ ...standardChart, starts: standardChart.starts.toReversed() })).toHaveLength(1);
});
