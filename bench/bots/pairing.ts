import type { GameModule } from '../../engine/bots';
import type { Player, Seat } from '../../engine/game';
import { type Bot, Loop } from '../../engine/loop';
import { isRefusal } from '../../engine/refusal';
import { playOut } from '../../host/workers/play-out';

export interface Target {
  least?: number;
  most?: number;
}

/** A challenger against an opponent. Each seed is played twice, with their seats swapped. The target is her share of wins. */
export interface Pairing extends Target {
  name: string;
  challenger: Bot;
  opponent: Bot;
  /** How many games to play unless told otherwise, where they are costly. */
  games?: number;
  /** The set-up for one game. `players` goes by seat, and the challenger has `seat`. */
  choices(players: Player[], seat: Seat, seed: number): unknown;
}

/** One whole game among bots, on the benchmark's own seeds. */
export function playSeed({ game, bots }: GameModule, choices: unknown, seed: number, levels = bots.levels) {
  const setup = game.setUp(choices);
  if (isRefusal(setup)) throw new Error(setup.refused);
  const seeds = { dealer: `bench/${seed}/dealer`, bots: `bench/${seed}/bots` };
  const loop = new Loop(game.referee(setup), seeds, levels);
  const { state, answers, summary } = playOut(loop, { game, bots });
  return { outcome: loop.referee.outcome(state), answers, summary };
}

/** A seed's two games. A draw scores a half, and `times` are the challenger's decisions, in milliseconds. */
export function playPair(module: GameModule, pairing: Pairing, seed: number) {
  const times: number[] = [];
  const timed: Bot = {
    decide(seen, random) {
      const start = performance.now();
      const answer = pairing.challenger.decide(seen, random);
      times.push(Math.round(10 * (performance.now() - start)) / 10);
      return answer;
    },
  };
  // The two levels only say which bot has which seat.
  const levels = { ...module.bots.levels, expert: timed, club: pairing.opponent };
  const scores = [0, 1].map((seat) => {
    const choices = pairing.choices(seat === 0 ? ['expert', 'club'] : ['club', 'expert'], seat, seed);
    const { winners } = playSeed(module, choices, seed, levels).outcome;
    return winners.length === 1 ? Number(winners[0] === seat) : 0.5;
  });
  return { scores, times };
}
