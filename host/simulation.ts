import type { Trial } from '../bots/troupe';
import type { Store } from '../db/store';
import { Loop } from '../engine/loop';
import { begin, type Progress } from '../engine/position';
import { isRefusal, type Refusal } from '../engine/refusal';
import type { Title } from './catalogue';
import { Match } from './match/match';

export interface Report extends Record<string, number | number[]> {
  games: number;
  /** The games that reached a result. */
  finished: number;
  answers: number;
  wins: number[];
}

/** A game that has not ended after so many answers is stuck. */
const mostAnswers = 200_000;

/** Plays until no question is left for a bot or the dealer. `each` sees every step. */
export function playOut(loop: Loop, { troupe }: Title, each?: (step: Progress) => void) {
  let { position } = begin(loop.referee);
  let answers = 0;
  for (let question; answers < mostAnswers && (question = loop.unattended(position.state));) {
    const curfew = troupe.curfew(position.state);
    const step = curfew ? loop.command(position, curfew, 'umpire') : loop.playUnattended(position, question);
    if (isRefusal(step)) throw new Error(`A bot was refused at ${question.key}: ${step.refused}`);
    each?.(step);
    position = step.position;
    answers += step.entries.filter(({ input }) => input?.kind === 'answer').length;
  }
  return { state: position.state, answers };
}

/** Bots play whole games, the same for the same seed. With a store, the games are kept in it. */
export function simulate(
  title: Title,
  trial: Trial,
  games: number,
  seed: string,
  store?: Store,
): Report | Refusal {
  const { game, troupe } = title;
  const choices = troupe.choices(trial);
  const setup = isRefusal(choices) ? choices : game.setUp(choices);
  if (isRefusal(setup)) return setup;
  const referee = game.referee(setup);

  function playOne(number: number) {
    const seeds = { dealer: `${seed}/${number}/dealer`, bots: `${seed}/${number}/bots` };
    const loop = new Loop(referee, seeds, troupe.bots);
    if (!store) return playOut(loop, title);
    return store.atomically(() => {
      const match = Match.create(
        store,
        title,
        `Simulation ${seed.slice(0, 30)}, game ${number}`,
        choices,
        seeds,
      );
      if (isRefusal(match)) throw new Error(match.refused);
      return playOut(loop, title, (step) => match.commit(step));
    });
  }

  const played = Array.from({ length: games }, (_, i) => playOne(i + 1));
  const outcomes = played.flatMap(({ state }) => referee.outcome(state) ?? []);
  return {
    games,
    finished: outcomes.length,
    answers: played.reduce((sum, { answers }) => sum + answers, 0),
    wins: referee
      .seats(referee.start().state)
      .map((_, seat) => outcomes.filter(({ winners }) => winners.includes(seat)).length),
    ...troupe.figures(played.map(({ state }) => state)),
  };
}
