import type { Seat } from '../../../engine/game';
import { assertDefined } from '../../../engine/refusal';
import { beachRound, type Chart, depthAt, isChart, islandOf, type Lagoon, type Terrain } from './chart/chart';
import type { Point } from './chart/geometry';
import { type Equipped, perkOf } from './night/crew-perks';
import { bury, wreckOf } from './night/men';
import type { Named } from './night/outfit';
import { crewAt, type Play, type StaticData } from './play';
import type { Whom } from './rivalry/clash';
import type { Entrant } from './entrants';
import type { Crew, State, TokenColour } from './state';

/** B1. */
export const fullCrew = 4;
export const soundLaunch = 30;

/** B27. */
const swimmingRange = 6;

/** B1, B26. */
export function newCrew(chart: Lagoon, entrant: Entrant, mark: number, turn: number): Crew {
  const at: Point = isChart(chart) ? [...assertDefined(chart.starts[mark], `start mark ${mark}`)] : [0, 0];
  return {
    name: entrant.name,
    colour: entrant.colour,
    player: entrant.player,
    cards: entrant.cards,
    ...veteransOf(entrant),
    ...(entrant.style && { style: entrant.style }),
    mark,
    status: 'playing',
    wish: null,
    startedOn: turn,
    at,
    // B56: a low tide may leave its mark in the shallows.
    place: { on: isChart(chart) ? depthAt(chart, at) : 'deep' },
    men: fullCrew,
    hero: 'fit',
    wounded: false,
    jokers: [],
    repairs: 0,
    integrity: soundLaunch,
    tokens: { red: 0, black: 0 },
    idol: false,
    searches: chart.islands.map(() => 0),
    stonesPassed: 0,
    course: null,
    boundFor: null,
    met: [],
    closed: false,
    order: null,
    hurrying: false,
    came: null,
    stance: null,
    landing: null,
    found: { red: 0, black: 0 },
    again: 0,
    done: false,
  };
}

export const isInWater = ({ place }: Crew): boolean => place.on === 'deep' || place.on === 'shallows';
export const isAboard = (crew: Crew): boolean => isInWater(crew) && crew.integrity > 0;
export const isSwimming = (crew: Crew): boolean => isInWater(crew) && crew.integrity === 0;
export const isInGame = ({ status }: Crew): boolean => status !== 'retired' && status !== 'eliminated';

export const isInland = ({ place }: Crew): boolean => place.on === 'island' || place.on === 'stones';

/** B38, B43, B45: aboard it, or on its beach. */
export const isWithLaunch = (crew: Crew): boolean => crew.integrity > 0 && !isInland(crew);

/** B36, B42: where another crew can get at it. */
export const isAtLarge = ({ status, place }: Crew): boolean => status === 'playing' && place.on !== 'stones';

/** B27: without `swimming`, a crew that has no launch cannot leave its beach. */
export const canPutToSea = ({ options }: StaticData, crew: Crew): boolean =>
  crew.integrity > 0 || options.swimming;

export const retainersOf = ({ men, hero }: Pick<Crew, 'men' | 'hero'>): number =>
  men - Number(hero !== 'dead');

export const terrainOf = ({ place }: Crew): Terrain => (place.on === 'stones' ? 'island' : place.on);

/** B7, B27, B55. Nothing slows a launch to less than a swimmer's pace, but its own damage. */
export const rangeWith = (integrity: number, speed: number, swimming: number): number =>
  integrity > 0 ? Math.max(integrity + speed, Math.min(integrity, swimmingRange)) : swimmingRange + swimming;

export const rangeOf = (crew: Equipped): number =>
  rangeWith(crew.integrity, perkOf(crew, 'speed'), perkOf(crew, 'swimming'));

/** The beach that it stands on or would go down to. */
export function beachOf(chart: Lagoon, { place }: Crew): number | null {
  if (place.on === 'beach') return place.beach;
  if (place.on === 'island') return beachRound(chart, place.island);
  return place.on === 'stones' ? beachRound(chart, 'temple') : null;
}

