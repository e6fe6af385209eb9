import { bogATenBots } from '../../games/bog-a-ten/bots';
import { fullDeck } from '../../engine/cards';
import { Loop } from '../../engine/loop';
import { patched } from '../../engine/patch';
import { begin } from '../../engine/position';
import { isRefusal } from '../../engine/refusal';
import { correct } from '../../engine/corrections';
import { bogATen } from '../../games/bog-a-ten/rules';
import { colours } from '../../games/bog-a-ten/rules/entrants';

export const card = (rank, suits = 'H') => ({ rank, suits });

export function accepted(result) {
  if (isRefusal(result)) throw new Error(result.refused);
  return result;
}

/** One crew for each source of cards, 'real' or 'dealt'. */
export const crewsWith = (...sources) =>
  sources.map((cards, seat) => ({ name: colours[seat], colour: colours[seat], cards }));

/** What a player might say to a question that the app does not deal. */
export function anyAnswer(question, random) {
  if (question.type === 'choice') return question.proposal;
  return question.ask.kind === 'card' ? random.pick(fullDeck) : { lot: random.pick(question.ask.lots).id };
}

const referees = new Map();

/** A game of Bog-A-Ten through the engine alone. Its crews start in deep water. */
export function lagoon(sources, seed = 'seed', options = {}) {
  const name = JSON.stringify([sources, options]);
  if (!referees.has(name))
    referees.set(name, bogATen.referee(bogATen.setUp({ crews: crewsWith(...sources), options })));
  return new Sitting(referees.get(name), seed);
}

/** Keeps in memory what the host keeps on disk: the inputs that stand, and the position before each. */
export class Sitting {
  standing = [];
  /** Every input that has been reported as no longer fitting. */
  setAside = [];

  constructor(referee, seed) {
    this.referee = referee;
    this.loop = new Loop(referee, { dealer: seed, bots: seed }, bogATenBots.levels);
    this.position = begin(referee).position;
  }

  get state() {
    return this.position.state;
  }

  get question() {
    return this.referee.questions(this.state)[0];
  }

  /** The keys of all the open questions. */
  get open() {
    return this.referee.questions(this.state).map(({ key }) => key);
  }

  questionOf(seat) {
    return this.referee.questions(this.state).find((question) => question.seat === seat);
  }

  get inputs() {
    return this.standing.map(({ input }) => input);
  }

  /** The rank of each card that stands, by its key. */
  get cards() {
    const cards = this.inputs.filter(({ value }) => value.rank);
    return Object.fromEntries(cards.map(({ key, value }) => [key, value.rank]));
  }

  answer(value, question = this.question) {
    return this.take(this.loop.answer(this.position, question, value));
  }

  deal(question = this.question) {
    return this.take(this.loop.deal(this.position, question));
  }

  command(value) {
    return this.take(this.loop.command(this.position, value, 'umpire'));
  }

  stay() {
    while (this.question.for === 'move') this.answer({ move: 'stay' });
    return this;
  }

  /** For this seat, or else for the first that is asked. */
  turns(ranks, seat?) {
    for (const rank of ranks.split(' ')) this.answer(card(rank), this.questionOf(seat));
    return this;
  }

  /** Answers any one of the open questions. */
  playOn(random) {
    const question = random.pick(this.referee.questions(this.state));
    return question.draw ? this.deal(question) : this.answer(anyAnswer(question, random), question);
  }

  /** Corrects the input with this key, or at this place. It gives the keys of those set aside. */
  correct(which, value) {
    const place = typeof which === 'number' ? which : this.inputs.findIndex(({ key }) => key === which);
    const past = {
      now: this.position,
      before: this.standing[place].before,
      later: this.inputs.slice(place + 1),
    };
    const correction = accepted(correct(this.referee, past, { ...this.inputs[place], value }));
    this.standing.length = place;
    this.take(correction);
    return correction.setAside.map(({ key }) => key);
  }

  /** It goes by the patches alone, so that a wrong one shows in whatever the test expects next. */
  take(progress) {
    this.setAside.push(...(accepted(progress).setAside ?? []));
    for (const { by, input, events, patch } of progress.entries) {
      if (input) this.standing.push({ by, input, events, before: this.position });
      this.position = patched(this.position, [patch], 'now');
    }
    return this;
  }
}
