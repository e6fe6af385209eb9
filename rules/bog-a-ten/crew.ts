import type { Seat } from '../../engine/game';
import { sure } from '../../engine/refusal';
import { type Chart, islandOf, type Terrain } from './chart/chart';
import type { Point } from './chart/geometry';
import { crewAt, type Play } from './play';
import type { Entrant } from './setup';
import type { Crew, State } from './state';

/** B1. */
export const fullCrew = 4;
export const soundLaunch = 30;

/** B27. */
const swimmingRange = 6;

/** B1, B26. */
export function newCrew(chart: Chart, entrant: Entrant, mark: number, turn: number): Crew {
  return {
    name: entrant.name,
    colour: entrant.colour,
    player: entrant.player,
    cards: entrant.cards,
    mark,
    status: 'playing',
    wish: null,
    startedOn: turn,
    at: [...sure(chart.starts[mark], `start mark ${mark}`)],
    place: { on: 'deep' },
    men: fullCrew,
    integrity: soundLaunch,
    tokens: { red: 0, black: 0 },
    idol: false,
    searches: chart.islands.map(() => 0),
    stonesPassed: 0,
    course: null,
    boundFor: null,
    met: [],
    closed: false,
    done: false,
  };
}

export const isInWater = ({ place }: Crew): boolean => place.on === 'deep' || place.on === 'shallows';
export const isAboard = (crew: Crew): boolean => isInWater(crew) && crew.integrity > 0;
export const isSwimming = (crew: Crew): boolean => isInWater(crew) && crew.integrity === 0;
export const isInGame = ({ status }: Crew): boolean => status !== 'retired' && status !== 'eliminated';

export const terrainOf = ({ place }: Crew): Terrain => (place.on === 'stones' ? 'island' : place.on);

/** B7, B27. */
export const rangeOf = (crew: Pick<Crew, 'integrity'>): number => crew.integrity || swimmingRange;

/** The beach that it stands on or would go down to. */
export function beachOf(chart: Chart, { place }: Crew): number | null {
  if (place.on === 'beach') return place.beach;
  if (place.on === 'island') return islandOf(chart, place.island).beach;
  return place.on === 'stones' ? chart.temple.beach : null;
}

/** Where its men are, which is not where its launch is once they go inland. */
export function standingPoint(chart: Chart, { place, at }: Crew): Point {
  if (place.on === 'island') return islandOf(chart, place.island).centre;
  return place.on === 'stones' ? sure(chart.temple.stones[place.stone - 1], 'a stone') : at;
}

/** Takes a crew off the map, with all that it had. */
export function remove({ state, chart }: Play, seat: Seat, status: 'restarting' | 'eliminated'): void {
  const crew = crewAt(state, seat);
  const kept = { done: crew.done, wish: status === 'restarting' ? crew.wish : null };
  Object.assign(crew, newCrew(chart, crew, crew.mark, crew.startedOn), kept, {
    status,
    men: 0,
    integrity: 0,
  });
}

/** B26. */
export function wipeOut(play: Play, seat: Seat): void {
  const eliminated = play.options.elimination;
  remove(play, seat, eliminated ? 'eliminated' : 'restarting');
  play.events.push({ type: 'wiped-out', rule: 'B26', seat, eliminated });
}

/** B27, for a crew in water whose launch has reached integrity 0. */
export function sink(play: Play, seat: Seat): void {
  const swimmers = play.options.swimming ? crewAt(play.state, seat).men : 0;
  play.events.push({ type: 'sank', rule: 'B27', seat, swimmers });
  if (swimmers === 0) wipeOut(play, seat);
}

export const seatsWhere = (state: State, test: (crew: Crew) => boolean): Seat[] =>
  state.crews.flatMap((crew, seat) => (test(crew) ? [seat] : []));
