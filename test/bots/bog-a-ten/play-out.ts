import { bogATenTroupe } from '../../../bots/bog-a-ten';
import { Loop } from '../../../engine/loop';
import { isRefusal } from '../../../engine/refusal';
import { bogATen } from '../../../rules/bog-a-ten';

/** No game among bots comes near this many answers unless it is stuck. */
const mostAnswers = 50_000;

export const refereeFor = ({ bots, crews }, options) => {
  const choices = bogATenTroupe.choices({ bots, flags: { crews: crews?.toString() } });
  return bogATen.referee(bogATen.setUp({ ...choices, options: options ?? choices.options }));
};

/**
 * Bots play a whole game. After every answer the state goes through JSON and its invariants are checked,
 * and every so often it is read as a stored state is. Time is called only if `lastTurn` is given.
 */
export function playOut(referee, seed, lastTurn = Infinity) {
  const loop = new Loop(referee, { dealer: `${seed}/dealer`, bots: `${seed}/bots` }, bogATenTroupe.bots);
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
    const faults = referee.faults(state);
    if (faults.length > 0) throw fail(faults.join('; '));
    for (const { type } of step.entries[0].events) eventTypes.add(type);
  }
  return { state, answers, eventTypes, outcome: referee.outcome(state) };
}
