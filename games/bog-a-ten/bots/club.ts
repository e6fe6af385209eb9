import type { Bot, BotView } from '../../../engine/loop';
import type { BogATen } from '../rules';
import { isCrossing } from '../rules/turn/moves';
import type { Move } from '../rules/turn/move-schema';
import { templeOddsOf } from '../rules/odds/odds';
import { type Charted, crewAt, isCharted } from '../rules/play';
import { beachOf } from '../rules/crew';
import type { Crew } from '../rules/state';
import { wantsRepair } from './jokers';
import { canRun } from '../rules/gambles/hurry';
import { reactionOf, steamed, wantsToDig, wantsToRun } from './gambles';
import { novice } from './novice';
import { chaseFor } from './planning/chase';
import { Stations } from './planning/stations';
import { bend, moveToTarget } from './planning/steering';
import {
  freshStart,
  fullestTour,
  goodOdds,
  isHopeless,
  patience,
  toursFor,
  turnsAfloat,
} from './planning/tours';
import type { Target } from './planning/ways';
import { ruthlessDeed } from './rivalry';

/** The quickest round of islands until its odds in the temple are good, unless it does better to start again. */
function moveOf(staticData: Charted, crew: Crew): Move {
  const { chart } = staticData;
  const pace = wantsToRun(staticData, crew) && { hurry: true as const };
  if (isCrossing(crew))
    return templeOddsOf(crew) < noOdds && crew.men > 1 ? { move: 'give-up' } : { move: 'keep', ...pace };
  const afresh = freshStart(staticData, crew).turns;
  function go(first: Target, ...rest: Target[]): Move {
    const move = moveToTarget(staticData, crew, first);
    if (move.move === 'climb' && first === 'temple') return { ...move, ...pace };
    return steamed(staticData, crew, move) ?? bend(staticData, crew, move, [first, ...rest], 0);
  }
  if (crew.idol) {
    const isTooFar =
      turnsAfloat(staticData, crew, Stations.of(chart).distancesFrom(crew.at), ['exit']) >
      patience.withIdol * afresh;
    return isTooFar ? { move: 'give-up' } : go('exit');
  }
  const tours = toursFor(staticData, crew).filter(
    ({ islands }) => templeOddsOf(crew) < goodOdds || islands.length === 0,
  );
  const { islands, turns, searches } = fullestTour(tours);
  const atTemple = beachOf(chart, crew) === chart.temple.beach && islands.length === 0;
  const isLost = turns > patience.without * afresh || isHopeless({ ...crew, ...crew.tokens }, searches);
  return isLost && !atTemple
    ? { move: 'give-up' }
    : go(islands[0] ?? 'temple', ...islands.slice(1), 'temple');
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
    if (question.for === 'deed') return ruthlessDeed(staticData, view, question.seat);
    if (question.for === 'move' && isCharted(staticData) && isFreeMove(seen))
      return (
        chaseFor(staticData, view, question.seat)?.move ?? moveOf(staticData, crewAt(view, question.seat))
      );
    return novice.decide(seen, random);
  },
};
