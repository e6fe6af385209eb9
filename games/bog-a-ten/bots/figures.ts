import type { PlayedGame, PlayedStep } from '../../../engine/bots';
import type { Seat } from '../../../engine/game';
import { median, sumOf } from '../../../engine/lists';
import { seconds } from '../../../engine/minutes';
import type { BogATen } from '../rules';
import type { Event } from '../rules/events';
import { canRun, canSteam, hurries } from '../rules/gambles/hurry';
import { oddsOfStoppingAll } from '../rules/gambles/flight';
import { crewAt, isCharted, type StaticData } from '../rules/play';
import { raceOf } from '../rules/race';
import { rank } from '../rules/ranking';
import { moveSchema } from '../rules/turn/move-schema';
import { isCrossing } from '../rules/turn/moves';

type Step = PlayedStep<BogATen>;

/** What a question is to the player: something to decide, something to agree to, a card or a lot, or nothing at all. */
type Effort = keyof typeof seconds | 'none';

const eventsOf = ({ entries }: Step): Event[] => entries.flatMap(({ events }) => events);
const answerOf = ({ entries }: Step): unknown => entries[0]?.input?.value;

/**
 * A new destination is a decision, and so is giving up. So is a hurry, taken or not, where it would make a difference:
 * not on a move that arrives anyway, and not in the last dash for the exit, which costs nothing.
 */
function effortOfMove(staticData: StaticData, step: Step, seat: Seat, moved: Event[]): Effort {
  const crew = crewAt(step.state, seat);
  const move = moveSchema.parse(answerOf(step));
  if (move.move === 'give-up' || move.move === 'repair') return 'decision';
  if (isCrossing(crew)) return canRun(staticData, crew) ? 'decision' : 'none';
  if (move.move === 'climb')
    return move.island === 'temple' && canRun(staticData, crew) ? 'decision' : 'accept';
  if (crew.startedOn === step.state.turn || (move.move === 'descend' && !crew.idol)) return 'decision';
  const own = moved.filter((event) => 'seat' in event && event.seat === seat);
  if (own.some(({ type }) => type === 'escaped') || move.move === 'descend' || move.move === 'stay')
    return 'accept';
  const arrives = own.some((event) => event.type === 'sailed' && event.beach !== null);
  return canSteam(staticData, crew) && (hurries(move) || !arrives) ? 'decision' : 'accept';
}

function effortOf(staticData: StaticData, step: Step, moved: Event[]): Effort {
  const { question, state } = step;
  if (question.type === 'chance') {
    const played = eventsOf(step).map(({ type }) => type);
    return played.includes('joker-played') ? 'decision' : played.includes('skipped') ? 'accept' : 'card';
  }
  if (question.for === 'move') return effortOfMove(staticData, step, question.seat, moved);
  // There is nothing to weigh in an aim or a joker when the crew is sure to win.
  if (question.for === 'aim' || (question.for === 'pass' && answerOf(step) === 'keep' && !state.bogATen))
    return oddsOfStoppingAll(staticData, crewAt(state, question.seat), question.seat) < 1
      ? 'decision'
      : 'accept';
  return 'decision';
}

/** The steps that the table takes at one time: a turn's orders, or its answers to what has come. Any other is alone. */
function momentsOf(steps: Step[]): Step[][] {
  const moments: Step[][] = [];
  for (const step of steps) {
    const last = moments.at(-1);
    const { for: purpose } = step.question;
    const joins =
      (purpose === 'move' || purpose === 'react') &&
      last?.[0]?.question.for === purpose &&
      last[0].state.turn === step.state.turn;
    if (joins) last.push(step);
    else moments.push([step]);
  }
  return moments;
}

/** The game's length in seconds, and the times at which each seat made a decision. */
function timeGame({ staticData, steps, ending }: PlayedGame<BogATen>) {
  const decided = ending.crews.map((): number[] => []);
  let length = 0;
  for (const moment of momentsOf(steps)) {
    const moved = moment.flatMap(eventsOf);
    const efforts = moment.map((step) => effortOf(staticData, step, moved));
    for (const [i, { question }] of moment.entries())
      if (efforts[i] === 'decision') decided[question.seat ?? -1]?.push(length);
    length += Math.max(...efforts.map((effort) => (effort === 'none' ? 0 : seconds[effort])));
  }
  return { length, decided };
}

/** Whether a winner was in the worse half of the field, and not merely level with the better half, as the middle turn began. */
function wonFromBehind({ staticData, steps, ending }: PlayedGame<BogATen>): boolean {
  const halfWay = steps.find(({ state }) => state.turn > ending.turn / 2)?.state;
  if (!halfWay || !isCharted(staticData)) return false;
  const race = raceOf(staticData, halfWay);
  return rank(ending).winners.some((seat) => (race[seat]?.place ?? 0) > race.length / 2);
}

export function summaryOf(game: PlayedGame<BogATen>) {
  const { turn, timeCalled } = game.ending;
  const { length, decided } = timeGame(game);
  const longestWait = (times: number[]) =>
    Math.max(...[...times, length].map((time, i) => time - (times[i - 1] ?? 0)));
  return {
    ...{ turn, timeCalled, seconds: length, fromBehind: wonFromBehind(game) },
    decisions: decided.map((times) => times.length),
    waits: decided.map(longestWait),
  };
}
export type Summary = ReturnType<typeof summaryOf>;

const inMinutes = (time: number) => Math.round(time / 6) / 10;

export function figuresOf(games: Summary[]) {
  const decisions = games.flatMap((game) => game.decisions);
  return {
    medianTurns: median(games.map(({ turn }) => turn)),
    timeCalled: games.filter(({ timeCalled }) => timeCalled).length,
    decisionsPerCrew: Math.round((10 * sumOf(decisions, (count) => count)) / decisions.length) / 10,
    minutes: inMinutes(median(games.map((game) => game.seconds))),
    longestWaitMinutes: inMinutes(median(games.flatMap(({ waits }) => waits))),
    winsFromBehind: games.filter(({ fromBehind }) => fromBehind).length,
  };
}
