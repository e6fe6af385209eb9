import { Dealer } from '../../../engine/dealer';
import { isRefusal } from '../../../engine/refusal';
import { derby } from '../../../games/derby/rules';
import { cardOf, heldOf } from '../../../games/derby/rules/cards/cards';

const suitsOf = { '♠': 'S', '♥': 'H', '♦': 'D', '♣': 'C', '': 'SHDC' };

/** "7♥", or "7" where only the rank is known. */
export function card(name) {
  const [, rank, suit] = /^(10|[2-9JQKA])(.?)$/u.exec(name);
  return { rank, suits: suitsOf[suit] ?? suit };
}

export const held = (names) => names.split(' ').map((name) => heldOf(card(name)));

export function frozen(value) {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value)) {
    Object.values(Object.freeze(value)).forEach(frozen);
  }
  return value;
}

/** Each skater is a letter. A and V are the pivots, E and Z the jammers, and the rest from F and O sit on the bench. */
const sheets = ['ABCDEFGHIJKL', 'VWXYZOPQRSTU'];
const whoIs = (name) => {
  const seat = Number(sheets[1].includes(name));
  return { seat, member: sheets[seat].indexOf(name) };
};

/** One letter for each post, or a dash for nobody. */
export const lineUp = (names, trained) => ({
  skaters: [...names].map((name) => (name === '-' ? null : whoIs(name).member)),
  trained: trained ? whoIs(trained).member : null,
});

export const plainSkater = { soul: 8, speed: 8, strategy: 8, strength: 8, abilities: [] };

export const teamOf = (seat, skaters = {}, crew = ['Trainer']) => ({
  name: ['Home', 'Away'][seat],
  short: ['Home', 'Away'][seat],
  colour: '#808080',
  crew,
  skaters: [...sheets[seat]].map((name) => ({ name, ...plainSkater, ...skaters[name] })),
});

/**
 * A bout being played by hand. Each state is frozen, so a rule that changes its input throws, and so
 * does a step that is refused or that breaks an invariant.
 */
export class Rink {
  events = [];

  constructor(choices) {
    const setup = derby.setUp(choices);
    if (isRefusal(setup)) throw new Error(setup.refused);
    this.referee = derby.referee(setup);
    this.dealer = new Dealer(this.referee, 'rink');
    this.take(this.referee.start());
  }

  take(step) {
    if (isRefusal(step)) throw new Error(`Refused at ${this.asked?.key}: ${step.refused}`);
    const faults = this.referee.faults(step.state);
    if (faults.length > 0) throw new Error(`Broken after ${this.asked?.key}: ${faults.join('; ')}`);
    this.state = frozen(step.state);
    this.questions = frozen(this.referee.questions(this.state));
    this.asked = this.questions[0];
    this.events.push(...step.events);
    const draw = this.questions.find(({ atOnce }) => atOnce);
    return draw ? this.answers(this.dealer.deal(this.state, draw, draw.draw), draw) : this;
  }

  // The coaches.

  answers(answer, question = this.asked) {
    return this.take(this.referee.apply(this.state, question, frozen(answer)));
  }

  accepts() {
    return this.answers(this.asked.proposal);
  }

  acceptsAll(...purposes) {
    while (purposes.includes(this.asked?.for)) this.accepts();
    return this;
  }

  /** Says no to an offer, or ends a list of cards. */
  declines() {
    return this.answers(this.asked.type === 'chance' ? { lot: 'none' } : false);
  }

  turns(cards) {
    for (const name of cards.split(' ')) this.answers(card(name));
    return this;
  }

  /** Chooses cards from a dealt hand. */
  plays(cards) {
    return this.answers({ cards: cards ? held(cards) : [] });
  }

  skates(...lanes) {
    return this.answers({ lanes });
  }

  /** She keeps her lane for all her steps. */
  straightOn() {
    const { steps, lane } = this.stride;
    return this.skates(...Array(steps).fill(lane));
  }

