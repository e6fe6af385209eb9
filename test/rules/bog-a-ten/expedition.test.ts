import { describe, expect, test } from 'vitest';
import { chartOf, passagesOn } from '../../../games/bog-a-ten/rules/expedition/chart';
import { booksOf } from '../../../games/bog-a-ten/rules/expedition/fold';
import { destinations } from '../../../games/bog-a-ten/rules/expedition/lagoons';
import { freshName } from '../../../games/bog-a-ten/rules/expedition/names';
import { wares } from '../../../games/bog-a-ten/rules/expedition/wares';
import { traits } from '../../../games/bog-a-ten/rules/night/gear';
import { isForLastNight, twistSchema } from '../../../games/bog-a-ten/rules/night/twists';
import { usualPreset } from '../../../games/bog-a-ten/rules/options';
import { bogATen } from '../../../games/bog-a-ten/rules';
import { seasons } from '../../../games/bog-a-ten/rules/season';
import { rosterOf } from '../../../games/bog-a-ten/rules/season/roster';
import { standardChart } from '../../../games/bog-a-ten/rules/setup';
import { seeded } from '../../../engine/random';
import { accepted } from '../../engine/sitting';
import { clubTable, entrant, Table, toExit } from './table';
import { crewsNamed, expedition, Voyage } from './voyage';

const sinks = (game) => game.placed('deep').having({ integrity: 0 });
const escapes = (game) => game.having({ idol: true }).placed(standardChart.exit).sails(toExit);
/** A Tylosaur outlives the first crew's volley, and takes its last man. */
const bitten = (game) => game.withCrewIn('deep').turns('K 2 2 2 2 2 K');

const revised = (club, change) =>
  club.amends({ do: 'revise', terms: club.plan.seasons.at(-1), roster: change(rosterOf(club.plan)) });

describe('a crew', () => {
  test('B61: the dead have graves, recruits join at the back, and survivors are marked', () => {
    const club = expedition('Ada Bo');
    const founders = club.men('Ada');
    club.sails('Ada Bo', (game) => game.having({ men: 2 }));
    const { men, graves } = club.crew('Ada');
    expect(graves).toMatchObject(founders.slice(2).map((name) => ({ man: { name, nights: 1 }, night: 1 })));
    expect(men).toMatchObject([
      ...founders.slice(0, 2).map((name) => ({ name })),
      { nights: 0 },
      { nights: 0 },
    ]);
    const scars = (name) => club.crew(name).men.flatMap((man) => man.traits.map((id) => traits[id].isScar));
    expect([scars('Ada').sort(), scars('Bo')]).toEqual([[false, true], [false]]);
    expect(club.begins('Ada').tables[1].crews[0].outfit.men).toEqual(
      men.map((man) => ({ name: man.name, traits: man.traits })),
    );
  });

  test('B61: a lost launch takes its fittings with it, and a swim makes a swimmer', () => {
    const club = expedition('Ada Bo').toggles('Ada', 'decoy-duck').toggles('Bo', 'decoy-duck');
    const { launch } = club.crew('Ada');
    club.sails('Ada Bo', sinks);
    expect(club.crew('Ada')).toMatchObject({ gear: [], lostLaunches: [{ name: launch }] });
    expect(club.crew('Ada').launch).not.toBe(launch);
    expect(club.crew('Ada').men.flatMap((man) => man.traits)).toEqual(['swimmer']);
    expect(club.crew('Bo').gear).toEqual(['decoy-duck']);
  });

  test('B61: nobody has more than two traits, and no crew has one twice', () => {
    const club = expedition('Ada', { length: null });
    for (let night = 0; night < 8; night++) club.sails('Ada', (game) => game.having({ men: 3 }));
    const all = club.crew('Ada').men.map((man) => man.traits);
    expect(all.map((own) => own.length)).toEqual([2, 2, 2, 0]);
    expect(new Set(all.flat()).size).toBe(6);
  });

  test('names come round numbered when they run out', () => {
    const taken = new Set();
    expect([1, 2, 3].map(() => freshName(['Yeo'], taken, seeded(1)))).toEqual(['Yeo', 'Yeo 2', 'Yeo 3']);
  });

  test('B62: it is paid for what it brings home, up to a limit', () => {
    const club = expedition('Ada Bo Cy').sails('Ada Bo', (game) =>
      game.having({ idol: true, red: 2, black: 1 }).having({ red: 20 }, 1),
    );
    expect(['Ada', 'Bo', 'Cy'].map((name) => club.crew(name).purse)).toEqual([11, 10, 8]);
    expect(club.sails('Bo').sails('Bo').crew('Ada').purse).toBe(15);
  });

  test('a next season goes on with the same crews', () => {
    const club = expedition('Ada', { length: 1 }).toggles('Ada', 'decoy-duck').sails('Ada');
    const before = club.crew('Ada');
    expect(seasons.interludes(club)).toEqual([]);
    expect(club.amends({ do: 'next-season' }).crew('Ada')).toEqual(before);
    club.votes('Ada', 0).amends({ do: 'drop-season' });
    expect(club.plan.expedition.choices.map(({ season }) => season)).toEqual([1, 1]);
  });
});

