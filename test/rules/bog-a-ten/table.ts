import { joker } from '../../../engine/cards';
import { needFor } from '../../../engine/chance';
import { isRefusal } from '../../../engine/refusal';
import { bogATen } from '../../../games/bog-a-ten/rules';
import { colours, nameOfColour } from '../../../games/bog-a-ten/rules/entrants';
import { presets } from '../../../games/bog-a-ten/rules/options';
import { isCrossing } from '../../../games/bog-a-ten/rules/turn/moves';
import { narrate } from '../../../games/bog-a-ten/rules/words/narrate';
import { promptFor } from '../../../games/bog-a-ten/rules/words/prompt';
import { spots } from './survey';

const suitsOf = { '♠': 'S', '♥': 'H', '♦': 'D', '♣': 'C', r: 'HD', b: 'SC', '': 'SHDC' };

/** "7", "7♥", or "7r" and "7b" where only the colour is known, or "joker". */
export function card(name) {
  if (name === 'joker') return joker;
  const [, rank, suit] = /^(10|[2-9JQKA])(.?)$/u.exec(name);
  return { rank, suits: suitsOf[suit] };
}

export const entrant = (seat, more = {}) => ({
  name: nameOfColour(colours[seat]),
  colour: colours[seat],
  ...more,
});

export const toPoint = (at, ...via) => ({ goal: { to: 'point', at }, via });
export const toIsland = (island) => ({ goal: { to: 'island', island }, via: [] });
export const toExit = { goal: { to: 'exit' }, via: [] };

export const goods = (some = {}) => ({ red: 0, black: 0, jokers: 0, idol: false, ...some });

export function frozen(value) {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(frozen);
  }
  return value;
}

/**
 * A game being played by hand. Each state is frozen, so a rule that changes its input throws, and so
 * does a step that is refused or that breaks an invariant.
 */
export class Table {
  events = [];

  constructor(choices) {
    const setup = bogATen.setUp(choices);
    if (isRefusal(setup)) throw new Error(setup.refused);
    this.referee = bogATen.referee(setup);
    this.take(this.referee.start());
  }

  take(step) {
    if (isRefusal(step)) throw new Error(`Refused at ${this.asked?.key}: ${step.refused}`);
    const faults = this.referee.faults(step.state);
    if (faults.length > 0) throw new Error(`Broken after ${this.asked?.key}: ${faults.join('; ')}`);
    this.state = frozen(step.state);
    this.open = frozen(this.referee.questions(this.state));
    this.asked = this.open[0];
    this.events.push(...step.events);
    return this;
  }

  /** The next answer is this crew's, where several are asked at once. Otherwise it is the first in seat order. */
  by(seat) {
    this.asked = this.open.find((question) => question.seat === seat);
    if (!this.asked) throw new Error(`Seat ${seat} is not asked, but only ${this.allDue.join(', ')}`);
    return this;
  }

  /** The same moment, to be played on in another way. */
  copy() {
    return Object.assign(Object.create(Table.prototype), this, { events: [...this.events] });
  }

  // The players.

  answers(answer) {
    return this.take(this.referee.apply(this.state, this.asked, frozen(answer)));
  }

  accepts() {
    return this.answers(this.asked.proposal);
  }

  moves(move, more = {}) {
    return this.answers({ move, ...more });
  }

  sails(heading) {
    return this.moves('sail', heading);
  }

  swims(heading) {
    return this.moves('swim', heading);
  }

  climbs(island) {
    return this.moves('climb', { island });
  }

  /** Every crew that has yet to choose stays where it is, or creeps on if it is on the stones. */
  allStay() {
    const { turn } = this.state;
    while (this.asked?.for === 'move' && this.state.turn === turn)
      this.moves(isCrossing(this.crew(this.asked.seat)) ? 'keep' : 'stay');
    return this;
  }

  turns(cards) {
    for (const name of cards.split(' ')) this.answers(card(name));
    return this;
  }

  /** The creature that each man aims at, hero first, counting from 0 in the order met. */
  aims(...aim) {
    return this.answers({ aim });
  }

  draws(lots) {
    for (const lot of String(lots).split(' ')) this.answers({ lot });
    return this;
  }

  /** Creeps on over the stones, whether or not it is asked, and draws these straws. */
  crosses(straws) {
    for (const straw of straws.split(' ')) {
      if (this.asked.for === 'move') this.moves('keep');
      this.draws(straw);
    }
    return this;
  }

  /** At full steam. */
  steams(heading) {
    return this.moves('sail', { ...heading, hurry: true });
  }

  /** On over the stones, or into the temple from its beach. */
  runs() {
    const isInside = this.crew(this.asked.seat).place.on === 'stones';
    return this.answers({
      ...(isInside ? { move: 'keep' } : { move: 'climb', island: 'temple' }),
      hurry: true,
    });
  }

