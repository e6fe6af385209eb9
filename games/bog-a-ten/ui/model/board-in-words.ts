import { capital, count, listed, ordinal } from '../../../../engine/words';
import type { BogATen } from '../../rules';
import { type Chart, exitsOf, isChart, islandName, type Lagoon } from '../../rules/chart/chart';
import { distance, lengthOf, type Point } from '../../rules/chart/geometry';
import { isInWater, isSwimming, rangeOf } from '../../rules/crew';
import { openWrecks } from '../../rules/night/spoils';
import { lootName } from '../../rules/night/words';
import type { StaticData } from '../../rules/play';
import { raceOf } from '../../rules/race';
import { searchesLeft } from '../../rules/turn/search';
import type { Crew, State } from '../../rules/state';
import { idolStone, lastStone } from '../../rules/turn/temple';
import { speciesOf } from '../../rules/wildlife/fauna';
import { beachName, goalName, measure, placeName, several, some } from '../../rules/words/phrases';
import type { GameScreens } from '../../../../renderer/kit/game/game-screens';
import { threatsTo } from '../board/threats';
import { pursuitOf } from './pursuit';

const absences = {
  restarting: 'Starts again next turn.',
  'sitting-out': 'Sitting out.',
  retired: 'Retired.',
  eliminated: 'Eliminated.',
  escaped: 'Escaped with an idol.',
};

const deeds = { shoot: 'Shooting at', fight: 'Fighting', trade: 'Offering a trade to' };

const compass = ['east', 'south-east', 'south', 'south-west', 'west', 'north-west', 'north', 'north-east'];

/** "84 cm north-west of the Temple". North is at the top of the chart. */
function fromTemple(chart: Chart, at: Point): string {
  const { centre, name } = chart.temple;
  const point = Math.round((4 * Math.atan2(at[1] - centre[1], at[0] - centre[0])) / Math.PI);
  return `${measure(chart, distance(at, centre))} ${compass.at(point)} of ${name}`;
}

function position(chart: Lagoon, crew: Crew): string {
  const { place } = crew;
  if (place.on === 'beach') return `On ${beachName(chart, place.beach)}.`;
  if (!isInWater(crew)) return `On ${placeName(chart, place)}.`;
  const water = `${isSwimming(crew) ? 'Swimming' : 'Afloat'} in ${placeName(chart, place)}`;
  return isChart(chart) ? `${water}, ${fromTemple(chart, crew.at)}.` : `${water}.`;
}

function heading(chart: Lagoon, crew: Crew): string | null {
  if (!crew.course) return null;
  const length = lengthOf([crew.at, ...crew.course.ahead]);
  const turns = count(Math.ceil(length / rangeOf(crew)), 'turn');
  return `Heading for ${goalName(chart, crew.course.goal) ?? 'a chosen point'}: ${measure(chart, length)} to go, ${turns}.`;
}

function holdings({ options }: StaticData, crew: Crew): string {
  const hurt = [crew.hero !== 'fit' && `hero ${crew.hero}`, crew.wounded && 'a retainer wounded'].filter(
    Boolean,
  );
  const things = [
    crew.idol && 'an idol',
    count(crew.men, 'man', 'men') + (hurt.length ? ` (${hurt.join(', ')})` : ''),
    crew.integrity > 0 ? `a launch of integrity ${crew.integrity}` : 'no launch',
    count(crew.tokens.red, 'red token'),
    count(crew.tokens.black, 'black token'),
    crew.jokers.length > 0 && count(crew.jokers.length, 'joker'),
    `${count(searchesLeft(options, crew), 'search', 'searches')} left`,
  ];
  return `Has ${listed(things.filter((thing) => thing !== false))}.`;
}

function dangers(staticData: StaticData, view: State, crew: Crew, seat: number): (string | null)[] {
  const creatures = threatsTo(view, crew, seat).map(({ creature, count: number }) => {
    const species = speciesOf(staticData, creature);
    return number === null ? `a pack of ${several(species)}` : some(species, number);
  });
  const rival = view.clash?.seat === seat ? view.crews[view.clash.target] : undefined;
  return [
    view.bogATen?.victim === seat ? 'Chosen by Bog-A-Ten.' : null,
    creatures.length > 0 ? `Faces ${listed(creatures)}.` : null,
    rival && view.clash ? `${deeds[view.clash.do]} ${rival.name}.` : null,
  ];
}