describe('port', () => {
  test('B63: each choice can be made, and taken back to leave the plan as it was', () => {
    const club = expedition('Ada Bo').sails('Ada Bo');
    const { groups, ready } = club.port('Ada');
    expect(groups.map(({ options }) => options.length)).toEqual([2, 2, 2, 3]);
    const before = club.plan;
    for (const { id } of [...groups.flatMap(({ options }) => options), ready]) {
      expect(club.toggles('Ada', id).option('Ada', id).chosen).toBe(true);
      expect(club.option('Bo', id).chosen).toBe(false);
      expect(club.toggles('Ada', id).plan).toEqual(before);
    }
  });

  test('B63: nothing is sold on credit, twice, or out of stock', () => {
    const club = expedition('Ada').toggles('Ada', 'decoy-duck');
    expect(club.port('Ada').status).toMatch(/^1 guinea/);
    const { barred, amendment } = club.option('Ada', 'diggings');
    expect(barred).toBe(`You are ${wares.diggings.price - 1} guineas short.`);
    expect(seasons.amend(club, amendment).refused).toBe(barred);
    expect(seasons.amend(club, { ...amendment, option: 'decoy-duck' }).code).toBe('noChange');
    expect(seasons.amend(club, { ...amendment, option: 'boiler' }).code).toBe('noSuch');
    expect(seasons.amend(club, { ...amendment, member: 9 }).code).toBe('noSuch');
  });

  test('B63: a launch has room for three fittings, each once', () => {
    const club = expedition('Ada').toggles('Ada', 'decoy-duck');
    const rich = (game) => game.having({ idol: true, red: 9 });
    club.sails('Ada', rich).toggles('Ada', 'boiler', 'plating').sails('Ada', rich);
    expect(club.option('Ada', 'boiler').barred).toBe('You have that already.');
    expect(club.sails('Ada', rich).option('Ada', 'gun-rack').barred).toMatch(/room for 3 fittings/);
  });

  test('B63: a hireling waits for a night that the crew sails, and then goes', () => {
    const club = expedition('Ada Bo').toggles('Ada', 'tracker').sails('Bo').sails('Ada Bo').sails('Ada Bo');
    expect(club.tables.slice(1).map(({ crews }) => crews[0].outfit.hirelings)).toEqual([['tracker'], []]);
  });

  test('B63: it shuts when the night begins, and a stale choice is not taken for the next', () => {
    const club = expedition('Ada').toggles('Ada', 'tracker');
    const { amendment } = club.option('Ada', 'tracker');
    expect(seasons.interludes(club.begins('Ada'))).toEqual([]);
    expect(seasons.next(club)).toBeNull();
    expect(seasons.amend(club, amendment).code).toBe('portShut');
    expect(seasons.amend(club.replays(1), amendment).code).toBe('portShut');
  });

  test('a crew that is taken off the roster leaves no choices', () => {
    const club = expedition('Ada Bo').toggles('Bo', 'tracker');
    expect(revised(club, (roster) => roster.slice(0, 1)).plan.expedition.choices).toEqual([]);
  });
});