  skipsTheCards() {
    return this.answers({ lot: 'skip' });
  }

  playsJoker() {
    return this.answers({ lot: 'joker' });
  }

  /** `encounter` is its place in the chain. */
  passes(to, encounter = 0) {
    return this.answers({ encounter, to });
  }

  shoots(target, at = 'crew') {
    return this.answers({ do: 'shoot', target, at });
  }

  fights(target) {
    return this.answers({ do: 'fight', target });
  }

  offers(target, give, take) {
    return this.answers({ do: 'trade', target, give: goods(give), take: goods(take) });
  }

  holdsFire() {
    return this.answers({ do: 'nothing' });
  }

  reports(on, more = {}) {
    return this.moves('report', { on, ...more });
  }

  /** Every crew that has yet to move stays, and nobody meets anything. */
  meetsNothing() {
    this.allStay();
    while (this.asked.for === 'encounter') this.turns('2');
    return this;
  }

  /** The rest of the turn goes by with no move, encounter or trap. */
  passesQuietly() {
    const { turn } = this.state;
    this.allStay();
    while (this.asked && this.state.turn === turn) {
      if (this.asked.for === 'straw') this.draws('clear');
      else if (this.asked.type === 'choice') this.accepts();
      else this.turns('2♦');
    }
    return this;
  }

  // The umpire.

  umpire(name, more = {}) {
    return this.take(this.referee.command(this.state, frozen({ do: name, ...more }), 'umpire'));
  }

  having(set, seat = 0) {
    return this.umpire('override', { seat, set });
  }

  /** `where` is a point, or the name of one of the `spots`. */
  placed(where, seat = 0) {
    return this.umpire('place', { seat, at: spots[where] ?? where });
  }

  placedModel(place, seat = 0) {
    return this.umpire('place-model', { seat, place });
  }

  wishes(wish, seat = 0) {
    return this.umpire('wish', { seat, wish });
  }

  /** Each crew ends its move in the place given, and the first encounter card is due. */
  withCrewIn(...places) {
    for (const [seat, where] of places.entries()) this.placed(where, seat);
    return this.allStay();
  }

  /** The first crew has climbed into the temple. */
  inTemple() {
    return this.placed('temple beach').climbs('temple');
  }

  // What can be seen.

  crew(seat = 0) {
    return this.state.crews[seat];
  }

  get outcome() {
    return this.referee.outcome(this.state);
  }

  get prompt() {
    return promptFor(this.referee.staticData, this.state, this.asked);
  }

  /** The open question in short: "pass 1". */
  get due() {
    return `${this.asked.for} ${this.asked.seat}`;
  }

  /** Every open question in short. */
  get allDue() {
    return this.open.map((question) => `${question.for} ${question.seat}`);
  }

  /** How much of the suit the open question needs, for each of some ranks. */
  needs(ranks) {
    return ranks.split(' ').map((rank) => needFor(this.asked.ask, rank));
  }

  /** Each volley so far: "48 unharmed". */
  get volleys() {
    return this.eventsOf('fired').map(({ firepower, outcome }) => `${firepower} ${outcome}`);
  }

  resultsOf(type) {
    return this.eventsOf(type).map(({ result }) => result);
  }

  get log() {
    return this.events.map((event) => narrate(this.referee.staticData, this.state, event));
  }

  eventsOf(type) {
    return this.events.filter((event) => event.type === type);
  }

  lastEvent(type) {
    return this.eventsOf(type).at(-1);
  }

  /** Why an answer would be refused. Undefined if it would be taken. */
  refusalOf(answer) {
    return this.referee.apply(this.state, this.asked, frozen(answer)).refused;
  }

  refusalOfCommand(command, by = 'umpire') {
    return this.referee.command(this.state, frozen(command), by).refused;
  }
}

/** A new game with real cards, straws and balls: one crew and the Classic options, unless told otherwise. */
export function lagoon({ crews = 1, cards = 'real', lots = 'real', house, tabletop, ...options } = {}) {
  const entrants = Array.from({ length: crews }, (_, seat) => entrant(seat, { cards }));
  return new Table({ crews: entrants, options, house, tabletop, straws: lots, balls: lots });
}

/** The same with Club night's options. */
export const clubNight = (choices = {}) => lagoon({ ...presets['club-night'].options, ...choices });

export const clubTable = { name: 'Club table', unit: 'cm', islands: [{ name: 'Skull' }, { name: 'Fern' }] };

/** The same with models, and no map. */
export const models = (choices) => lagoon({ tabletop: clubTable, ...choices });

/** Two crews or more with `rivalry`, each put in the place given, before anyone has moved. */
export function rivals(places = ['deep', 'deep'], choices = {}) {
  const game = lagoon({ crews: places.length, rivalry: true, ...choices });
  for (const [seat, where] of places.entries()) game.placed(where, seat);
  return game;
}