/** What it has chosen in this turn, and has yet to see the end of. */
function gambles({ errand, phase }: State, crew: Crew, seat: number): (string | null)[] {
  const isDigging = (errand?.for === 'dig' || errand?.for === 'deeper') && errand.seat === seat;
  const haste =
    crew.place.on === 'stones'
      ? 'Running, with the straw for that still to draw.'
      : 'At full steam, with the boiler still to test.';
  return [
    crew.order && 'Has given its order.',
    crew.hurrying && (phase === 'encounters' || crew.place.on === 'stones') ? haste : null,
    crew.stance === 'fled' ? 'Has fled.' : null,
    isDigging ? `Digging, with the ${errand.card.rank} to beat.` : null,
  ];
}

function standings(staticData: StaticData, view: State): string[] {
  const race = raceOf(staticData, view);
  return view.crews
    .map((crew, seat) => ({ crew, turns: Infinity, place: 0, ...race[seat] }))
    .filter(({ turns }) => turns > 0 && turns < Infinity)
    .sort((a, b) => a.place - b.place)
    .map(
      ({ crew, turns, place }) =>
        `${ordinal(place)}: ${crew.name}, ${pursuitOf(staticData, view, crew)}, about ${count(turns, 'turn')} from escaping.`,
    );
}

function landmarks({ chart }: StaticData, { crews }: State): string[] {
  const islands = [...chart.islands.keys()].map((island) => {
    const centre = isChart(chart) && chart.islands[island]?.centre;
    const searchers = crews.flatMap(({ name, searches }) =>
      searches[island] ? `${searches[island] === 1 ? 'once' : 'twice'} by ${name}` : [],
    );
    const searched = searchers.length > 0 ? `searched ${listed(searchers)}` : 'not searched';
    return `${islandName(chart, island)}${centre ? `, ${fromTemple(chart, centre)}` : ''}: ${searched}.`;
  });
  const holders = crews.filter(({ idol }) => idol).map(({ name }) => name);
  return [
    ...islands,
    `${capital(islandName(chart, 'temple'))} has ${lastStone} stones, with an idol for each crew on stone ${idolStone}.`,
    holders.length > 0
      ? `${listed(holders)} ${holders.length > 1 ? 'each have' : 'has'} an idol.`
      : 'Nobody has an idol.',
    ...(isChart(chart)
      ? exitsOf(chart).map((at, i) => `The ${i > 0 ? 'second ' : ''}exit is ${fromTemple(chart, at)}.`)
      : []),
  ];
}

/** B56, B59. */
function tonight(staticData: StaticData, view: State): string[] {
  const { chart, night } = staticData;
  const wrecks = isChart(chart)
    ? openWrecks(staticData, view).map(
        (wreck) => `The ${wreck.name} lies ${fromTemple(chart, wreck.at)}, with ${lootName(wreck)}.`,
      )
    : [];
  return night?.twist ? [`${night.twist.name}. ${night.twist.about}`, ...wrecks] : wrecks;
}

export const boardInWords: GameScreens<BogATen>['boardInWords'] = ({ staticData, view }) => [
  ...view.crews.map((crew, seat) => ({
    heading: crew.name,
    lines:
      crew.status === 'playing'
        ? [
            position(staticData.chart, crew),
            heading(staticData.chart, crew),
            ...dangers(staticData, view, crew, seat),
            ...gambles(view, crew, seat),
            holdings(staticData, crew),
          ].filter((line) => line !== null)
        : [absences[crew.status]],
  })),
  { heading: staticData.chart.name, lines: [...landmarks(staticData, view), ...tonight(staticData, view)] },
  ...(view.phase === 'over' ? [] : [{ heading: 'The race', lines: standings(staticData, view) }]),
];
