import type { PlayedGame } from '../../../engine/bots';
import type { Player } from '../../../engine/game';
import { median, sum, sumOf } from '../../../engine/lists';
import { inMinutes, seconds } from '../../../engine/minutes';
import type { BogATen } from '../rules';
import { crewAt, isCharted } from '../rules/play';
import { raceOf } from '../rules/race';
import { rank } from '../rules/ranking';
import { effortOf, type Gamble, type Step } from './efforts';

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

/** The game's length in seconds, the times at which each seat made a decision, and how often each gamble was answered each way. */
function timeGame({ staticData, steps, ending }: PlayedGame<BogATen>) {
  const decided = ending.crews.map((): number[] => []);
  const chosen: Record<string, number> = {};
  const faced = new Set<string>();
  let length = 0;
  for (const moment of momentsOf(steps)) {
    let longest = 0;
    for (const step of moment) {
      const { takes, chose } = effortOf(staticData, step);
      const { seat, for: purpose } = step.question;
      longest = Math.max(longest, takes === 'none' ? 0 : seconds[takes]);
      if (takes !== 'decision' || seat === null) continue;
      if (chose) {
        const key = [crewAt(ending, seat).player, ...chose].join('/');
        chosen[key] = (chosen[key] ?? 0) + 1;
      }
      // The joker, flight and bait are all answers to one turn's encounters, however many prompts they take.
      if (purpose === 'pass' || purpose === 'react') {
        const meeting = `${step.state.turn}/${seat}`;
        if (faced.has(meeting)) continue;
        faced.add(meeting);
      }
      decided[seat]?.push(length);
    }
    length += longest;
  }
  return { length, decided, chosen };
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
  const { length, decided, chosen } = timeGame(game);
  const longestWait = (times: number[]) =>
    Math.max(...[...times, length].map((time, i) => time - (times[i - 1] ?? 0)));
  return {
    ...{ turn, timeCalled, chosen, seconds: length, fromBehind: wonFromBehind(game) },
    decisions: decided.map((times) => times.length),
    waits: decided.map(longestWait),
  };
}
export type Summary = ReturnType<typeof summaryOf>;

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

/** The share of one level's answers to a kind of gamble that its second most common answer has. */
export function secondShare(games: Summary[], player: Player, kind: Gamble): number {
  const counts = new Map<string, number>();
  for (const [key, count] of games.flatMap(({ chosen }) => Object.entries(chosen)))
    if (key.startsWith(`${player}/${kind}/`)) counts.set(key, (counts.get(key) ?? 0) + count);
  const ranked = [...counts.values()].sort((a, b) => b - a);
  return (ranked[1] ?? 0) / Math.max(1, sum(ranked));
}