describe('the chart', () => {
  test('B64: a season offers every twist, and keeps two for its last night', () => {
    const nights = [1, 2, 3, 4, 5, 6].map((night) =>
      passagesOn('s', { season: 1, night, isLast: night === 6 }),
    );
    expect(new Set(nights.flat().map(({ twist }) => twist)).size).toBe(twistSchema.options.length);
    expect(nights.map((offers) => offers.filter(({ twist }) => isForLastNight(twist)).length)).toEqual([
      0, 0, 0, 0, 0, 3,
    ]);
    for (const offers of nights) expect(new Set(offers.map(({ lagoon }) => lagoon)).size).toBe(3);
    expect(new Set(destinations.map(({ name }) => name)).size).toBe(destinations.length);
  });

  test('B64: most votes win, and a tie goes to the crew furthest behind', () => {
    const club = expedition('Ada Bo Cy').sails('Ada Bo Cy');
    expect(chartOf(club).favourite).toBe(0);
    expect(chartOf(club.votes('Ada', 1).votes('Cy', 2)).favourite).toBe(2);
    expect(chartOf(club.votes('Bo', 1)).favourite).toBe(1);
    expect(chartOf(club.votes('Bo', 2)).offers.map(({ voters }) => voters)).toEqual([
      [],
      ['Ada'],
      ['Cy', 'Bo'],
    ]);
  });

  test('B64: the night follows the vote, with Club night rules, unless the umpire overrules it', () => {
    const club = expedition('Ada').votes('Ada', 1);
    const setUp = (more) => accepted(bogATen.setUp(accepted(club.staged('Ada', more)).choices));
    expect(setUp({})).toMatchObject({
      chart: { name: 'The Lost Lagoon' },
      twist: 'gale',
      options: usualPreset.options,
    });
    expect(setUp({ offer: 2 })).toMatchObject({ chart: { name: 'Coral Crown' }, twist: 'two-exits' });
    expect(setUp({ offer: 0 }).chart.name).toBe(chartOf(club).offers[0].lagoon.name);
    expect(setUp({ twist: 'fog' }).twist).toBe('fog');
    expect(setUp({ tabletop: clubTable }).twist).toBeUndefined();
    expect(club.staged('Ada', { offer: 3 }).code).toBe('noSuch');
  });

  test('B64: a wreck lies in its own lagoon until it is looted', () => {
    const club = expedition('Ada');
    const { launch: name } = club.crew('Ada');
    club.sails('Ada', sinks);
    const wrecksAt = (offer) => club.staged('Ada', { offer }).choices.relics.wrecks;
    expect([wrecksAt(0), wrecksAt(2)]).toMatchObject([[{ name, red: 1, black: 1 }], []]);
    expect(club.port('Ada').groups.at(-1).options[0].about).toContain(name);
    const [{ at }] = wrecksAt(0);
    club.sails('Ada', (game) =>
      game.placed([at[0], at[1] + 2]).sails({ goal: { to: 'point', at }, via: [] }),
    );
    expect(booksOf(club).remains.wrecks).toEqual([]);
    expect(club.crew('Ada').purse).toBe(12);
  });

  test('B64: a creature that got away follows the club by name until it is killed', () => {
    const club = expedition('Ada').sails('Ada', bitten);
    const [beast] = club.staged('Ada', { offer: 2 }).choices.relics.beasts;
    expect(beast.creature).toBe('tylosaur');
    expect(club.story.previously.atStake).toContain(`The ${beast.name} (a Tylosaur) is still at large.`);
    club.sails('Ada', (game) => game.withCrewIn('deep').turns('K 2 K K K K'));
    expect(booksOf(club).remains.beasts).toEqual([]);
    expect(club.story.chronicle[1].paragraphs[0]).toContain(beast.name);
  });
});

describe('a real club', () => {
  test('B65: a missed night scores half the average, for no more nights than were sailed', () => {
    const club = expedition('Ada Bo Cy').sails('Ada Bo Cy').sails('Ada Bo');
    expect(club.points).toEqual({ Ada: 10, Bo: 6, Cy: 4 });
    expect(club.sails('Ada Bo').points.Cy).toBe(4);
    expect(club.sails('Cy Ada Bo').points.Cy).toBe(11);
  });

  test('B65: a latecomer has the wages that she missed, and is outfitted if she comes straight to the table', () => {
    const club = expedition('Ada').sails('Ada').sails('Ada').sails('Ada');
    revised(club, (roster) => [...roster, { id: null, crew: entrant(1, { name: 'Bo' }) }]);
    expect(club.crew('Bo').purse).toBe(14);
    const [, bo, cy] = club.begins('Ada Bo Cy').tables[3].crews.map(({ outfit }) => outfit);
    const bought = (outfit) => [...outfit.fittings, ...outfit.hirelings, ...outfit.rumours];
    expect(bought(bo)).toEqual([]);
    expect(bought(cy).length).toBeGreaterThan(2);
  });

  test('B65: a guest keeps a place in port for a while, and then gives it up', () => {
    const club = expedition('Ada').sails('Ada Gus').sails('Ada').sails('Ada');
    expect(club.port('Gus')).toBeDefined();
    expect(club.sails('Ada').port('Gus')).toBeUndefined();
  });

  test('B65: a regular who joins in mid-game scores and is paid, and a stranger is a guest', () => {
    const club = expedition('Ada Bo');
    const men = club.men('Bo');
    club.sails('Ada', (game) =>
      game
        .umpire('join', { crew: entrant(1, { name: 'Bo' }) })
        .umpire('join', { crew: entrant(2, { name: 'Gus' }) })
        .having({ idol: true, men: 1 }, 1),
    );
    expect([club.points.Bo, club.crew('Bo').purse, club.men('Bo')]).toEqual([5, 10, men]);
    expect(club.points.Gus).toBe(3);
    expect(club.story.chronicle).toHaveLength(1);
  });

  test('a one-off game that is taken in counts as a night', () => {
    const club = expedition('Ada Bo');
    const choices = { crews: crewsNamed('Ada Bo') };
    const game = escapes(new Table(choices)).allStay();
    const setup = bogATen.setUp(choices);
    const { booking } = accepted(seasons.adopt(club, { setup, state: game.state }, [0, 1]));
    club.played.push({ ...booking, tally: seasons.tally(setup, game.state, game.events) });
    expect([club.crew('Ada').purse, club.port('Ada').title]).toEqual([10, 'In port, before night 2']);
    expect([booking, { ...booking, slot: '' }].map((each) => seasons.fits(club.plan, each))).toEqual([
      true,
      false,
    ]);
  });
});

