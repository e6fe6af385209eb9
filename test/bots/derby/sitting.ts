import { derbyBots } from '../../../games/derby/bots';
import { seeded } from '../../../engine/random';
import { accepted, anyAnswer } from '../../rules/derby/wander';

export function botViewOf(referee, state, question) {
  const viewer = { seats: question.seat === null ? [] : [question.seat] };
  const { staticData, show } = referee;
  return { staticData, view: show.state(state, viewer), question: show.question(question, viewer) };
}

export const seated = (referee, state, seat, player) =>
  accepted(referee.command(state, { do: 'seat', seat, player, cards: 'dealt' }, 'umpire')).state;

/** Each step of a bout in which bots decide for their seats and people answer anyhow. An illegal answer throws, and so does a broken invariant. */
export function* sitting(referee, from, seed) {
  const random = seeded('sitting', seed);
  for (let state = from, question; (question = referee.questions(state)[0]);) {
    const bot = question.type === 'choice' && derbyBots.levels[state.coaches[question.seat]?.player];
    const answer = bot
      ? bot.decide(botViewOf(referee, state, question), seeded(seed, question.key))
      : anyAnswer(referee, state, question, random);
    const step = accepted(referee.apply(state, question, answer), question);
    ({ state } = step);
    const faults = referee.faults(state);
    if (faults.length > 0) throw new Error(`Broken after ${question.key}: ${faults.join('; ')}`);
    yield { question, answer, bot, ...step };
  }
}