/** Where its men are, which is not where its launch is once they go inland. */
export function standingPoint(chart: Chart, { place, at }: Crew): Point {
  if (place.on === 'island') return islandOf(chart, place.island).centre;
  return place.on === 'stones' ? assertDefined(chart.temple.stones[place.stone - 1], 'a stone') : at;
}

/** B19, B43: on a wounded retainer first, and on the hero last. */
export function nextToFall(crew: Crew): Whom {
  if (crew.wounded) return 'wounded';
  return retainersOf(crew) > 0 ? 'retainer' : 'hero';
}

/** The wounded retainer stands last. It gives the man's name, if he has one, for the event. */
export function killMan(crew: Crew, whom = nextToFall(crew)): { fallen?: Named } {
  const last = retainersOf(crew) - Number(whom === 'retainer' && crew.wounded);
  const fallen = bury(crew, whom === 'hero' ? 0 : last);
  crew.men -= 1;
  if (whom === 'wounded') crew.wounded = false;
  if (whom === 'hero') crew.hero = 'dead';
  countVeterans(crew);
  return fallen;
}

export function addTokens(crew: Crew, colour: TokenColour, count: number): void {
  crew.tokens = { ...crew.tokens, [colour]: crew.tokens[colour] + count };
}

export const veteransOf = ({ veterans }: { veterans?: number }) => (veterans ? { veterans } : {});

/** B47: the other retainers fall first, and nobody who takes a dead veteran's place is one. */
export function countVeterans(crew: Crew): void {
  const left = Math.min(crew.veterans ?? 0, retainersOf(crew));
  if (left > 0) crew.veterans = left;
  else delete crew.veterans;
}

/** For an event that tells of a death. */
export const heroless = ({ hero }: Crew): { heroless?: true } => (hero === 'dead' ? { heroless: true } : {});

/** B45, B46. Both crews then have somewhere else to go. */
export function handOverIdol(from: Crew, to: Crew): void {
  Object.assign(from, { idol: false, course: null, boundFor: null });
  Object.assign(to, { idol: true, course: null, boundFor: null });
}

/** A crew that can no longer put to sea has no course to keep. */
export function strand(staticData: StaticData, crew: Crew): void {
  if (!canPutToSea(staticData, crew)) crew.course = null;
}

/** Takes a crew off the map, with all that it had. */
export function remove({ state, chart }: Play, seat: Seat, status: 'restarting' | 'eliminated'): void {
  const crew = crewAt(state, seat);
  const { done, landing, found } = crew;
  const kept = {
    done,
    landing,
    found,
    wish: status === 'restarting' && crew.wish !== 'give-up' ? crew.wish : null,
  };
  Object.assign(crew, newCrew(chart, crew, crew.mark, crew.startedOn), kept, {
    status,
    men: 0,
    integrity: 0,
  });
  delete crew.outfit;
  countVeterans(crew);
}

/** B26. */
export function wipeOut(play: Play, seat: Seat): void {
  const eliminated = play.options.elimination;
  const wreck = wreckOf(crewAt(play.state, seat));
  remove(play, seat, eliminated ? 'eliminated' : 'restarting');
  play.events.push({ type: 'wiped-out', rule: 'B26', seat, eliminated, ...wreck });
}

/** B27, for a crew in water whose launch has reached integrity 0. */
export function sink(play: Play, seat: Seat): void {
  const crew = crewAt(play.state, seat);
  const swimmers = play.options.swimming ? crew.men : 0;
  play.events.push({ type: 'sank', rule: 'B27', seat, swimmers, ...wreckOf({ ...crew, integrity: 1 }) });
  if (swimmers === 0) wipeOut(play, seat);
}

export function seatsWhere({ crews }: State, test: (crew: Crew) => boolean): Seat[] {
  const seats: Seat[] = [];
  // It runs several times for every answer, and `flatMap` is slow.
  crews.forEach((crew, seat) => test(crew) && seats.push(seat));
  return seats;
}
