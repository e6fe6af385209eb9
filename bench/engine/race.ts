import { deepStrictEqual } from 'node:assert';
import { parentPort } from 'node:worker_threads';
import { diff } from '../../engine/patch';
import { applyInput } from '../../engine/position';
import { percentile } from '../report';
import { movesOf, peerGame, styles } from './peer';
import { record, replay } from './recording';

const warmUpSeconds = 1;
const rounds = 3;

/** A runner gives a function for each game. Setting a game up is not timed, on either side. */
function secondsFor(games, runner) {
  let seconds = 0;
  for (const game of games) {
    const play = runner(game);
    const before = process.cpuUsage();
    const state = play();
    const { user, system } = process.cpuUsage(before);
    seconds += (user + system) / 1e6;
    deepStrictEqual(state, game.state);
  }
  return seconds;
}

/** Answers a second for each runner. They take turns, so that whatever else the machine is doing slows all alike. */
function rates(games, runners) {
  const answers = games.reduce((sum, { entries }) => sum + entries.length, 0);
  for (const runner of runners)
    for (let seconds = 0; seconds < warmUpSeconds;) seconds += secondsFor(games, runner);
  const times = Array.from({ length: rounds }, () => runners.map((runner) => secondsFor(games, runner)));
  return runners.map(
    (_, i) =>
      answers /
      percentile(
        times.map((round) => round[i]),
        0.5,
      ),
  );
}

/** Each game has a new referee, so that nothing which one has worked out is there for the next. */
function ours({ newLoop, inputs }) {
  const loop = newLoop();
  return () => replay(loop, inputs).state;
}

/** Less than the engine must do: the rules, with no proposal read, no card dealt and no patch made. */
function rulesAlone({ newLoop, entries }) {
  const { referee } = newLoop();
  const { state } = referee.start();
  return () => entries.reduce((before, { input }) => applyInput(referee, before, input).state, state);
}

/** The other part alone: the patches for undo, between states that have been worked out already. */
function patchesAlone({ newLoop, entries }) {
  const { referee } = newLoop();
  const states = [referee.start().state];
  for (const { input } of entries) states.push(applyInput(referee, states.at(-1), input).state);
  return () => states.reduce((before, state) => (diff(before, state), state));
}

const peer = (settings) => (game) => peerGame(game.start, game.moves, settings);

function race({ id, count, typed, flags }) {
  const games = Array.from({ length: count }, (_, number) => record(id, number, typed, flags));
  for (const game of games) game.moves = movesOf(game);
  const trial = rates(games.slice(0, Math.ceil(count / 10)), styles.map(peer));
  const best = styles[trial.indexOf(Math.max(...trial))];
  const peers = [best, { ...best, disableUndo: true }, { ...best, turns: false }, styles[0]];
  const runners = [ours, rulesAlone, patchesAlone, ...peers.map(peer)];
  const [engine, rules, patches, withUndo, withoutUndo, withoutTurns, usual] = rates(games, runners);
  const mean = (each) => Math.round(games.reduce((sum, game) => sum + each(game), 0) / count);
  return {
    ...{ engine, rules, patches, withUndo, withoutUndo, withoutTurns, usual, style: best.name, games: count },
    answers: mean(({ entries }) => entries.length),
    turns: mean(({ moves }) => moves.filter(({ passes }) => passes).length),
    bytes: mean(({ state }) => JSON.stringify(state).length),
    peerBytes: mean((game) => JSON.stringify(peer(best)(game)()).length),
  };
}

parentPort.on('message', (wanted) => parentPort.postMessage(race(wanted)));
