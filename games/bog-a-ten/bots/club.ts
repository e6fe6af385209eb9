import type { Seat } from '../../../engine/game';
import type { Bot, BotView } from '../../../engine/loop';
import type { BogATen } from '../rules';
import { isCrossing } from '../rules/turn/moves';
import type { Move } from '../rules/turn/move-schema';
import { styles } from '../rules/night/styles';
import { oddsOfEncounter, templeOddsOf } from '../rules/odds/odds';
import { type Charted, crewAt, isCharted } from '../rules/play';
import { beachOf, fullCrew, soundLaunch } from '../rules/crew';
import type { Crew, State } from '../rules/state';
import { mayRunOn } from '../rules/proposals/gambles';
import { wantsRepair } from './jokers';
import { canRun } from '../rules/gambles/hurry';
import { freshCrew } from '../rules/gambles/relief';
import { searchesLeft } from '../rules/turn/search';
import { mustRun, reactionOf, wantsToDig, weighPass } from './gambles';
import { novice } from './novice';
import { chaseFor } from './planning/chase';
import { Stations } from './planning/stations';
import { moveToTarget, steer } from './planning/steering';
import {
  bestTour,
  freshStart,
  goodOdds,
  isHopeless,
  patience,
  toursFor,
  turnsAfloat,
} from './planning/tours';
import type { Target } from './planning/ways';
import { ruthlessDeed } from './rivalry';

/** In turns: an encounter in the deep. */
const costOfEncounter = 4;

/** B56, B60: it ends its moves anywhere, unless its style or the night's twist makes the deep worse than the shallows. */
function deepCostFor(staticData: Charted, crew: Crew): number {
  const byStyle = (crew.style && styles[crew.style].deepCost) ?? 0;
  if (!staticData.night) return byStyle;
  const oddsIn = (on: 'deep' | 'shallows') => oddsOfEncounter(staticData, { ...crew, place: { on } });
  return byStyle + Math.max(0, Math.round(10 * costOfEncounter * (oddsIn('deep') - oddsIn('shallows'))) / 10);
}

/** The next move by some targets, at the pace that saves most turns. */
function moveBy(staticData: Charted, crew: Crew, first: Target, ...rest: Target[]): Move {
  const way = { targets: [first, ...rest], deepCost: deepCostFor(staticData, crew) };
  return steer(staticData, crew, moveToTarget(staticData, crew, first), way);
}

const moveOnTour = (staticData: Charted, crew: Crew, islands: number[]): Move =>
  moveBy(staticData, crew, islands[0] ?? 'temple', ...islands.slice(1), 'temple');

const turnsToExit = (staticData: Charted, crew: Crew): number =>
  turnsAfloat(staticData, crew, Stations.of(staticData.chart).distancesFrom(crew.at), ['exit']);

/** In turns: the one that giving up takes, and a little for the chance that the estimates are wrong. */
const costOfGivingUp = 2;

/** B53: the quickest way out, counting the risk in the temple, unless a relief crew would be quicker. */
function moveWithRelief(staticData: Charted, crew: Crew): Move {
  const { islands, turns } = crew.idol
    ? { islands: null, turns: turnsToExit(staticData, crew) }
    : bestTour(staticData, crew);
  const isFresh =
    crew.men === fullCrew && crew.integrity === soundLaunch && searchesLeft(staticData.options, crew) > 0;
  if (!isFresh && turns > costOfGivingUp + bestTour(staticData, freshCrew(staticData, crew, 0)).turns)
    return { move: 'give-up' };
  return islands ? moveOnTour(staticData, crew, islands) : moveBy(staticData, crew, 'exit');
}

/** The quickest round of islands until its odds in the temple are good, unless it does better to start again. */
function moveOf(staticData: Charted, crew: Crew): Move {
  const { chart, options } = staticData;
  if (isCrossing(crew)) {
    if (templeOddsOf(crew) < noOdds && crew.men > 1) return { move: 'give-up' };
    return steer(staticData, crew, { move: 'keep' }, { targets: [], deepCost: 0 });
  }
  if (options.relief) return moveWithRelief(staticData, crew);
  const afresh = freshStart(staticData, crew).turns;
  if (crew.idol) {
    const isTooFar = turnsToExit(staticData, crew) > patience.withIdol * afresh;
    return isTooFar ? { move: 'give-up' } : moveBy(staticData, crew, 'exit');
  }
  const tours = toursFor(staticData, crew).filter(
    ({ islands }) => templeOddsOf(crew) < goodOdds || islands.length === 0,
  );
  const { islands, turns, searches } = bestTour(staticData, crew, tours);
  const atTemple = beachOf(chart, crew) === chart.temple.beach && islands.length === 0;
  const isLost = turns > patience.without * afresh || isHopeless({ ...crew, ...crew.tokens }, searches);
  return isLost && !atTemple ? { move: 'give-up' } : moveOnTour(staticData, crew, islands);
}

function freeMove(staticData: Charted, state: State, seat: Seat): Move {
  const crew = crewAt(state, seat);
  const move = chaseFor(staticData, state, seat)?.move ?? moveOf(staticData, crew);
  if (move.move !== 'keep' && move.move !== 'climb') return move;
  return mayRunOn(staticData, crew, move) && mustRun(staticData, state, seat)
    ? { ...move, hurry: true }
    : move;
}

/** Odds on the stones below which giving up is worth a thought, and below which it is plainly quicker than dying. */
const [slimOdds, noOdds] = [0.2, 0.04];

/** Whether this is a move with a course to choose, and no joker to play first. */
export function isFreeMove({ staticData, view, question }: BotView<BogATen>): boolean {
  if (question.for !== 'move') return false;
  const crew = crewAt(view, question.seat);
  if (isCrossing(crew)) return templeOddsOf(crew) < slimOdds || canRun(staticData, crew);
  return !wantsRepair(staticData, crew) && !(crew.place.on === 'stones' && !crew.idol);
}

/** A club player: it plans its round of islands by the chart, knows the temple's odds, and never wastes an action. */
export const club: Bot<BogATen> = {
  decide(seen, random) {
    const { staticData, view, question } = seen;
    if (question.for === 'dig') return wantsToDig(staticData, view);
    if (question.for === 'react') return reactionOf(staticData, view, question.seat);
    if (question.for === 'pass' && staticData.options.startingJoker)
      return weighPass(staticData, view, question.seat);
    if (question.for === 'deed') return ruthlessDeed(staticData, view, question.seat);
    if (question.for === 'move' && isCharted(staticData) && isFreeMove(seen))
      return freeMove(staticData, view, question.seat);
    return novice.decide(seen, random);
  },
};
