import type { Seat } from '../../../engine/game';
import type { Bot } from '../../../engine/loop';
import { isRefusal } from '../../../engine/refusal';
import type { BogATen } from '../rules';
import { lengthOf } from '../rules/chart/geometry';
import { rangeOf } from '../rules/crew';
import { digOf } from '../rules/gambles/digging';
import { oddsOfStoppingAll, type Reaction, reactionSchema } from '../rules/gambles/flight';
import { canSteam, fullSteam, hurries } from '../rules/gambles/hurry';
import { type Style, styles } from '../rules/night/styles';
import { oddsOfRunning } from '../rules/odds/gambles';
import { templeOddsOf } from '../rules/odds/odds';
import { type Charted, crewAt, isCharted, type StaticData } from '../rules/play';
import { isLastDash, mayRunOn } from '../rules/proposals/gambles';
import type { Crew, State } from '../rules/state';
import { type Move, moveSchema } from '../rules/turn/move-schema';
import { checkMove } from '../rules/turn/moves';
import { islandToSearch } from '../rules/turn/search';
import { valueOf } from '../rules/values';
import { bestPass } from './gambles';
import { moveToTarget } from './planning/steering';
import { byWayOfWreck } from './wrecks';

/** Even a bot that always hurries wants so good a chance of living through a run, and a launch that can bear two bursts. */
const rash = { odds: 0.4, integrity: 2 * fullSteam.damage };

function goalInStyle(
  staticData: Charted,
  crew: Crew,
  move: Move,
  { enoughOdds = Infinity, searchesAll }: Style,
): Move {
  if (crew.idol || crew.place.on === 'stones' || move.move === 'give-up' || move.move === 'repair')
    return move;
  if (searchesAll && islandToSearch(staticData.options, crew) !== null) return { move: 'stay' };
  return templeOddsOf(crew) >= enoughOdds ? moveToTarget(staticData, crew, 'temple') : move;
}

function paceInStyle(staticData: Charted, crew: Crew, move: Move, style: Style): Move {
  if (!style.hurries || (move.move !== 'sail' && move.move !== 'keep' && move.move !== 'climb')) return move;
  const plain = { ...move };
  delete plain.hurry;
  const quick = { ...move, hurry: true } as const;
  if (isLastDash(staticData, crew, move)) return quick;
  if (style.hurries === 'never') return plain;
  if (mayRunOn(staticData, crew, move))
    return hurries(move) || oddsOfRunning(crew) >= rash.odds ? quick : plain;
  const course =
    canSteam(staticData, crew) && crew.integrity > rash.integrity && checkMove(staticData, crew, plain);
  return course && !isRefusal(course) && lengthOf([crew.at, ...course.ahead]) > rangeOf(crew) ? quick : move;
}

function moveInStyle(staticData: Charted, state: State, crew: Crew, planned: Move, style?: Style): Move {
  const aimed = style ? goalInStyle(staticData, crew, planned, style) : planned;
  const move = byWayOfWreck(staticData, state, crew, aimed)?.move ?? aimed;
  return style ? paceInStyle(staticData, crew, move, style) : move;
}

function reactionInStyle(
  staticData: StaticData,
  crew: Crew,
  seat: Seat,
  usual: Reaction,
  fightsAt: number,
): Reaction {
  if (oddsOfStoppingAll(staticData, crew, seat) >= fightsAt) return 'fight';
  return usual === 'fight' ? 'flee' : usual;
}

/** A level of bot on an expedition: it loots wrecks (B59), and plays in its crew's style (B60). */
export const styled = (level: Bot<BogATen>): Bot<BogATen> => ({
  decide(seen, random) {
    const { staticData, view, question } = seen;
    const usual = level.decide(seen, random);
    if (question.type === 'chance' || question.seat === null) return usual;
    const { seat } = question;
    const crew = crewAt(view, seat);
    const style = crew.style && styles[crew.style];
    if (question.for === 'move' && isCharted(staticData) && (style || staticData.night))
      return moveInStyle(staticData, view, crew, moveSchema.parse(usual), style);
    if (question.for === 'dig' && style?.digsUpTo !== undefined)
      return valueOf(digOf(view).card) <= style.digsUpTo;
    if (question.for === 'react' && style?.fightsAt !== undefined)
      return reactionInStyle(staticData, crew, seat, reactionSchema.parse(usual), style.fightsAt);
    return question.for === 'pass' && style?.passesAll ? bestPass(staticData, view, seat) : usual;
  },
});
