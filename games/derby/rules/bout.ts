import type { Seat } from '../../../engine/game';
import { copy } from '../../../engine/json';
import { assertDefined } from '../../../engine/refusal';
import type { Billing } from './career/billing';
import type { Event } from './events';
import type { Options } from './setup';
import type { Activation, Coach, Deck, Form, Jam, Need, Purpose, Skater, State, Stride } from './state';
import type { Member, Support, Team } from './teams/team';

/** The facts of a bout that never change. */
export interface StaticData {
  teams: [Team, Team];
  /** D40: the teams as they were entered, where set skaters stand in for them. A rematch begins from these. */
  sheets?: [Team, Team];
  options: Options;
  career?: Billing;
}

/** A bout at one moment. Its state may be a view, unless a rule is changing it. */
export interface Bout extends StaticData {
  state: State;
}

/** One step being worked out: a private copy of the state to change, and the events so far. */
export interface Play extends Bout {
  events: Event[];
}

/** What comes after one stage of play: it goes on by itself, or it stops for these answers. */
export type Next = 'go-on' | Need[];

export const ask = (purpose: Purpose, seat: Seat | null, skater: number | null = null): Need[] => [
  { for: purpose, seat, skater },
];

export const seats = [0, 1] as const;
export const other = (seat: Seat): Seat => 1 - seat;
export const forBoth = <T>(each: (seat: Seat) => T): [T, T] => [each(0), each(1)];
export const of = <T>(pair: readonly [T, T], seat: Seat): T => (seat === 0 ? pair[0] : pair[1]);

export const coachOf = (state: State, seat: Seat): Coach => of(state.coaches, seat);
export const jamOf = (state: State): Jam => assertDefined(state.jam, 'a jam');
export const activationOf = (state: State): Activation => assertDefined(state.activation, 'an activation');
export const skaterAt = (state: State, index: number | null): Skater =>
  assertDefined(state.jam?.skaters[index ?? -1], `skater ${index}`);
export const moverOf = (state: State): Skater => skaterAt(state, activationOf(state).skater);

export const strideOf = (state: State): Stride => assertDefined(activationOf(state).stride, 'a move');

/** A skater by her team and her place on its sheet, whether or not she is on the floor. */
export interface Her {
  seat: Seat;
  member: number;
}

export const her = ({ seat, member }: Her): Her => ({ seat, member });

export const sheetOf = ({ teams }: StaticData, { seat, member }: Her): Member =>
  assertDefined(of(teams, seat).skaters[member], `member ${member}`);

export const formOf = (state: State, { seat, member }: Her): Readonly<Form> =>
  assertDefined(coachOf(state, seat).ledger.forms[member], `member ${member}`);

/** Her form, to change. It is a copy, because states share the forms that have not changed. */
export function formToChange(state: State, skater: Her): Form {
  const { ledger } = coachOf(state, skater.seat);
  const form = copy<Form>(formOf(state, skater));
  ledger.forms = ledger.forms.with(skater.member, form);
  return form;
}

/** D4. */
export function useUp(state: State, seat: Seat, support: Support): void {
  const { ledger } = coachOf(state, seat);
  ledger.used = [...ledger.used, support];
}

const draftOfDeck = (deck: Deck): Deck => ({
  ...deck,
  stock: deck.stock.slice(),
  hand: deck.hand.slice(),
  laid: deck.laid.slice(),
  discards: deck.discards.slice(),
  buried: deck.buried.slice(),
  chores: deck.chores.slice(),
});

const draftOfCoach = (coach: Coach): Coach => ({
  ...coach,
  ledger: { ...coach.ledger },
  deck: draftOfDeck(coach.deck),
});

const draftOfJam = (jam: Jam): Jam => ({
  ...jam,
  skaters: jam.skaters.map((skater) => ({ ...skater })),
  order: jam.order.slice(),
  starPassed: [jam.starPassed[0], jam.starPassed[1]],
  lapped: [jam.lapped[0], jam.lapped[1]],
});

/**
 * A copy of all that the rules change in place. What they only ever replace, such as a skater's form or a jam's
 * result, is shared with the state before, so that neither this copy nor the patch has to go through it.
 */
export const draftOf = (state: State): State => ({
  ...state,
  coaches: [draftOfCoach(state.coaches[0]), draftOfCoach(state.coaches[1])],
  bench: state.bench.slice(),
  jam: state.jam && draftOfJam(state.jam),
  activation: copy(state.activation),
  results: state.results.slice(),
});
