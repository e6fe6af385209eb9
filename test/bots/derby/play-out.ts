import { derbyBots } from '../../../games/derby/bots';
import { Dealer } from '../../../engine/dealer';
import { seeded } from '../../../engine/random';
import { isRefusal } from '../../../engine/refusal';
import { derby } from '../../../games/derby/rules';
import { shippedTeams } from '../../../games/derby/rules/setup';
import { howMany } from '../../length';

/** No bout of two-jam halves comes near this many answers unless it is stuck. */
const mostAnswers = 20_000;

/** The bouts go round all twelve pairings of the four teams. */
export function refereeFor(level, number, preset = 'full') {
  const home = number % 4;
  const away = (home + 1 + (Math.floor(number / 4) % 3)) % 4;
  const sides = [home, away].map((team) => ({ team: shippedTeams[team], player: level, cards: 'dealt' }));
  return derby.referee(derby.setUp({ sides, options: { preset, halfLength: { jams: 2 } } }));
}

/**
 * Bots play a whole bout. Its invariants are checked after every answer, and every so often the state goes
 * through JSON and is read as a stored one is.
 */
export function playOut(referee, seed) {
  const dealer = new Dealer(referee, seed);
  const random = seeded(seed, 'bots');
  const { show, staticData } = referee;
  const eventTypes = new Set();
  let { state } = referee.start();
  let answers = 0;
  const steps = [];

  function answerTo(question) {
    if (question.type === 'chance') return dealer.deal(state, question, question.draw);
    const viewer = { seats: question.seat === null ? [] : [question.seat] };
    const bot = derbyBots.levels[state.coaches[question.seat ?? 0].player];
    return bot.decide(
      { staticData, view: show.state(state, viewer), question: show.question(question, viewer) },
      random,
    );
  }

  for (let question; (question = referee.questions(state)[0]); answers++) {
    const fail = (why) => new Error(`Bout ${seed}, at ${question.key}: ${why}`);
    if (answers === mostAnswers) throw fail('stuck');
    const step = referee.apply(state, question, answerTo(question));
    if (isRefusal(step)) throw fail(step.refused);
    steps.push({ state, question, entries: [{ events: step.events }] });
    ({ state } = step);
    if (answers % 100 === 0)
      state = derby.migrate.state(JSON.parse(JSON.stringify(state)), derby.stateVersion);
    const faults = referee.faults(state);
    if (faults.length > 0) throw fail(faults.join('; '));
    for (const { type } of step.events) eventTypes.add(type);
  }
  const summary = derbyBots.summary({ staticData, steps, ending: state });
  return { state, answers, eventTypes, summary, outcome: referee.outcome(state) };
}

/** Two hundred bouts take longer than any one test is usually given. */
export const patience = { timeout: 300_000 };

export const bouts = howMany({ short: 36, long: 200 });

export function season(level, preset) {
  const played = Array.from({ length: bouts }, (_, number) =>
    playOut(refereeFor(level, number, preset), `${level}/${number}`),
  );
  return {
    finished: played.filter(({ outcome }) => outcome).length,
    eventTypes: [...new Set(played.flatMap(({ eventTypes }) => [...eventTypes]))],
    figures: {
      answers: played.reduce((sum, { answers }) => sum + answers, 0),
      ...derbyBots.figures(played.map(({ summary }) => summary)),
    },
  };
}
