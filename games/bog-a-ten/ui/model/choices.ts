import { suits, suitSymbol } from '../../../../engine/cards';
import { capital } from '../../../../engine/words';
import { findOf } from '../../rules/jokers/salvage';
import { receiversFor } from '../../rules/jokers/passing';
import { clashOf, crewAt, type StaticData } from '../../rules/play';
import type { ChoiceQuestion } from '../../rules/questions';
import { itemsToTake, resultOf } from '../../rules/rivalry/brawl';
import { itemSchema } from '../../rules/rivalry/clash';
import { deedsOpenTo } from '../../rules/rivalry/deeds';
import { menToPick } from '../../rules/rivalry/shooting';
import type { State } from '../../rules/state';
import { speciesOf } from '../../rules/wildlife/fauna';
import { manNames, some } from '../../rules/words/phrases';
import { crewColours } from './look';

export interface Button {
  key: string;
  label: string;
  colour?: string;
}

/** A choice that is a row of answers. Where it is about one of several `subjects`, the answers are for that one. */
export interface Menu {
  subjects: Button[];
  answers: (Button & { answer: unknown })[];
  /** The key that gives an answer which has been marked, if that is not Enter. */
  confirm?: string;
}

const button = (key: string, label: string, answer: unknown) => ({ key, label, answer });
const plain = (...answers: Menu['answers']): Menu => ({ subjects: [], answers });

const finds = {
  ...{ castaway: 'A castaway', nobody: 'Nothing', red: 'A red token', black: 'A black token' },
  ...{ repair: 'A repair of 15', raft: 'A raft of 15' },
};

/** Null for a move or an aim, which have controls of their own. */
export function menuFor(
  staticData: StaticData,
  state: State,
  question: ChoiceQuestion,
  subject: number,
): Menu | null {
  const crewButton = (seat: number): Button => {
    const { mark, name, colour } = crewAt(state, seat);
    return { key: String(mark + 1), label: name, colour: crewColours[colour] };
  };

  switch (question.for) {
    case 'move':
    case 'aim':
      return null;
    case 'company':
      return plain(button('Y', 'Bring everyone back', 'return'));
    case 'pass':
      return {
        subjects: crewAt(state, question.seat).met.map(({ creature, count }) => ({
          key: '',
          label: capital(some(speciesOf(staticData, creature), count ?? 1)),
        })),
        answers: [
          button('N', 'Keep the joker', 'keep'),
          ...receiversFor(state, question.seat).map((to) => {
            const crew = crewButton(to);
            return { ...crew, label: `Pass to ${crew.label}`, answer: { encounter: subject, to } };
          }),
        ],
        confirm: 'P',
      };
    case 'action':
      return question.proposal === 'search'
        ? plain(button('Y', 'Search', 'search'), button('W', 'Wait, to shoot, fight or trade', 'wait'))
        : plain(button('N', 'Keep the joker', 'wait'), button('P', 'Play it for salvage', 'salvage'));
    case 'colour':
      return plain(button('R', 'Four red', 'red'), button('B', 'Four black', 'black'));
    case 'suit':
      return plain(
        ...suits.map((suit) =>
          button(
            suit,
            `${suitSymbol({ rank: 'A', suits: suit })} ${finds[findOf(crewAt(state, question.seat), suit)]}`,
            suit,
          ),
        ),
      );
    case 'poll':
      return plain(button('N', 'No, nobody', false), button('Y', 'Yes: ask each crew', true));
    case 'measure':
      return plain(button('Y', 'Yes, in reach', true), button('N', 'No, too far', false));
    case 'agree':
      return plain(button('N', 'No deal', false), button('Y', 'Deal', true));
    case 'deed': {
      const open = deedsOpenTo(staticData, state, question.seat);
      const targets = [...new Set(open.map(({ target }) => target))];
      const deeds = open
        .filter(({ target }) => target === targets[subject])
        .map((deed) => {
          if (deed.do === 'shoot')
            return button(
              deed.at === 'crew' ? 'M' : 'L',
              `Shoot the ${deed.at === 'crew' ? 'men' : 'launch'}`,
              deed,
            );
          return deed.do === 'fight'
            ? button('F', 'Fight hand to hand', deed)
            : button('O', 'Offer a trade', deed);
        });
      return {
        subjects: targets.map(crewButton),
        answers: [button('N', 'Do nothing', { do: 'nothing' }), ...deeds],
      };
    }
    case 'whom': {
      const men = menToPick(crewAt(state, clashOf(state, 'shoot').target));
      return plain(...men.map((whom, i) => button(String(i + 1), capital(manNames[whom]), whom)));
    }
    case 'spoil': {
      const brawl = clashOf(state, 'fight');
      const { integrity } = crewAt(state, resultOf(brawl).loser);
      const names = {
        idol: 'The idol',
        red: 'A red token',
        black: 'A black token',
        launch: `Their launch, at ${integrity}`,
      };
      // Not R and B, which habit may type after the last card.
      const items = itemsToTake(state, brawl).map((item) =>
        button(String(itemSchema.options.indexOf(item) + 1), names[item], item),
      );
      return plain(...items, button('N', 'Nothing more', 'nothing'));
    }
  }
}