test('B66: the last night counts double, the shut-in are lost, and each crew has an epilogue', () => {
  const club = expedition('Ada Bo Cy', { length: 2 }).sails('Bo Ada Cy');
  expect(club.story).toMatchObject({
    epilogues: [],
    previously: { atStake: [/last night/, /title/].map((words) => expect.stringMatching(words)) },
  });
  const [hero] = club.men('Bo');
  const { launch } = club.crew('Bo');
  club.sails(
    'Ada Bo',
    (game) => {
      for (escapes(game); game.asked;) game.passesQuietly();
    },
    { twist: 'eruption' },
  );
  expect(club.points).toEqual({ Ada: 13, Bo: 11, Cy: 2 });
  expect([seasons.champions(club, 1), club.played.map(seasons.winners)]).toEqual([[0], [[1], [0]]]);
  expect(club.crew('Bo').graves.map(({ to }) => to)).toEqual([null, null, null, null]);
  const [ada, bo, cy] = club.story.epilogues.map(({ paragraphs }) => paragraphs.join(' '));
  expect(ada).toContain('Ada took the title, with 13 points from 2 nights, and 1 idol brought home.');
  expect(bo).toMatch(new RegExp(`${hero}, .* never came out of the Lost Lagoon.*They left the ${launch}`));
  expect(cy).toContain('Not a man was lost');
});

describe('a corrected night one', () => {
  const rich = (game) => game.having({ idol: true, red: 6 });

  test('B67: purchases stand, nobody is in debt, and the change is told once', () => {
    const club = expedition('Ada Bo').sails('Ada Bo', rich);
    club.toggles('Ada', 'boiler', 'plating', 'diggings').sails('Ada Bo').sails('Ada Bo');
    expect(club.story.changes).toEqual([]);
    club.replays(1);
    expect(club.story.changes).toEqual([
      'Ada came into port before night 2 with 8 guineas, not 12. What it bought stands: a racing boiler, word of the old diggings and iron plating. It owes nothing.',
    ]);
    expect(club.crew('Ada')).toMatchObject({ gear: ['boiler', 'plating'], purse: 6 });
    expect(club.replays(1, rich).story.changes).toEqual([]);
  });

  test('B67: a man and a launch that have sailed since were not lost', () => {
    const club = expedition('Ada').sails('Ada').sails('Ada');
    const { launch, men } = club.crew('Ada');
    club.replays(1, (game) => sinks(game).having({ men: 3 }));
    expect(club.crew('Ada')).toMatchObject({ launch, men, graves: [], lostLaunches: [] });
    expect(booksOf(club).remains.wrecks).toEqual([]);
    expect(club.story.changes).toEqual(
      expect.arrayContaining([
        `Ada's ${men[3].name} would now have been lost before night 2, but sailed on it, and so lived.`,
        `Ada's ${launch} would now have been lost before night 2, but sailed on it all the same.`,
      ]),
    );
  });

  test('B67: those who replaced them stay, and so does what a later night was played with', () => {
    const club = expedition('Ada');
    const [{ launch: first }, [, , , last]] = [club.crew('Ada'), club.men('Ada')];
    club.sails('Ada', (game) => sinks(game).having({ men: 3 })).sails('Ada');
    const { launch, men } = club.crew('Ada');
    expect(club.replays(1).crew('Ada')).toMatchObject({ launch, men, graves: [] });
    const told = club.story.changes.join(' ');
    expect(told).toContain(`${last} would now have sailed on night 2`);
    expect(told).toContain(`Night 2 was played with the ${first}`);
  });

  test('B67: nothing is told while it is being played again, and a deleted night leaves the others their numbers', () => {
    const club = expedition('Ada').sails('Ada', rich).toggles('Ada', 'boiler').sails('Ada');
    club.played[0].tally = null;
    expect(club.story.changes).toEqual([]);
    club.played.shift();
    expect(club.story.changes[0]).toContain('with 5 guineas, not 12');
    expect([club.crew('Ada').gear, club.staged('Ada', { offer: 1 }).name]).toEqual([
      ['boiler'],
      'Season 1, night 3',
    ]);
  });
});

