import type { Seat } from '../../../engine/game';
import { same } from '../../../engine/json';
import type { Bot } from '../../../engine/loop';
import type { Derby } from '../rules';
import { choosesSpeedCard } from '../rules/activation/from-hand';
import { type Bout, moverOf, of } from '../rules/bout';
import { cardOf } from '../rules/cards/cards';
import { type Style, styles } from '../rules/career/styles';
import { formationFor } from '../rules/pack/formations';
import { isJammer } from '../rules/skaters';
import type { Purpose } from '../rules/state';
import { best, type Option } from './club/option';
import { plays } from './club/pace';
import { packCards } from './club/pack-card';
import { pairPlays } from './club/two-cards';

const only = (answer: boolean | undefined): Option[] => (answer === undefined ? [] : [{ answer, worth: 0 }]);

function sprints(bout: Bout): Option[] {
  const options = choosesSpeedCard(bout) ? pairPlays(bout) : plays(bout);
  const most = Math.max(...options.map(({ answer }) => answer.thrust));
  return options.filter(({ answer }) => answer.thrust === most);
}

/** D50: the answers that a style allows. None where it has no say. */
function inStyle(bout: Bout, style: Style, purpose: Purpose, seat: Seat): Option[] {
  if (purpose === 'foul') return only(style.fouls);
  if (purpose === 'call') return only(style.calls);
  if (purpose === 'play') return style.sprints && isJammer(moverOf(bout.state)) ? sprints(bout) : [];
  if (purpose !== 'pace' || !style.formation) return [];
  return packCards(bout, seat).filter(({ answer }) =>
    answer.cards.every((card) => formationFor(cardOf(card)) === style.formation),
  );
}

/** A bot that keeps to its seat's style, if the bout gives it one, and otherwise plays as it would. */
export const styled = (bot: Bot<Derby>): Bot<Derby> => ({
  decide(seen, random) {
    const { staticData, view: state, question } = seen;
    const { seat } = question;
    const id = seat !== null && staticData.career && of(staticData.career.sides, seat).style;
    const answer = bot.decide(seen, random);
    if (!id) return answer;
    const allowed = inStyle({ ...staticData, state }, styles[id], question.for, seat);
    const keepsToIt = allowed.length === 0 || allowed.some((option) => same(option.answer, answer));
    return keepsToIt ? answer : best(allowed).answer;
  },
});
