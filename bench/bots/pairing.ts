import { parentPort } from 'node:worker_threads';
import type { GameBots } from '../../engine/bots';
import type { Game, Player, Seat } from '../../engine/game';
import { type Bot, Loop } from '../../engine/loop';
import { isRefusal } from '../../engine/refusal';
import { playOut } from '../../host/workers/play-out';

/** A challenger against an opponent. Each seed is played twice, with their seats swapped. */
export interface Pairing {
  name: string;
  challenger: Bot;
  opponent: Bot;
  /** The share of the games that the challenger must win, at least or at most. */
  least?: number;
  most?: number;
  /** The set-up for one game. `players` goes by seat, and the challenger has `seat`. */
  choices(players: Player[], seat: Seat, seed: number): unknown;
}

/** One game. A draw scores a half, and `times` are the challenger's decisions, in milliseconds. */
function playOne(game: Game, bots: GameBots, pairing: Pairing, seed: number, seat: Seat) {
  // The two levels only say which bot has which seat.
  const setup = game.setUp(pairing.choices(seat === 0 ? ['expert', 'club'] : ['club', 'expert'], seat, seed));
  if (isRefusal(setup)) throw new Error(setup.refused);
  const times: number[] = [];
  const timed: Bot = {
    decide(seen, random) {
      const start = performance.now();
      const answer = pairing.challenger.decide(seen, random);
      times.push(Math.round(10 * (performance.now() - start)) / 10);
      return answer;
    },
  };
  const seeds = { dealer: `bench/${seed}/dealer`, bots: `bench/${seed}/bots` };
  const loop = new Loop(game.referee(setup), seeds, {
    ...bots.levels,
    expert: timed,
    club: pairing.opponent,
  });
  const { winners } = loop.referee.outcome(playOut(loop, { game, bots }).state);
  return { score: winners.length === 1 ? Number(winners[0] === seat) : 0.5, times };
}

/** Makes a worker thread play the pairs of games that it is sent. */
export function servePairings(game: Game, bots: GameBots, pairings: Pairing[]): void {
  parentPort.postMessage(pairings.map(({ name, least, most }) => ({ name, least, most })));
  parentPort.on('message', ({ name, seed }) => {
    const pairing = pairings.find((each) => each.name === name);
    const games = [0, 1].map((seat) => playOne(game, bots, pairing, seed, seat));
    parentPort.postMessage({
      scores: games.map(({ score }) => score),
      times: games.flatMap(({ times }) => times),
    });
  });
}