  /** With real decks: the blocker's cards, and then the mover's. */
  shows(cards, guards = '') {
    this.turns(cards);
    if (this.asked.for === 'block-card') this.declines();
    if (guards) this.turns(guards);
    return this.asked.for === 'guard-card' ? this.declines() : this;
  }

  /** A block in which nobody fouls. */
  clash(cards, guards) {
    this.shows(cards, guards);
    return this.asked.for === 'foul-card' ? this.declines() : this;
  }

  /** The blocker is dodged, and stops the mover with a foul. The referee's card is next. */
  fouled() {
    return this.orders('always', 'always', 'always').shows('5♠', '2♠').turns('8♥');
  }

  linesUp(home = 'ABCDE', away = 'VWXYZ') {
    this.acceptsAll('break');
    for (const names of [home, away]) this.answers(typeof names === 'string' ? lineUp(names) : names);
    return this;
  }

  startsJam(home, away) {
    return this.linesUp(home, away).acceptsAll('bench', 'strategist', 'lay', 'lay-out');
  }

  // The umpire.

  umpire(name, more = {}) {
    return this.take(this.referee.command(this.state, frozen({ do: name, ...more }), 'umpire'));
  }

  /** Both coaches' standing orders. */
  orders(block, whip = block, foul?) {
    for (const seat of [0, 1]) this.umpire('orders', { seat, block, whip, ...(foul && { foul }) });
    return this;
  }

  // Setting a scene, by changing the state behind the rules' back.

  staged(change) {
    const state = structuredClone(this.state);
    change(state);
    const seat = 0;
    const step = this.referee.command(state, { do: 'orders', seat, ...state.coaches[seat].orders }, seat);
    return this.take({ ...step, events: step.events.slice(1) });
  }

  /** Each skater named stands at [distance, lane]. */
  at(cells) {
    return this.staged(({ jam }) => {
      for (const [name, [distance, lane]] of Object.entries(cells))
        Object.assign(jam.skaters[this.index(name)], { distance, lane });
    });
  }

  having(name, facts) {
    return this.staged(({ jam }) => Object.assign(jam.skaters[this.index(name)], facts));
  }

  inForm(names, facts) {
    return this.staged(({ coaches }) => {
      for (const { seat, member } of [...names].map(whoIs))
        Object.assign(coaches[seat].ledger.forms[member], structuredClone(facts));
    });
  }

  /** They were sent off earlier in this jam. */
  inBox(names, rounds = 3) {
    return this.staged((state) => {
      for (const name of names) {
        const skater = state.jam.skaters[this.index(name)];
        const { deck, ledger } = state.coaches[skater.seat];
        Object.assign(skater, { onTrack: false, sentOff: true });
        ledger.forms[skater.member].box = { rounds, post: skater.post };
        deck.buried.push(...[deck.laid[skater.place] ?? []].flat());
        deck.laid[skater.place] = null;
      }
      state.activation = null;
      state.jam.order = state.jam.skaters.flatMap(({ onTrack }, index) => (onTrack ? [[index]] : []));
    });
  }

  /** A dealt hand begins with these cards, which change places with those that were there. */
  holding(seat, cards) {
    return this.staged(({ coaches, jam }) => {
      const { deck } = coaches[seat];
      const decks = jam.sharedDeck ? coaches.map((coach) => coach.deck) : [deck];
      const piles = decks.flatMap(({ hand, stock, laid, discards }) => [hand, stock, laid, discards]);
      for (const [i, wanted] of held(cards).entries()) {
        const pile = piles.find((each) => each.includes(wanted));
        pile[pile.indexOf(wanted)] = deck.hand[i];
        deck.hand[i] = wanted;
      }
    });
  }

  /** All but so many cards of a hand, or of a deck, have been played. */
  downTo(seat, pile, count) {
    return this.staged(({ coaches }) => {
      const { deck } = coaches[seat];
      deck.discards.push(...deck[pile].splice(count));
    });
  }

  /** It is her turn, and everyone else's is still to come. */
  up(name) {
    const first = this.index(name);
    return this.staged((state) => {
      const rest = state.jam.skaters.flatMap(({ onTrack }, i) => (onTrack && i !== first ? [[i]] : []));
      state.activation = null;
      state.jam.order = [[first], ...rest];
      for (const skater of state.jam.skaters) skater.shown = null;
    });
  }

