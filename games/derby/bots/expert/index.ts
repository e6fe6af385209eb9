import type { Bot } from '../../../../engine/loop';
import type { Derby } from '../../rules';
import { clubBot, decisionOf } from '../club';
import { planFor } from './plan';
import { search } from './search';

/** Plays out club's best few answers, in guesses at the cards that it cannot see. */
export const expertBot: Bot<Derby> = {
  decide(seen, random) {
    const { staticData, view: state, question } = seen;
    const { seat, skater } = question;
    const bout = { ...staticData, state };
    const decision = decisionOf(question);
    const plan = decision && seat !== null && planFor(bout, decision, seat, skater);
    return plan ? search(bout, decision, seat, skater, plan, random) : clubBot.decide(seen, random);
  },
};
