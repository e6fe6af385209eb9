import type { Bot } from '../../../../engine/loop';
import type { Derby } from '../../rules';
import { clubBot, decisionOf } from '../club';
import { searchJobFor } from './candidates';
import { search } from './search';

/** Plays out club's best few answers, in guesses at the cards that it cannot see. */
export const expertBot: Bot<Derby> = {
  decide(seen, random) {
    const { staticData, view: state, question } = seen;

    const bout = { ...staticData, state };
    const decision = decisionOf(question);
    const job = decision && searchJobFor(bout, decision);
    return job ? search(bout, decision, job, random) : clubBot.decide(seen, random);
  },
};
