import type { Bot } from '../../../../engine/loop';
import type { Derby } from '../../rules';
import { clubBot, decisionOf } from '../club';
import { searchJobFor } from './candidates';
import { search } from './search';

/** Plays out club's best few answers, in guesses at the cards that it cannot see. */
export const expertBot: Bot<Derby> = {
  decide(seen, random) {
    const { staticData, view: state, question } = seen;
    const { seat, skater } = question;
    const bout = { ...staticData, state };
    const decision = decisionOf(question);
    const job = decision && seat !== null && searchJobFor(bout, decision, seat, skater);
    return job ? search(bout, decision, seat, skater, job, random) : clubBot.decide(seen, random);
  },
};