describe('alone', () => {
  /** The player finishes in each of these places. No bot has to think. */
  function solo(...places) {
    const club = new Voyage(seasons.solo('real', 'test').choices);
    for (const place of places) {
      club.begins('', { crews: seasons.next(club).crews });
      const table = club.tables.at(-1);
      club.tables.push({
        ...club.tables.pop(),
        crews: table.crews.map((crew) => ({ ...crew, cards: 'real' })),
      });
      club.replays(club.played.length, (game) => {
        game.having({ red: 20 });
        for (let seat = 1; seat < place; seat++) game.having({ red: 30 }, seat);
      });
    }
    return club;
  }

  test('B68: three rivals with styles spend their purses, and grow harder', () => {
    const club = solo(1, 1, 1, 1, 1);
    expect(seasons.isSolo(club.plan)).toBe(true);
    expect(club.tables.map(({ crews }) => crews[1].player)).toEqual([
      'novice',
      'novice',
      'club',
      'club',
      'expert',
    ]);
    expect(new Set(club.tables[4].crews.slice(1).flatMap(({ style }) => style ?? [])).size).toBe(3);
    expect(seasons.interludes(club).map(({ name }) => name)).toEqual(['Your crew']);
    const buyers = club.plan.expedition.choices.flatMap(({ member, act }) =>
      act.kind === 'buy' ? member : [],
    );
    expect(new Set(buyers)).toEqual(new Set([1, 2, 3]));
  });

  test('B68: a solo player hears of their own men, has no vote in port, and no idle threat on the last night', () => {
    const club = solo(1, 1, 1, 1, 1);
    const { lastTime, atStake } = club.story.previously;
    expect(lastTime[1]).toContain('Your crew');
    expect(atStake.join(' ')).not.toContain('backers');
    const [{ groups }] = seasons.interludes(club);
    expect(groups.map(({ heading }) => heading)).toEqual(['Fittings', 'Hirelings', 'Rumours']);
  });

  test('B68: the backers withdraw after three poor nights running', () => {
    const warned = solo(3, 2, 4, 3);
    expect(warned.story.previously.atStake).toContain(
      'Come first or second tonight, or your backers withdraw.',
    );
    expect(seasons.goesOn(warned)).toBe(true);
    const lost = solo(3, 4, 3);
    expect([seasons.next(lost), seasons.goesOn(lost), seasons.interludes(lost)]).toEqual([null, false, []]);
    expect(lost.staged('Ada').code).toBe('backersGone');
    expect(seasons.headline(lost)).toBe('The backers withdrew after 3 nights of season 1');
    expect(lost.story.epilogues).toHaveLength(4);
  });
});

test('a plain season has none of it, and stores nothing new', () => {
  const club = new Voyage({
    crews: crewsNamed('Ada Bo'),
    terms: { points: [5, 3], length: 2, veterans: false },
  });
  club.sails('Ada Bo', undefined, { twist: undefined }).sails('Ada', undefined, { twist: undefined });
  expect(club.points).toEqual({ Ada: 10, Bo: 3 });
  expect(Object.keys(club.plan)).toEqual(['crews', 'nextId', 'seasons', 'usual']);
  expect(club.played[0]).toMatchObject({ slot: '', name: 'Season 1, game 1' });
  expect(Object.keys(club.played[0].tally)).toEqual(['lagoon', 'turns', 'crews']);
  expect([seasons.interludes(club), club.story, seasons.next(club)]).toEqual([[], null, null]);
  expect(seasons.amend(club, { do: 'choose', season: 1, night: 3, member: 0, option: 'ready' }).code).toBe(
    'notAnExpedition',
  );
});
