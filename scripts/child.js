import { spawn } from 'node:child_process';
import { constants } from 'node:os';

const stopSignals = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGBREAK'];

/** For a step whose chatter must stay off standard output. */
export const onStderr = ['ignore', 2, 2];

/** Tells the user something, leaving standard output to the command. */
export function say(line) {
  process.stderr.write(`${line}\n`);
}

/** Ends the launcher with a reason and no stack trace. */
export function fail(reason) {
  say(reason);
  process.exit(1);
}

/**
 * Starts a child. `ended` gives its exit status as a shell would. A signal to the launcher goes on to the
 * child, and the launcher then ends with it, without going on to its next step.
 */
export function start(program, args, options) {
  let stopping = false;
  const passOn = (signal) => {
    stopping = true;
    // Windows tells the child itself of Ctrl+C, Ctrl+Break and a closed terminal, and `kill` gives it no time.
    if (process.platform !== 'win32' || signal === 'SIGTERM') child.kill(signal);
  };
  // Listening comes first, or a signal in between would leave the child behind.
  for (const signal of stopSignals) process.on(signal, passOn);
  const child = spawn(program, args, options);

  const ended = new Promise((resolve) => {
    const end = (status) => {
      for (const signal of stopSignals) process.off(signal, passOn);
      if (stopping) process.exit(status);
      resolve(status);
    };
    child.once('error', () => end(127));
    child.once('exit', (code, signal) => end(code ?? 128 + constants.signals[signal]));
  });
  return { child, ended };
}

export function run(program, args, options = {}) {
  return start(program, args, { stdio: 'inherit', ...options }).ended;
}
