import { optionsOf } from '../../../engine/interlude';
import { bogATen } from '../../../games/bog-a-ten/rules';
import { companiesOf } from '../../../games/bog-a-ten/rules/expedition/fold';
import { seasons } from '../../../games/bog-a-ten/rules/season';
import { seasonOf } from '../../../games/bog-a-ten/rules/season/standings';
import { standardChart } from '../../../games/bog-a-ten/rules/setup';
import { accepted } from '../../engine/sitting';
import { entrant, Table } from './table';

export const crewsNamed = (names) => names.split(' ').map((name, seat) => entrant(seat, { name }));

const terms = { points: [5, 3, 2, 1], length: 6, veterans: false };

/** Where the tests' spots are, with real lots and nothing else to catch the eye. */
const plain = {
  ...{ lagoon: { chart: standardChart }, twist: null },
  ...{ options: {}, straws: 'real', balls: 'real' },
};

function tallyOf(table, play) {
  // The standard chart is the same lagoon, and its routes are found only once.
  const choices = { ...table, lagoon: undefined };
  const game = new Table(choices);
  play(game);
  if (game.asked && !game.state.timeCalled) game.umpire('call-time');
  while (game.asked) game.passesQuietly();
  return seasons.readTally(seasons.tally(bogATen.setUp(choices), game.state, game.events));
}

/** The crews finish in seat order, each with less integrity than the last and nothing to sell. */
const inSeatOrder = (game) =>
  game.state.crews.forEach((crew, seat) => {
    if (seat > 0 && crew.status === 'playing') game.having({ integrity: 20 - seat }, seat);
  });

/** An expedition's books, kept by hand. */
export class Voyage {
  played = [];
  /** What each game was set up with. */
  tables = [];

  constructor(beginning) {
    this.plan = accepted(seasons.begin(beginning));
  }

  staged(names, more = {}) {
    return seasons.stage(this, { crews: crewsNamed(names), ...more }, false);
  }

  begins(names, more = {}) {
    const { plan, booking, name, choices } = accepted(this.staged(names, { ...plain, ...more }));
    this.plan = accepted(seasons.readPlan(plan, seasons.planVersion));
    this.played.push({ ...booking, name, tally: null });
    this.tables.push(choices);
    return this;
  }

  /** `play` takes the game as far as it matters, and time is then called. */
  sails(names, play = inSeatOrder, more = {}) {
    return this.begins(names, more).replays(this.played.length, play);
  }

  /** As a correction does, it gives a game another ending from the same set-up. */
  replays(number, play = inSeatOrder) {
    this.played[number - 1].tally = tallyOf(this.tables[number - 1], play);
    return this;
  }

  amends(amendment) {
    this.plan = accepted(seasons.readPlan(accepted(seasons.amend(this, amendment)), seasons.planVersion));
    return this;
  }

  port(name) {
    return seasons.interludes(this).find((each) => each.name === name);
  }

  option(name, id) {
    return optionsOf(this.port(name)).find((option) => option.id === id);
  }

  /** Chooses each option, or takes it back. */
  toggles(name, ...ids) {
    for (const id of ids) this.amends(this.option(name, id).amendment);
    return this;
  }

  votes(name, offer) {
    return this.amends(this.port(name).groups.at(-1).options[offer].amendment);
  }

  crew(name) {
    return companiesOf(this).find((each) => each.name === name);
  }

  men(name) {
    return this.crew(name).men.map((man) => man.name);
  }

  get story() {
    return seasons.story(this, this.plan.seasons.length);
  }

  get points() {
    return Object.fromEntries(seasonOf(this).standings.map(({ name, points }) => [name, points]));
  }
}

export const expedition = (names, own = {}) =>
  new Voyage({ crews: crewsNamed(names), terms: { ...terms, ...own }, expedition: { seed: 'test' } });
