import { shippedTeams } from '../../games/derby/rules/setup';
import { rosterOf } from '../../games/bog-a-ten/rules/season/roster';
import { accepted } from '../engine/sitting';
import { Club } from './club';
import { exported } from './bundles';

const colours = ['red', 'blue', 'green', 'yellow', 'orange', 'purple'];
export const crewsCalled = (...names) =>
  names.map((name, seat) => ({ name, colour: colours[seat], player: 'person', cards: 'real' }));

export const clubsOf = (teams) => teams.map((team) => ({ team, player: 'person', cards: 'real' }));

/** One of a club's machines, and what its organiser does to one campaign there. */
export class Laptop {
  club;
  id;

  static async open(id?) {
    return Object.assign(new Laptop(), { id, club: await Club.open({ workerFile: null }) });
  }

  /** Two laptops with the same campaign, after `first` has been done on the first of them. */
  static async pair(first?, kind = 'bog-a-ten') {
    const a = await Laptop.open();
    const choices =
      kind === 'derby'
        ? { terms: { league: 'minor', legs: 1, options: {} }, entries: clubsOf(shippedTeams.slice(0, 3)) }
        : { crews: crewsCalled('Ada', 'Bo'), terms: { points: [5, 3], length: 6, veterans: false } };
    a.id = (await a.ask('begin-campaign', { kind, name: 'Tuesdays', choices })).id;
    await first?.(a);
    const b = await Laptop.open(a.id);
    await b.takes(a);
    return [a, b];
  }

  get umpire() {
    return this.club.umpire;
  }

  async ask(type, fields?) {
    return accepted(await this.umpire.request(type, fields));
  }

  books() {
    return this.ask('campaign', { campaign: this.id });
  }

  async games() {
    return (await this.books()).played.map(({ game }) => game);
  }

  async oneOffs() {
    return (await this.ask('list', { skip: 0 })).games;
  }

  /** Imports another laptop's export, or a file. */
  async takes(other, how = 'merge') {
    const file = typeof other === 'string' ? other : await other.file();
    return accepted(await this.club.file(`campaign/${how}`, file));
  }

  /** Imports it, and gives every conflict to one side. */
  async settles(other, side) {
    const keys = [];
    for (;;) {
      const arrival = await this.takes(other, `merge?${side}=${keys}`);
      if (arrival.result !== 'clash') return arrival;
      keys.push(...arrival.conflicts.map(({ key }) => key));
    }
  }

  file(id = this.id) {
    return exported(this.club, id);
  }

  /** Begins the next game, and plays up to its first card. */
  async begins(names = ['Ada', 'Bo'], more = {}) {
    const { id } = await this.ask('play-fixture', {
      campaign: this.id,
      choices: { crews: crewsCalled(...names), ...more },
    });
    await this.umpire.stay();
    return id;
  }

  async finishes(game, winner = 0) {
    await this.ask('open', { game });
    accepted(await this.umpire.command({ do: 'override', seat: winner, set: { idol: true } }));
    accepted(await this.umpire.command({ do: 'call-time' }));
    while (!this.umpire.snapshot.outcome)
      await (this.umpire.asking.question.for === 'move' ? this.umpire.stay() : this.umpire.turns('2'));
    return game;
  }

  async plays(names?, more?) {
    return this.finishes(await this.begins(names, more));
  }

  async turns(game, ranks) {
    await this.ask('open', { game });
    await this.umpire.turns(ranks);
  }

  async amends(amendment) {
    return this.ask('amend-campaign', { campaign: this.id, amendment });
  }

  /** Changes some of a season's terms, and its crews through `change`. */
  async revises(terms, change = (roster) => roster) {
    const { plan } = await this.books();
    const roster = rosterOf(plan);
    await this.amends({ do: 'revise', terms: { ...plan.seasons.at(-1), ...terms }, roster: change(roster) });
  }

  /** The same for a league. */
  async revisesLeague(terms, change = (roster) => roster) {
    const { clubs, ...now } = (await this.books()).plan.seasons.at(-1);
    const roster = clubs.map(({ id, ...entry }) => ({ id, entry }));
    await this.amends({ do: 'revise', terms: { ...now, ...terms }, roster: change(roster) });
  }

  async shelves(format, content, id?) {
    const file = { turncard: format, version: 1, content };
    return accepted(await this.club.file(id ? `${format}/${id}` : format, file)).id;
  }

  async shelf(format) {
    const rows = await this.ask('shelf', { format });
    return Promise.all(rows.map(async ({ id }) => (await this.club.file(`${format}/${id}`)).content));
  }

  async bin() {
    return (await this.ask('binned')).map(({ name }) => name);
  }
}

export const merging = (name, mergedInto) => (roster) =>
  roster.map((row) => (row.crew.name === name ? { ...row, mergedInto } : row));

export const renaming = (from, name) => (roster) =>
  roster.map((row) => (row.crew.name === from ? { ...row, crew: { ...row.crew, name } } : row));
