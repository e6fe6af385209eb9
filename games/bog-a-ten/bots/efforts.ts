import type { PlayedStep } from '../../../engine/bots';
import type { Seat } from '../../../engine/game';
import type { seconds } from '../../../engine/minutes';
import { isRefusal } from '../../../engine/refusal';
import type { BogATen } from '../rules';
import { rangeOf } from '../rules/crew';
import { oddsOfStoppingAll, reactionSchema } from '../rules/gambles/flight';
import { canSteam, hurries } from '../rules/gambles/hurry';
import { crewAt, isCharted, type StaticData } from '../rules/play';
import { isLastDash, isSafeToRun, mayRunOn } from '../rules/proposals/gambles';
import type { Crew } from '../rules/state';
import { passage } from '../rules/turn/course';
import { type Move, moveSchema } from '../rules/turn/move-schema';
import { checkMove, isCrossing } from '../rules/turn/moves';

export type Step = PlayedStep<BogATen>;

/** The kinds of choice that B48 to B52 add. */
export const gambles = ['steam', 'run', 'react', 'dig', 'pass'] as const;
export type Gamble = (typeof gambles)[number];

/** What a question is to the player: something to decide, something to agree to, a card or a lot, or nothing at all. */
export interface Effort {
  takes: keyof typeof seconds | 'none';
  /** For a decision that is a gamble: its kind, and what was chosen. */
  chose?: [Gamble, string];
}

const decision: Effort = { takes: 'decision' };
const accept: Effort = { takes: 'accept' };
const gamble = (kind: Gamble, answer: string): Effort => ({ takes: 'decision', chose: [kind, answer] });

/** Nobody weighs spending a joker on a fight with better odds than these. */
const easyOdds = 0.9;

/** Not on a move that lands or gets out anyway, and not in the last dash for the exit, which costs nothing. */
function isSteamInQuestion(staticData: StaticData, crew: Crew, move: Move): boolean {
  if (move.move !== 'sail' && move.move !== 'keep') return false;
  if (!isCharted(staticData) || !canSteam(staticData, crew) || isLastDash(staticData, crew, move))
    return false;
  const course = checkMove(staticData, crew, move);
  if (!course || isRefusal(course)) return false;
  const { terrain, escapes } = passage(staticData.chart, crew.at, course, rangeOf(crew), crew.idol);
  return terrain !== 'beach' && !escapes;
}

/**
 * A new destination is a decision, once: as a crew sets out, or leaves an island without the idol. So is giving up, and
 * a pace that has a price. A destination and a pace in one order are one decision.
 */
function effortOfMove(staticData: StaticData, { state }: Step, seat: Seat, move: Move): Effort {
  const crew = crewAt(state, seat);
  if (move.move === 'give-up' || move.move === 'repair') return decision;
  if (mayRunOn(staticData, crew, move))
    return isSafeToRun(crew) ? accept : gamble('run', hurries(move) ? 'run' : 'creep');
  if (isCrossing(crew)) return { takes: 'none' };
  if (isSteamInQuestion(staticData, crew, move)) return gamble('steam', hurries(move) ? 'steam' : 'cruise');
  return crew.startedOn === state.turn || (move.move === 'descend' && !crew.idol) ? decision : accept;
}

export function effortOf(staticData: StaticData, step: Step): Effort {
  const { question, state, entries } = step;
  if (question.type === 'chance') {
    const played = entries.flatMap(({ events }) => events).map(({ type }) => type);
    return played.includes('joker-played')
      ? decision
      : played.includes('skipped')
        ? accept
        : { takes: 'card' };
  }
  const answer = entries[0]?.input?.value;
  const odds = (seat: Seat) => oddsOfStoppingAll(staticData, crewAt(state, seat), seat);
  switch (question.for) {
    case 'move':
      return effortOfMove(staticData, step, question.seat, moveSchema.parse(answer));
    case 'aim':
      return odds(question.seat) < 1 ? decision : accept;
    case 'pass':
      if (answer !== 'keep') return gamble('pass', 'pass');
      return state.bogATen || odds(question.seat) < easyOdds ? gamble('pass', 'keep') : accept;
    case 'react': {
      // On an island flight costs no more than a fight does, so a crew with no bait has nothing to weigh.
      const { place, tokens } = crewAt(state, question.seat);
      if (place.on === 'island' && tokens.red + tokens.black === 0) return accept;
      const reaction = reactionSchema.parse(answer);
      return gamble('react', reaction === 'fight' || reaction === 'flee' ? reaction : 'bait');
    }
    case 'dig':
      return gamble('dig', answer ? 'dig' : 'stop');
    default:
      return decision;
  }
}
