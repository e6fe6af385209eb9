import { bogATenBots } from '../../../games/bog-a-ten/bots';
import { Loop } from '../../../engine/loop';
import { isRefusal } from '../../../engine/refusal';
import { bogATen } from '../../../games/bog-a-ten/rules';
import { standardChart } from '../../../games/bog-a-ten/rules/setup';

/** No game among bots comes near this many answers unless it is stuck. */
const mostAnswers = 50_000;

export const refereeFor = ({ bots, crews }, options, chart = standardChart) => {
  const choices = bogATenBots.choices({ bots, flags: { crews: crews?.toString() } });
  // The map goes in as it is, so that games on it share one set of routes.
  return bogATen.referee({ ...bogATen.setUp({ ...choices, options: options ?? choices.options }), chart });
};

export function anyOptions(random) {
  const toss = () => random.below(2) === 0;
  return {
    swimming: toss(),
    sharksAttackLaunches: toss(),
    aimAfterCards: toss(),
    elimination: toss(),
    islandsPerCrew: 1 + random.below(5),
    stonesPerTurn: 1 + random.below(5),
    bestiary: toss(),
    neanderthals: toss(),
    rivalry: toss(),
    jokers: random.below(5),
    fullSteam: toss(),
    flight: toss(),
    digging: toss(),
    templeRun: toss(),
    startingJoker: toss(),
    relief: toss(),
  };
}

/**
 * Bots play a whole game. After every answer the state goes through JSON and its invariants are checked,
 * and every so often it is read as a stored state is. Time is called only if `lastTurn` is given.
 * `watch` is shown each entry with the state that it led to, and returns any faults of its own.
 */
export function playOut(referee, seed, lastTurn = Infinity, watch = () => []) {
  const loop = new Loop(referee, { dealer: `${seed}/dealer`, bots: `${seed}/bots` }, bogATenBots.levels);
  const eventTypes = new Set();
  let { state } = referee.start();
  let answers = 0;

  for (let question; (question = loop.unattended(state)); answers++) {
    const fail = (why) => new Error(`Game ${seed}, at ${question.key}: ${why}`);
    if (answers === mostAnswers) throw fail('stuck');
    const position = { state, waiting: [], spent: {} };
    const step =
      state.turn >= lastTurn && !state.timeCalled
        ? loop.command(position, { do: 'call-time' }, 'umpire')
        : loop.playUnattended(position, question);
    if (isRefusal(step)) throw fail(step.refused);

    state = JSON.parse(JSON.stringify(step.position.state));
    if (answers % 25 === 0) state = bogATen.migrate.state(state, bogATen.stateVersion);
    const faults = [...referee.faults(state), ...watch(step.entries[0], state)];
    if (faults.length > 0) throw fail(faults.join('; '));
    for (const { type } of step.entries[0].events) eventTypes.add(type);
  }
  return { state, answers, eventTypes, outcome: referee.outcome(state) };
}
