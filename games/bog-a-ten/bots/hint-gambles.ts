import type { Seat } from '../../../engine/game';
import type { BotView, Hint } from '../../../engine/loop';
import type { Random } from '../../../engine/random';
import { capital, count, percent } from '../../../engine/words';
import type { BogATen } from '../rules';
import { isAboard, isInGame } from '../rules/crew';
import { digOf } from '../rules/gambles/digging';
import { oddsOfStoppingAll, type Reaction, reactionSchema } from '../rules/gambles/flight';
import { fullSteam, hurries } from '../rules/gambles/hurry';
import { type Pass, passSchema } from '../rules/jokers/passing';
import { oddsOfBurst, oddsOfHigher, oddsOfRunning } from '../rules/odds/gambles';
import { templeOddsOf } from '../rules/odds/odds';
import { crewAt, type StaticData } from '../rules/play';
import { lossesOfFighting, mayRunOn } from '../rules/proposals/gambles';
import { turnsToEscape } from '../rules/race';
import type { Crew, State } from '../rules/state';
import type { Move } from '../rules/turn/move-schema';
import { islandToSearch, searchesLeftOn } from '../rules/turn/search';
import { speciesOf } from '../rules/wildlife/fauna';
import { some } from '../rules/words/phrases';
import { club } from './club';
import { rateAnswers } from './planning/dilemmas';
import type { Score } from './planning/field';

/** How a choice did in the expert's races, beside the next best where the gap is worth telling. */
export function outlookOf(
  state: State,
  crew: Crew,
  best: Score,
  other?: { wins: number; way: string },
): string {
  const isRace = state.crews.some((rival) => rival !== crew && isInGame(rival)) && best.wins >= 0.01;
  if (!isRace) return 'that gets you out soonest of the plans that I tried, counting the risks';
  const against =
    other && best.wins - other.wins >= 0.01 ? `, against ${percent(other.wins)} if you ${other.way}` : '';
  return `that wins ${percent(best.wins)} of the races that I tried${against}`;
}

/** B48, B51: the pace of a move that could be made at either, what is at stake, and the other pace. */
export function paceOf(
  staticData: StaticData,
  crew: Crew,
  move: Move,
): { pace: string; stake: string; otherWay: string } {
  if (mayRunOn(staticData, crew, move)) {
    const [creeping, running] = [percent(templeOddsOf(crew)), percent(oddsOfRunning(crew))];
    const odds =
      creeping === running
        ? `leaves your odds of surviving at ${running}`
        : `takes your odds of surviving from ${creeping} to ${running}`;
    return hurries(move)
      ? { pace: 'at a run', stake: `it saves a turn, and the extra straw ${odds}`, otherWay: 'creep' }
      : { pace: 'at a creep', stake: `a run saves a turn, but its extra straw ${odds}`, otherWay: 'run' };
  }
  const burst = `a ${percent(oddsOfBurst())} risk of losing ${fullSteam.damage} integrity`;
  return hurries(move)
    ? {
        pace: 'at full steam',
        stake: `going ${fullSteam.further} further is worth ${burst}`,
        otherWay: 'spare the boiler',
      }
    : {
        pace: 'at a steady pace',
        stake: `going ${fullSteam.further} further is not worth ${burst}`,
        otherWay: 'use full steam',
      };
}

function whyDig({ options }: StaticData, state: State, digs: boolean): string {
  const { seat, card, found, island } = digOf(state);
  const search =
    searchesLeftOn(options, crewAt(state, seat), island) > 0 ? ' and your other search here' : '';
  const stake = `${count(found.red + found.black, 'token')}${search}`;
  return digs
    ? `dig deeper: ${percent(oddsOfHigher(card))} of the cards find more, and the rest cost you ${stake}`
    : `stop digging: ${percent(1 - oddsOfHigher(card))} of the cards would cost you ${stake}`;
}

function costOfFight(staticData: StaticData, crew: Crew, seat: Seat): string {
  const { men, damage } = lossesOfFighting(staticData, crew, seat);
  return `${men.toFixed(1)} men${isAboard(crew) ? ` and ${damage.toFixed(1)} integrity` : ''} on average`;
}

function whyReact(staticData: StaticData, crew: Crew, seat: Seat, reaction: Reaction): string {
  const cost = costOfFight(staticData, crew, seat);
  const hasSearch = islandToSearch(staticData.options, crew) !== null;
  if (reaction === 'fight') return `fight: it costs ${cost}, and you keep your ground`;
  if (reaction === 'flee')
    return `flee: a fight would cost ${cost}, and flight only this turn's ${hasSearch ? 'search' : 'move'}`;
  const gain = crew.idol
    ? 'tokens have no other use once you have the idol'
    : hasSearch
      ? 'you may still search'
      : 'you keep your ground';
  return `throw a ${reaction} token: a fight would cost ${cost}, and ${gain}`;
}

function whyPass(staticData: StaticData, state: State, seat: Seat, pass: Pass): string {
  const crew = crewAt(state, seat);
  const odds = () =>
    `your chance of stopping all that you have met is ${percent(oddsOfStoppingAll(staticData, crew, seat))}`;
  if (pass === 'keep')
    return `keep the joker for something worse: ${odds()}, and a fight costs ${costOfFight(staticData, crew, seat)}`;
  const rival = crewAt(state, pass.to);
  const after = `after ${rival.name}, who is about ${count(turnsToEscape(staticData, state, rival), 'move')} from escaping`;
  const met = crew.met[pass.encounter];
  if (!met) return `send Bog-A-Ten ${after}: nobody can flee from its tentacles`;
  return `send ${some(speciesOf(staticData, met.creature), met.count ?? 1)} ${after}: ${odds()}`;
}

function wayOf(answer: unknown): string {
  if (typeof answer === 'boolean') return answer ? 'dig' : 'stop';
  if (answer === 'fight' || answer === 'flee') return answer;
  if (answer === 'keep') return 'keep the joker';
  return typeof answer === 'string' ? 'throw bait' : 'play the joker';
}

/** B49, B50, B52. Null for any other question. */
export function gambleHint(seen: BotView<BogATen>, random: Random, oneTry: boolean): Hint | null {
  const { staticData, view, question } = seen;
  const isPass = question.for === 'pass' && staticData.options.startingJoker;
  if (question.for !== 'dig' && question.for !== 'react' && !isPass) return null;
  const { seat } = question;
  const crew = crewAt(view, seat);
  const [best, other] = rateAnswers(seen, random, oneTry);
  const answer = best?.answer ?? club.decide(seen, random);
  const reason =
    question.for === 'dig'
      ? whyDig(staticData, view, answer === true)
      : question.for === 'react'
        ? whyReact(staticData, crew, seat, reactionSchema.parse(answer))
        : whyPass(staticData, view, seat, passSchema.parse(answer));
  const outlook = best
    ? `; ${outlookOf(view, crew, best, other && { ...other, way: wayOf(other.answer) })}`
    : '';
  return { answer, why: `${capital(reason)}${outlook}.` };
}
