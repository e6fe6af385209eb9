import type { Seat } from '../../../engine/game';
import type { Bot } from '../../../engine/loop';
import type { Random } from '../../../engine/random';
import type { BogATen } from '../rules';
import { isCrossing, type Move } from '../rules/turn/moves';
import { type Charted, crewAt, isCharted } from '../rules/play';
import type { Crew, State } from '../rules/state';
import { club, isFreeMove } from './club';
import { type Chase, chaseFor } from './planning/chase';
import { type Plan, targetOf } from './planning/plans';
import { searchPlans, type Verdict } from './planning/search';
import { bend, moveToTarget } from './planning/steering';

export function firstMoveOf(staticData: Charted, crew: Crew, plan: Plan): Move {
  if (plan.first === 'give-up') return { move: 'give-up' };
  if (isCrossing(crew)) return { move: 'keep' };
  const target = targetOf(crew, plan);
  const move = moveToTarget(staticData, crew, target);
  const targets = typeof target === 'number' ? [...plan.islands, 'temple' as const] : [target];
  const swims = plan.first === 'swim' && move.move === 'sail';
  return bend(staticData, crew, swims ? { ...move, move: 'swim' } : move, targets, plan.dread);
}

/** One fight in three or so wins an item, so a chase beats any race that is less likely than this. */
const chanceOfChase = 0.3;

/** The plans for a crew, best first, and a chase if that is better than them all. */
export function think(
  staticData: Charted,
  state: State,
  seat: Seat,
  random: Random,
  oneTry = false,
): { verdicts: Verdict[]; chase: Chase | null } {
  const verdicts = searchPlans(staticData, state, seat, random, oneTry);
  const isLosing = (verdicts[0]?.wins ?? 0) < chanceOfChase;
  return { verdicts, chase: isLosing ? chaseFor(staticData, state, seat) : null };
}

/** Plays as the club bot does, but chooses each move by racing its plans against the other crews. */
export const expert: Bot<BogATen> = {
  decide(sight, random) {
    const { staticData, view, question } = sight;
    if (question.for !== 'move' || !isCharted(staticData) || !isFreeMove(sight))
      return club.decide(sight, random);
    const { verdicts, chase } = think(staticData, view, question.seat, random);
    const [best] = verdicts;
    if (chase) return chase.move;
    return best ? firstMoveOf(staticData, crewAt(view, question.seat), best.plan) : question.proposal;
  },
};