  /** With a real deck: her turn, at this thrust, as far as her speed card and her strategy card. */
  moves(name, cards, thrust = 1) {
    return this.having(name, { thrust }).up(name).umpire('thrust', { thrust }).turns(cards);
  }

  /** Nobody else moves in this round. */
  endsRound() {
    return this.staged((state) => {
      state.activation = null;
      state.jam.order = [];
    });
  }

  /** The jam runs out of rounds, with everyone where she is. */
  endsJam() {
    const { length } = this.state.results;
    while (this.state.results.length === length) this.acceptsAll('return', 'lay').endsRound();
    return this;
  }

  // What can be seen.

  index(name) {
    const { seat, member } = whoIs(name);
    return this.state.jam.skaters.findIndex((skater) => skater.seat === seat && skater.member === member);
  }

  nameAt(index) {
    const { seat, member } = this.state.jam.skaters[index];
    return sheets[seat][member];
  }

  skater(name) {
    return this.state.jam.skaters[this.index(name)];
  }

  cell(name) {
    return [this.skater(name).distance, this.skater(name).lane];
  }

  form(name) {
    const { seat, member } = whoIs(name);
    return this.state.coaches[seat].ledger.forms[member];
  }

  deck(seat) {
    return this.state.coaches[seat].deck;
  }

  /** The card that lies face down on a skater with a dealt deck. */
  speedCard(name) {
    const { seat, place } = this.skater(name);
    return cardOf(this.deck(seat).laid[place]);
  }

  /** Such as "speed A": what is asked, and about whom. */
  get waitsFor() {
    const { for: purpose, skater } = this.asked;
    return skater === null ? purpose : `${purpose} ${this.nameAt(skater)}`;
  }

  get stride() {
    return this.state.activation.stride;
  }

  get hands() {
    return this.state.coaches.map(({ deck }) => deck.hand.length);
  }

  get scores() {
    return this.state.coaches.map(({ ledger }) => ledger.score);
  }

  get lead() {
    const { lead } = this.state.jam;
    return lead === null ? null : this.nameAt(lead);
  }

  get outcome() {
    return this.referee.outcome(this.state);
  }

  get clock() {
    return this.referee.clock(this.state);
  }

  view(...seats) {
    return this.referee.show.state(this.state, { seats });
  }

  eventsOf(type) {
    return this.events.filter((event) => event.type === type);
  }

  /** Whom each event of a type was about. */
  namesIn(type) {
    return this.eventsOf(type)
      .map(({ seat, member }) => sheets[seat][member])
      .join('');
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

/** A bout about to choose its first line-ups. Decks are real, and every attribute is 8, unless told otherwise. */
export function bout({ cards = ['real', 'real'], crew = [], options = {}, ...skaters } = {}) {
  const sides = [0, 1].map((seat) => ({ team: teamOf(seat, skaters, crew[seat]), cards: cards[seat] }));
  return new Rink({ sides, league: 'championship', options });
}

/** Round 1 of the first jam, before anyone has moved. */
export const rink = (choices) => bout(choices).startsJam();

/** B sets off down the back straight, and at distance 14 enters a zone of W's. Both decks are real. */
export const meeting = ({ lane = 3, gap = 1, thrust = 2, ...choices } = {}, game = rink(choices)) =>
  game
    .orders('always')
    .at({ B: [12, lane], W: [14, lane > 3 ? lane - gap : lane + gap] })
    .moves('B', '2 A', thrust)
    .straightOn();

/** Round 1 of a club night, with the pack cards to come. */
export const clubNight = ({ options, ...choices } = {}) =>
  rink({ ...choices, options: { preset: 'club-night', ...options } });

/** Round 1 of a rookie bout, with both pivots at the front. */
export const rookies = (choices) =>
  bout({ ...choices, options: { preset: 'rookie' } }).acceptsAll('start', 'lay-out');
