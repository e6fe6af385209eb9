import type { Seat } from '../../../engine/game';
import { copy } from '../../../engine/json';
import { assertDefined } from '../../../engine/refusal';
import { type Chart, isChart, type Lagoon } from './chart/chart';
import type { Event } from './events';
import type { Perks } from './night/perks';
import type { Wreck } from './night/relics';
import type { TwistId } from './night/twists';
import type { Options } from './options';
import type { Clash } from './rivalry/clash';
import type { Crew, Fight, State } from './state';
import type { Fauna } from './wildlife/fauna';

/** B56, B59: what a night of an expedition has, besides the changes to its chart, its options and its creatures. */
export interface Night {
  twist: { id: TwistId; name: string; about: string } | null;
  weather: Perks | null;
  grace: number;
  wrecks: Required<Wreck>[];
}

/** The facts of a game that never change. */
export interface StaticData {
  chart: Lagoon;
  options: Options;
  fauna: Fauna;
  /** The name of the house rules, if there are any. */
  house: string | null;
  night?: Night;
}

/** A game whose crews have places on a map. */
export type Charted = StaticData & { chart: Chart };

export const isCharted = <S extends StaticData>(staticData: S): staticData is S & Charted =>
  isChart(staticData.chart);

export const chartOf = ({ chart }: StaticData): Chart =>
  assertDefined(isChart(chart) ? chart : null, 'a map');

/** One step being worked out: a private copy of the state to change, and the events so far. */
export interface Play extends StaticData {
  state: State;
  events: Event[];
}

export const crewAt = (state: State, seat: Seat): Crew =>
  assertDefined(state.crews[seat], `a crew in seat ${seat}`);

/** B6: within a phase the crews act in seat order. -1 when all have. */
export const seatToAct = (state: State): Seat =>
  state.crews.findIndex((crew) => crew.status === 'playing' && !crew.done);

export const fightOf = (state: State): Fight => assertDefined(state.fight, 'a fight');

export function clashOf<Do extends Clash['do']>(state: State, kind: Do): Extract<Clash, { do: Do }>;
export function clashOf({ clash }: State, kind: Clash['do']): Clash {
  return assertDefined(clash?.do === kind ? clash : null, `a clash to ${kind}`);
}

const draftOfFight = (fight: Fight): Fight => ({
  ...fight,
  foes: fight.foes.map((foe) => ({ ...foe })),
  cards: fight.cards.slice(),
});

/**
 * A copy of all that the rules change in place. What they only ever replace, such as a crew's course or its tokens,
 * is shared with the state before, so that neither this copy nor the patch has to go through it.
 */
export function draftOf(state: State): State {
  const draft = { ...state };
  draft.crews = state.crews.map((crew) => ({ ...crew }));
  if (state.fight) draft.fight = draftOfFight(state.fight);
  if (state.clash) draft.clash = copy(state.clash);
  return draft;
}
