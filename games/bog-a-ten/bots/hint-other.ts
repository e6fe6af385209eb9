import type { Hint, BotView } from '../../../engine/loop';
import type { Random } from '../../../engine/random';
import { capital } from '../../../engine/words';
import type { BogATen } from '../rules';
import { skipTheCards } from '../rules/chances';
import { passSchema } from '../rules/jokers/passing';
import { canRepair } from '../rules/jokers/repair';
import { crewAt } from '../rules/play';
import { expectedLosses } from '../rules/proposals/aim';
import { mayRunOn } from '../rules/proposals/gambles';
import { moveSchema } from '../rules/turn/move-schema';
import { deedSchema } from '../rules/rivalry/deeds';
import { speciesOf } from '../rules/wildlife/fauna';
import { goodsName, manNames, some } from '../rules/words/phrases';
import { jokersFind } from '../rules/words/prompt-options';
import { expert } from './expert';
import { paceOf } from './hint-gambles';

const finds = {
  H: 'the castaway: one more man is one more card in every fight',
  D: 'the red token: you are shorter of red',
  S: 'the black token: you are shorter of black',
  C: 'the timber: your launch is what makes you quick',
};
const spoils = {
  idol: 'the idol: it is what wins the game',
  red: 'a red token: it pays for a trap',
  black: 'a black token: it pays for a trap',
  launch: 'their launch: it is sounder than yours',
  nothing: 'nothing more: their launch is no better than yours',
};

function reasonFor({ staticData, view, question }: BotView<BogATen>, answer: unknown): string | null {
  if (question.seat === null) return null;
  const crew = crewAt(view, question.seat);
  const nameAt = (seat: number) => crewAt(view, seat).name;
  switch (question.for) {
    case 'move': {
      if (canRepair(staticData, crew))
        return `repair first: a launch at ${crew.integrity} is slow, and a card mends 8 on average`;
      const move = moveSchema.parse(answer);
      if (!mayRunOn(staticData, crew, move)) return 'go on: there is no turning back on the stones';
      const { pace, stake } = paceOf(staticData, crew, move);
      return `go on, ${pace}: ${stake}`;
    }
    case 'aim': {
      const men = view.fight ? expectedLosses(staticData, crew, view.fight, question.proposal.aim).men : 0;
      if (men < 0.05) return 'fire as proposed: you are most unlikely to lose a man';
      return `fire as proposed: it costs ${men.toFixed(1)} men on average, and no aim loses less`;
    }
    case 'fire':
      if (!question.offer) return null;
      if (question.offer.id === skipTheCards.id)
        return 'skip the cards: none could change what this volley does';
      return answer
        ? 'play the joker: a 15 here is likely to decide the fight'
        : 'turn a card: a 15 would not change enough here';
    case 'search':
      return question.offer
        ? `play the joker: ${jokersFind(crew)} tokens are more than any card finds`
        : null;
    case 'pass': {
      const pass = passSchema.parse(answer);
      if (pass === 'keep') return 'keep the joker: your men should be able to stop these';
      const met = crew.met[pass.encounter];
      const what = met ? some(speciesOf(staticData, met.creature), met.count ?? 1) : 'Bog-A-Ten';
      return `send ${what} after ${nameAt(pass.to)}: you face more than your men can expect to stop`;
    }
    case 'action':
      if (answer === 'search') return 'search: tokens are what get you through the temple';
      return answer === 'wait'
        ? `keep the joker: it is worth ${jokersFind(crew)} tokens on an island, or a fight avoided`
        : 'play it for salvage: you are short of men or a launch';
    case 'colour':
      return `take ${question.proposal}: traps come in both colours alike, so an even spread is safest`;
    case 'suit':
      return `take ${finds[question.proposal]}`;
    case 'whom':
      return `shoot ${manNames[question.proposal]}: he is the best man that they have`;
    case 'spoil':
      return `take ${spoils[question.proposal]}`;
    case 'agree':
      return answer ? 'take the deal: it leaves you better off' : 'turn it down: it leaves you no better off';
    case 'deed': {
      const deed = deedSchema.parse(answer);
      if (deed.do === 'nothing') return 'do nothing: you have more to lose in a fight than to win';
      const other = crewAt(view, deed.target);
      if (deed.do === 'shoot')
        return `shoot at ${other.name}'s ${deed.at}: it costs you nothing, and holds a rival back`;
      if (deed.do === 'fight')
        return `fight ${other.name}: ${other.idol ? 'one picture more than theirs takes the idol' : 'they have more tokens to lose'}`;
      return `offer ${other.name} ${goodsName(deed.give)} for ${goodsName(deed.take)}: you both need the other colour`;
    }
    default:
      return null;
  }
}

/** A hint for anything but the choice of a course. */
export function otherHint(seen: BotView<BogATen>, random: Random): Hint | null {
  if (seen.question.type === 'chance' && !seen.question.offer) return null;
  const answer = expert.decide(seen, random);
  const reason = reasonFor(seen, answer);
  return reason === null ? null : { answer, why: `${capital(reason)}.` };
}
