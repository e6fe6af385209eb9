import { randomUUID } from 'node:crypto';
import { copyFileSync } from 'node:fs';
import Database from 'better-sqlite3';
import { databaseIn, Store } from '../db/store';
import { seeded } from '../engine/random';
import { catalogue } from '../host/catalogue';
import { readCampaign } from '../host/features/campaigns/read';
import { Match, seedsFrom } from '../host/match/match';
import { taskRunner } from '../host/workers/tasks';
import { presets } from '../games/bog-a-ten/rules/options';
import { colours } from '../games/bog-a-ten/rules/entrants';
import { seasonOf } from '../games/derby/rules/league/table';
import { shippedTeams } from '../games/derby/rules/setup';
import { accepted, anyAnswer } from '../test/engine/sitting';

const [lagoon, derby] = ['bog-a-ten', 'derby'].map((kind) => catalogue.find(({ game }) => game.id === kind));
const { tasks } = taskRunner(catalogue);
const regulars = ['Ada', 'Bertie', 'Cleo', 'Dev', 'Edie', 'Fitz'];

/** Four of the six come each night. */
const crewsOf = (night, player) =>
  colours
    .slice(0, 4)
    .map((colour, seat) => ({ name: regulars[(night + seat) % 6], colour, player, cards: 'dealt' }));
const sidesOf = (teams, player) =>
  shippedTeams.slice(0, teams).map((team) => ({ team, player, cards: 'dealt' }));

function addCampaign(store, { game }, name, choices) {
  const plan = accepted(game.series.begin(choices));
  const id = randomUUID();
  store.campaigns.add({ id, kind: game.id, name, planVersion: game.series.planVersion }, plan);
  return () => accepted(readCampaign(store, catalogue, store.campaigns.find(id)));
}

/** Bots play a campaign's next game through. */
function addFixture(store, campaign, chosen) {
  const { row, title, series } = campaign;
  const { name, choices, plan, booking } = accepted(series.stage(campaign, chosen, true));
  const setup = accepted(title.game.setUp(choices));
  const seeds = seedsFrom(`${row.name}/${name}`);
  const { state, entries } = tasks.play(title, { about: seeds.dealer, setup, seeds, withEntries: true });
  const match = Match.begin(store, title, { name, setup, seeds });
  match.commit({ position: { ...match.position, state }, entries });
  store.campaigns.replan(row.id, series.planVersion, plan);
  store.campaigns.addGame(row.id, match.id, booking);
  match.journal.pack();
}

function addSeason(store, name, games, { options }) {
  const terms = { points: [5, 3, 2, 1], length: null, veterans: true };
  const books = addCampaign(store, lagoon, name, { crews: [], terms });
  for (let night = 0; night < games; night++)
    addFixture(store, books(), { crews: crewsOf(night, 'novice'), options });
  return books().row.id;
}

/** Four teams meet twice, and play a final: 13 bouts. */
export function addLeague(store, name, preset, jams = 2) {
  const terms = { league: 'minor', legs: 2, options: { preset, halfLength: { jams } } };
  const books = addCampaign(store, derby, name, { terms, entries: sidesOf(4, 'novice') });
  for (let next; (next = seasonOf(books()).fixtures.find(({ bout }) => !bout));)
    addFixture(store, books(), { slot: next.slot, home: next.clubs[0].id });
  return books().row.id;
}

/** A one-off among people, left at a question of theirs. */
function addUnfinished(store, title, choices, answers) {
  const name = `${title.game.title} after ${answers} answers`;
  const match = Match.begin(store, title, {
    name,
    setup: accepted(title.game.setUp(choices)),
    seeds: seedsFrom(name),
  });
  const random = seeded(name);
  for (let given = 0; ; given++) {
    if (match.playUnattended()) continue;
    if (given >= answers) return match.id;
    const [{ number, question }] = match.openQuestions();
    accepted(
      question.draw
        ? match.deal('umpire', number)
        : match.answer('umpire', number, anyAnswer(question, random)),
    );
  }
}

/** Stores 100 real games, and gives the ids of the long season and of two games that are under way. */
export async function fillFolder(folder) {
  const store = await Store.open(folder);
  try {
    return store.atomically(() => {
      const season = addSeason(store, 'Tuesday nights', 50, presets.classic);
      addSeason(store, 'Summer', 22, presets['club-night']);
      addLeague(store, 'North league', 'full');
      addLeague(store, 'South league', 'club-night');
      return {
        season,
        lagoon: addUnfinished(store, lagoon, { crews: crewsOf(0, 'person') }, 60),
        bout: addUnfinished(store, derby, { sides: sidesOf(2, 'person'), options: {} }, 400),
      };
    });
  } finally {
    store.close();
  }
}

export function inFolder(folder, work) {
  const db = new Database(databaseIn(folder));
  try {
    return work(db);
  } finally {
    db.close();
  }
}

/** The same games and campaigns so many times over, under new ids. */
export function multiply(from, to, times) {
  copyFileSync(databaseIn(from), databaseIn(to));
  inFolder(to, (db) => {
    db.prepare('ATTACH ? AS original').run(databaseIn(from));
    db.transaction(() => {
      for (const table of [
        'games',
        'positions',
        'entries',
        'packed_journals',
        'campaigns',
        'bookings',
        'tallies',
      ]) {
        const columns = db
          .pragma(`table_info(${table})`)
          .map(({ name }) => (/^(\w+_)?id$/.test(name) ? `${name} || '-' || @copy` : name));
        const insert = db.prepare(
          `INSERT INTO main.${table} SELECT ${columns.join()} FROM original.${table}`,
        );
        for (let copy = 1; copy < times; copy++) insert.run({ copy: String(copy) });
      }
    })();
  });
}
