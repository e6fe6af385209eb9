import { brokenOf } from '../../../engine/game';
import { hasRepeats } from '../../../engine/lists';
import { beachAt, type Chart, depthAt, isChart, isOnChart } from './chart/chart';
import { distance, legsOf } from './chart/geometry';
import { Pilot } from './chart/pilot';
import { beachOf, fullCrew, isInGame, isInWater, isSwimming, retainersOf, soundLaunch } from './crew';
import type { StaticData } from './play';
import { sizeOf } from './shoe';
import type { Crew, State } from './state';
import { lastStone } from './turn/temple';

const within = (value: number, least: number, most: number) => value >= least && value <= most;

function placeOf(chart: Chart, crew: Crew): Record<string, boolean> {
  const { place, at } = crew;
  const pilot = Pilot.of(chart);
  const beach = beachOf(chart, crew);
  return {
    'the bow is in water and on the map': isOnChart(chart, at) && beachAt(chart, at) === null,
    'its terrain is that of its bow': !isInWater(crew) || place.on === depthAt(chart, at),
    'its landing point is at its beach': beach === null || distance(at, pilot.landingNear(beach, at)) < 0.5,
    'its course stays in water': legsOf([at, ...(crew.course?.ahead ?? [])]).every(([a, b]) =>
      pilot.isClear(a, b),
    ),
  };
}

function faultsOfCrew({ chart, options }: StaticData, state: State, crew: Crew): string[] {
  const { place, status } = crew;
  const gone = status === 'restarting' || status === 'eliminated';
  return brokenOf({
    'men fit its status': gone ? crew.men === 0 : within(crew.men, status === 'retired' ? 0 : 1, fullCrew),
    'integrity is in range': within(crew.integrity, 0, soundLaunch),
    'its veterans are retainers': (crew.veterans ?? 0) <= Math.max(0, retainersOf(crew)),
    'its named men are among its men':
      !crew.outfit ||
      (!gone &&
        crew.outfit.fallen.includes(0) === (crew.hero === 'dead') &&
        fullCrew - crew.outfit.fallen.length <= crew.men),
    'tokens are not negative': crew.tokens.red >= 0 && crew.tokens.black >= 0,
    'it has three retainers at most':
      gone || crew.men === 0 || within(retainersOf(crew), Number(crew.wounded), fullCrew - 1),
    ...(isChart(chart) && placeOf(chart, crew)),
    'it swims only if that is allowed': status !== 'playing' || options.swimming || !isSwimming(crew),
    'no island is searched more than twice': crew.searches.every((count) => within(count, 0, 2)),
    'not too many islands are searched': crew.searches.filter(Boolean).length <= options.islandsPerCrew,
    'its stone exists':
      place.on !== 'stones' || (within(place.stone, 1, lastStone) && place.passed <= place.stone),
    'only an idol gets it out': status !== 'escaped' || crew.idol,
    'an order waits only for the other crews': !crew.order || (state.phase === 'movement' && !crew.done),
    'creatures leave with the turn': state.phase !== 'movement' || crew.met.length === 0,
  }).map((fault) => `${crew.name}: ${fault}`);
}

export const misfits = ({ chart }: StaticData, { crews }: State): string[] =>
  brokenOf({
    'each crew counts its searches of every island': crews.every(
      ({ searches }) => searches.length === chart.islands.length,
    ),
  });

/** The invariants that a state breaks, each named by what should have held. */
export function faults(staticData: StaticData, state: State): string[] {
  const present = state.crews.filter(isInGame);
  const { fight, clash } = state;
  return [
    ...misfits(staticData, state),
    ...state.crews.flatMap((crew) => faultsOfCrew(staticData, state, crew)),
    ...brokenOf({
      'each crew has its own start mark': new Set(present.map(({ mark }) => mark)).size === present.length,
      'the shoe count is in range': within(state.shoe.turned, 0, sizeOf(state.shoe) - 1),
      "the app's shoe has a card left": within(state.dealt.place, 0, sizeOf(state.dealt) - 1),
      'clashes are in their own phase': !clash || state.phase === 'rivalry',
      'a crew does not clash with itself': !clash || clash.seat !== clash.target,
      'crews act against each other only with rivalry':
        staticData.options.rivalry || (!clash && state.rivalry.idle.length === 0),
      'fights are in the combat phase': !fight || state.phase === 'combat',
      'a named creature dies once': !hasRepeats(state.slain ?? []),
      'a fight has creatures': !fight || fight.foes.length > 0,
      'each man fires one card': !fight || fight.cards.length <= fight.shooters,
      'an escape ends the game with its phase':
        state.open !== undefined ||
        state.turn < (state.closesOn ?? 0) ||
        ['movement', 'over'].includes(state.phase) ||
        present.every(({ status }) => status !== 'escaped'),
    }),
  ];
}
