import { randomBot } from '../../../games/derby/bots/random';
import { fullDeck } from '../../../engine/cards';
import { Dealer } from '../../../engine/dealer';
import { seeded } from '../../../engine/random';
import { isRefusal } from '../../../engine/refusal';
import { derby } from '../../../games/derby/rules';
import { teamOf } from './rink';
import { presetSchema } from '../../../games/derby/rules/presets';
import { purposeSchema } from '../../../games/derby/rules/state';

export const mixes = [
  ['real', 'real'],
  ['real', 'dealt'],
  ['dealt', 'real'],
  ['dealt', 'dealt'],
];

export const presetIds = presetSchema.options;

/** Each preset, with each mix of decks. */
export const tables = presetIds.flatMap((preset) => mixes.map((cards) => [preset, ...cards]));

const everyone = ['Strategist', 'Bench manager', 'Medic', 'Trainer', 'Mascot'];

/** Both teams have all the support crew, and ten of the abilities between them. */
export function refereeFor(cards, more = {}) {
  const options = { halfLength: { jams: 2 }, jamRounds: 4, ...more };
  const gifts = { A: 'Tactician', B: 'Long Reach', C: 'Cool Head', D: 'Innocent Look', E: 'Slippery' };
  Object.assign(gifts, {
    V: 'Slingshot',
    W: 'Bounce Back',
    X: 'Rail Rider',
    Y: 'Iron Lungs',
    Z: 'Quick Start',
  });
  const skaters = Object.fromEntries(
    Object.entries(gifts).map(([name, gift]) => [name, { soul: 6, abilities: [gift] }]),
  );
  const sides = cards.map((source, seat) => ({ team: teamOf(seat, skaters, everyone), cards: source }));
  return derby.referee(derby.setUp({ sides, league: 'championship', options }));
}

export function accepted(step, question) {
  if (isRefusal(step)) throw new Error(`Refused at ${question?.key}: ${step.refused}`);
  return step;
}

/** Any legal answer. Half the choices are the proposal, which keeps the pack together enough for blocks. */
export function anyAnswer(referee, state, question, random) {
  if (question.type === 'choice') {
    const view = referee.show.state(state, { seats: [question.seat] });
    return random.below(2)
      ? question.proposal
      : randomBot.decide({ staticData: referee.staticData, view, question }, random);
  }
  if (question.draw) return new Dealer(referee, 'wander').deal(state, question, question.draw);
  const card = random.pick(fullDeck);
  const declines = question.ask.instead && random.below(4) === 0;
  const tooLow = question.for === 'coherence' && isRefusal(referee.apply(state, question, card));
  return declines || tooLow ? { lot: question.ask.instead.id } : card;
}

/** Each state of a bout played at random, with every block, whip and foul on offer, and the answer that came next. */
export function* wander(referee, seed) {
  const random = seeded('wander', seed);
  let { state } = referee.start();
  for (const seat of [0, 1])
    ({ state } = referee.command(
      state,
      { do: 'orders', seat, block: 'always', whip: 'always', foul: 'always' },
      seat,
    ));
  while (!referee.outcome(state)) {
    const question = random.pick(referee.questions(state));
    const answer = anyAnswer(referee, state, question, random);
    const step = accepted(referee.apply(state, question, answer), question);
    yield { state, question, answer, step };
    ({ state } = step);
  }
}

export const purposes = purposeSchema.options;

/** A moment at each kind of question, in each preset and mix of decks that has it. */
export function everyKindOfMoment() {
  const moments = new Map();
  for (const [preset, ...cards] of tables) {
    const referee = refereeFor(cards, { preset });
    // Only the full rules have questions so rare that one bout may miss them.
    for (let seed = 0; seed < (preset === 'full' ? 3 : 1); seed++) {
      for (const moment of wander(referee, `moments/${seed}`)) {
        const { for: purpose, seat } = moment.question;
        moments.set(`${preset}/${cards}/${purpose}/${seat}`, { referee, cards, ...moment });
      }
    }
  }
  return [...moments.values()];
}
