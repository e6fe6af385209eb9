import { suits, suitSymbol } from '../../../../engine/cards';
import { capital } from '../../../../engine/words';
import type { BogATen } from '../../rules';
import { findOf } from '../../rules/jokers/salvage';
import { receiversFor } from '../../rules/jokers/passing';
import { crewsAtTable } from '../../rules/open/state';
import { clashOf, crewAt } from '../../rules/play';
import type { Question } from '../../rules/questions';
import { itemsToTake, resultOf } from '../../rules/rivalry/brawl';
import { deedsOpenTo } from '../../rules/rivalry/deeds';
import { menToPick } from '../../rules/rivalry/shooting';
import { speciesOf } from '../../rules/wildlife/fauna';
import { manNames, some } from '../../rules/words/phrases';
import { jokersFind } from '../../rules/words/prompt-options';
import type { Label, Option, PlainChoice } from '../../../../renderer/kit/choices/choice';
import type { Seen } from '../../../../renderer/kit/game/game-screens';
import TradeDialog from '../rivalry/TradeDialog.vue';
import { digChoice, reactionChoice } from './gamble-choices';
import { crewColours } from './look';

const option = (key: string, label: string, answer: unknown): Option => ({ key, label, answer });
const oneOf = (...options: Option[]): PlainChoice => ({ options });

const finds = {
  ...{ castaway: 'A castaway', nobody: 'Nothing', red: 'A red token', black: 'A black token' },
  ...{ repair: 'A repair of 15', raft: 'A raft of 15' },
};

function deedOption(deed: ReturnType<typeof deedsOpenTo>[number]): Option {
  if (deed.do === 'fight') return option('F', 'Fight hand to hand', deed);
  if (deed.do !== 'shoot') return { ...option('O', 'Offer a trade', deed), dialog: TradeDialog };
  return deed.at === 'crew' ? option('M', 'Shoot the men', deed) : option('L', 'Shoot the launch', deed);
}

/** Every choice but a move and an aim, which have controls of their own. */
export function plainChoice({ staticData, view }: Seen<BogATen>, question: Question): PlainChoice | null {
  const crewLabel = (seat: number): Label => {
    const { mark, name, colour } = crewAt(view, seat);
    return { key: String(mark + 1), label: name, colour: crewColours[colour] };
  };

  switch (question.for) {
    case 'company':
      if (crewsAtTable(view).length === 0) return null;
      return oneOf(option('Y', view.open ? 'Play on' : 'Bring everyone back', 'return'));
    case 'pass':
      return {
        options: [option('N', 'Keep the joker', 'keep')],
        subjects: crewAt(view, question.seat).met.map(({ creature, count }, encounter) => ({
          label: capital(some(speciesOf(staticData, creature), count ?? 1)),
          options: receiversFor(view, question.seat).map((to) => {
            const crew = crewLabel(to);
            return { ...crew, label: `Pass to ${crew.label}`, answer: { encounter, to } };
          }),
        })),
        confirm: { key: 'P', help: "To pass, type the crew's number and then" },
      };
    case 'react':
      return reactionChoice(staticData, view, question.seat);
    case 'dig':
      return digChoice(staticData, view);
    case 'action':
      return question.proposal === 'search'
        ? oneOf(option('Y', 'Search', 'search'), option('W', 'Wait, to shoot, fight or trade', 'wait'))
        : oneOf(option('N', 'Keep the joker', 'wait'), option('P', 'Play it for salvage', 'salvage'));
    case 'colour': {
      const many = capital(jokersFind(crewAt(view, question.seat)));
      return oneOf(option('R', `${many} red`, 'red'), option('B', `${many} black`, 'black'));
    }
    case 'suit':
      return {
        options: suits.map((suit) => {
          const find = finds[findOf(crewAt(view, question.seat), suit)];
          return option(suit, `${suitSymbol({ rank: 'A', suits: suit })} ${find}`, suit);
        }),
      };
    case 'poll':
      return oneOf(option('N', 'No, nobody', false), option('Y', 'Yes: ask each crew', true));
    case 'measure':
      return oneOf(option('Y', 'Yes, in reach', true), option('N', 'No, too far', false));
    case 'agree':
      return oneOf(option('N', 'No deal', false), option('Y', 'Deal', true));
    case 'deed': {
      const deeds = deedsOpenTo(staticData, view, question.seat);
      return {
        options: [option('N', 'Do nothing', { do: 'nothing' })],
        subjects: [...new Set(deeds.map(({ target }) => target))].map((seat) => ({
          ...crewLabel(seat),
          options: deeds.filter(({ target }) => target === seat).map(deedOption),
        })),
      };
    }
    case 'whom': {
      const men = menToPick(crewAt(view, clashOf(view, 'shoot').target));
      return oneOf(...men.map((whom, i) => option(String(i + 1), capital(manNames[whom]), whom)));
    }
    case 'spoil': {
      const brawl = clashOf(view, 'fight');
      const { integrity } = crewAt(view, resultOf(brawl).loser);
      const names = {
        idol: 'The idol',
        red: 'A red token',
        black: 'A black token',
        launch: `Their launch, at ${integrity}`,
      };
      // The keys are digits, because a typist may add R or B to the last card out of habit.
      const items = itemsToTake(view, brawl).map((item) =>
        option(String(Object.keys(names).indexOf(item) + 1), names[item], item),
      );
      return oneOf(...items, option('N', 'Nothing more', 'nothing'));
    }
    default:
      return null;
  }
}
