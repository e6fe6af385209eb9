import { cached } from '../../../../engine/lists';
import { assertDefined } from '../../../../engine/refusal';
import { beachRound } from '../../rules/chart/chart';
import { beachOf, fullCrew, newCrew, rangeOf } from '../../rules/crew';
import { perkOf } from '../../rules/night/crew-perks';
import { oddsOfTemple } from '../../rules/odds/odds';
import type { Charted } from '../../rules/play';
import { searchesLeftOn } from '../../rules/turn/search';
import type { Crew } from '../../rules/state';
import { lastStone } from '../../rules/turn/temple';
import { Costs, type Holdings, turnsToSearch } from './costs';
import { boostOf } from './steam';
import { type Distances, Stations } from './stations';
import { type Target, Way } from './ways';

/** Islands to search in order, and about how many turns it is by way of them and the temple to the exit. */
interface Tour {
  islands: number[];
  searches: number;
  turns: number;
}

/** The odds in the temple at which another search is not worth its risk. */
export const goodOdds = 0.95;

/** Starting again is worth it once the way ahead is so many times as long as a whole new attempt. */
export const patience = { withIdol: 2, without: 1.25 };

/** About how likely a crew of so many men is to reach the temple, beside a full one. */
const hardiness = [0, 0.35, 0.6, 0.85, 1];

/** Whether a crew with no idol does better to start again, with so many searches to come. Each finds about 1.5 tokens. */
export function isHopeless({ men, red, black }: Holdings, searches: number): boolean {
  if (men === fullCrew) return false;
  const found = Math.round(0.77 * searches);
  const arrives = searches > 0 ? (hardiness[men] ?? 0) : Math.sqrt(hardiness[men] ?? 0);
  return arrives * oddsOfTemple(men, red + found, black + found) < 0.25;
}

const stonesToCross = (crew: Crew): number => lastStone - perkOf(crew, 'shortcut');

/** About how many turns of sailing it is by some targets. */
export function turnsAfloat(
  { chart, options }: Charted,
  crew: Crew,
  distances: Distances,
  targets: Target[],
): number {
  const here = beachOf(chart, crew);
  const first = targets.findIndex((target) => target === 'exit' || beachRound(chart, target) !== here);
  // Ranges are taken in threes, so that few ways have to be found.
  const range = 3 * Math.ceil(rangeOf(crew) / 3);
  const way = Way.to(chart, targets.slice(first), {
    range,
    boost: boostOf(options, crew.integrity),
    deepCost: 0,
  });
  return (way.hopFrom(distances).cost * 0.8 * range) / rangeOf(crew);
}

/** Every tour of two islands or fewer that the crew may search, the quickest first. It plans again after those. */
export function toursFor(staticData: Charted, crew: Crew): Tour[] {
  const { chart, options } = staticData;
  const distances = Stations.of(chart).distancesFrom(crew.at);
  const open = (searcher: Crew) =>
    [...chart.islands.keys()].filter((island) => searchesLeftOn(options, searcher, island) > 0);
  const orders = open(crew).flatMap((first) => [
    [first],
    ...open({ ...crew, searches: crew.searches.with(first, 2) }).map((second) => [first, second]),
  ]);
  const tourOf = (islands: number[]): Tour => {
    const searches = islands.reduce((sum, island) => sum + searchesLeftOn(options, crew, island), 0);
    const descents = islands.length + Number(crew.place.on === 'island' && crew.place.island !== islands[0]);
    const ashore = descents + turnsToSearch * searches + stonesToCross(crew) / options.stonesPerTurn + 1;
    const afloat = turnsAfloat(staticData, crew, distances, [...islands, 'temple', 'exit']);
    return { islands, searches, turns: ashore + afloat };
  };
  return [[], ...orders].map(tourOf).sort((a, b) => a.turns - b.turns);
}

/** The quickest of the tours that search the most. A search is counted as worth four turns. */
const fullestTour = (tours: Tour[]): Tour =>
  tours.reduce((best, tour) =>
    tour.turns - 4 * tour.searches < best.turns - 4 * best.searches ? tour : best,
  );

/** B53: where a death costs little, a search is worth only the turns that it saves in the temple. The best tour is first. */
export function toursWithRisk(staticData: Charted, crew: Crew, tours = toursFor(staticData, crew)): Tour[] {
  const { options } = staticData;
  const costs = Costs.of(options, crew);
  const creeping = stonesToCross(crew) / options.stonesPerTurn;
  const holdings = { men: crew.men, ...crew.tokens };
  return tours
    .map((tour) => ({ ...tour, turns: tour.turns - creeping + costs.after(holdings, tour.searches) }))
    .sort((a, b) => a.turns - b.turns);
}

/** The tour that a club player takes. */
export const bestTour = (staticData: Charted, crew: Crew, tours = toursFor(staticData, crew)): Tour =>
  staticData.options.relief
    ? assertDefined(toursWithRisk(staticData, crew, tours)[0], 'a tour')
    : fullestTour(tours);

const starts = new WeakMap<Charted, (Tour & { crew: Crew })[]>();

/** How a crew would set out if it started again. */
export function freshStart(
  staticData: Charted,
  { name, colour, player, cards, mark }: Crew,
): Tour & { crew: Crew } {
  const known = cached(starts, staticData, () => []);
  const crew = newCrew(staticData.chart, { name, colour, player, cards }, mark, 0);
  if (staticData.night?.weather) crew.weather = staticData.night.weather;
  return (known[mark] ??= { crew, ...bestTour(staticData, crew) });
}
