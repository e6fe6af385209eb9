import { readFileSync } from 'node:fs';
import { anySuit } from '../../../engine/cards';
import { derby } from '../../../games/derby/rules';
import { skaterAt } from '../../../games/derby/rules/bout';
import { shortName } from '../../../games/derby/rules/words/names';
import { accepted, Sitting } from '../../engine/sitting';

export const start = '@3,6,11,2,4 @1,2,6,11,4 ⏎';
export const round1 = [
  '4 5 3 >33333 2 >3333 5 6 2 >444444 3 >22234 6 4 2 >222222 3 >3333 4 5 2 >44444 3 >2223',
  '7 7 5 >2222222 y >1111222221 6c 4h ⏎ ⏎ 5 >3211111',
].join(' ');
export const round2 = [
  '6 4 3 >334433 2 >4433 4 5 6 3 >344443 2 >34444 2 >2223',
  '7 5 6 5 >11123454 y >5566666 6c ⏎ 4d ⏎ ⏎ n 2 >433444 3 >33333',
  '7 5 5 >111112111222222222 y >11111111111111112223 6s 4d ⏎ ⏎ 3 >2211112',
].join(' ');

/** The Eagles and the Warriors of a stored bout, so that tuning the shipped teams changes nothing here. */
const stored = JSON.parse(
  readFileSync(new URL('../../fixtures/bout-rules-2.turncard', import.meta.url), 'utf8'),
);
export const usualBout = {
  sides: stored.content.games[0].setup.sides.map(({ team }) => ({ team, cards: 'real' })),
};

/** What a key at the Console gives: a command, or an answer to the open question. `@` spells out a line-up, and `>` a route. */
function meaningOf(key, { activation }, question) {
  if (key[0] === '@') return { answer: { skaters: key.slice(1).split(',').map(Number), trained: null } };
  if (key[0] === '>') return { answer: { lanes: [...key.slice(1)].map(Number) } };
  if (key === 'y' || key === 'n') return { answer: key === 'y' };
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
      return isAsked && question.skater !== null && this.nameOf(skaterAt(state, question.skater)) === name;
    });
  }

  nameOf(skater) {
    return shortName(this.referee.staticData, skater);
  }
}
