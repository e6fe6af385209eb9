import { anySuit } from '../../../engine/cards';
import { derby } from '../../../games/derby/rules';
import { skaterAt } from '../../../games/derby/rules/bout';
import { shippedTeams } from '../../../games/derby/rules/setup';
import { shortName } from '../../../games/derby/rules/words/names';
import { accepted, Sitting } from '../../engine/sitting';

export const start = '⏎ ⏎ ⏎';
export const round1 = '4 5 3 ⏎ 2 ⏎ 5 6 2 ⏎ 3 ⏎ 6 4 2 ⏎ 3 ⏎ 4 5 2 ⏎ 3 ⏎ 7 7 5 ⏎ ⏎ ⏎ 6c 4h ⏎ 5 ⏎';
export const round2 =
  '6 4 3 ⏎ 2 ⏎ 4 5 6 3 ⏎ 2 ⏎ 2 ⏎ 7 5 6 5 ⏎ ⏎ ⏎ 6c ⏎ 4d ⏎ ⏎ 2 ⏎ 3 ⏎ 7 5 5 ⏎ ⏎ ⏎ 6s 4d ⏎ 3 ⏎';

export const usualBout = { sides: shippedTeams.slice(0, 2).map((team) => ({ team, cards: 'real' })) };

/** What a key at the Console gives: a command, or an answer to the open question. */
function meaningOf(key, { activation }, question) {
  if (key === '+') return { command: { do: 'thrust', thrust: activation.thrust + 1 } };
  if (key === '/') return { command: { do: 'from-deck', fromDeck: !activation.fromDeck } };
  if (key !== '⏎') return { answer: { rank: key[0], suits: key[1]?.toUpperCase() ?? anySuit } };
  return { answer: question.type === 'choice' ? question.proposal : { lot: question.ask.instead.id } };
}

/** The same keys, through a screen's socket. */
export async function pressKeys(screen, ...runs) {
  for (const key of runs.join(' ').split(' ')) {
    const { command, answer } = meaningOf(key, screen.view, screen.asking.question);
    accepted(await (command ? screen.command(command) : screen.answer(answer)));
  }
}

/** A bout with all the defaults and real cards, played by the keys of the Console. */
export class KeyedBout extends Sitting {
  constructor(options?) {
    super(derby.referee(derby.setUp({ ...usualBout, options })), 'keyed');
  }

  keys(...runs) {
    for (const key of runs.join(' ').split(' ')) {
      const { command, answer } = meaningOf(key, this.state, this.question);
      if (command) this.command(command);
      else this.answer(answer);
    }
    return this;
  }

  /** The place of the first card that was typed for a skater in a round, for one of some purposes. */
  placeOf(name, round, ...purposes) {
    return this.standing.findIndex(({ input, before: { state } }) => {
      const question = this.referee.questions(state).find(({ key }) => key === input.key);
      const isAsked = input.typed && state.jam.round === round && purposes.includes(question.for);
      return isAsked && this.nameOf(skaterAt(state, question.skater)) === name;
    });
  }

  nameOf(skater) {
    return shortName(this.referee.staticData, skater);
  }
}
