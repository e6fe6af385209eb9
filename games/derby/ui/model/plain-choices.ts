import { same } from '../../../../engine/json';
import type { Derby } from '../../rules';
import { reasonFor } from '../../rules/advice/reasons';
import { jamOf } from '../../rules/bout';
import { wayBack } from '../../rules/jam/penalties';
import type { Question } from '../../rules/questions';
import type { Option, PlainChoice } from '../../../../renderer/kit/choices/choice';
import type { Seen } from '../../../../renderer/kit/game/game-screens';
import { boutOf } from './telling';

const oneOf = (...options: Option[]): PlainChoice => ({ options, inOneRow: true });
const yesOrNo = (yes: string, no: string) =>
  oneOf({ label: yes, key: 'Y', answer: true }, { label: no, key: 'N', answer: false });

/** D40, by post. */
const startingPlaces = ['Front', 'Second', 'Third', 'Back'];

/** Every choice but a route, a line-up and cards from a dealt hand, which have controls of their own. */
export function plainChoice(seen: Seen<Derby>, question: Question): PlainChoice | null {
  const choice = optionsFor(seen, question);
  if (!choice || question.type !== 'choice') return null;
  const reason = reasonFor(boutOf(seen), question);
  const explained = (option: Option) =>
    reason && same(option.answer, question.proposal) ? { ...option, detail: `${reason}.` } : option;
  return { ...choice, options: choice.options.map(explained) };
}

function optionsFor({ view }: Seen<Derby>, question: Question): PlainChoice | null {
  switch (question.for) {
    case 'lay-out':
      return oneOf({ label: 'The cards are ready', proposed: true, answer: true });
    case 'break': {
      const next = { label: 'On to the next jam', key: 'Y', proposed: !view.stopping, answer: true };
      // Phones load this file too, and must not have to download the router.
      const leave = { label: 'Leave it here', proposed: true, run: () => location.assign('#/') };
      return view.stopping ? oneOf(leave, next) : oneOf(next);
    }
    case 'return': {
      const { lanes } = wayBack(jamOf(view));
      return oneOf(...lanes.map((lane) => ({ label: `Lane ${lane}`, key: String(lane), answer: { lane } })));
    }
    case 'start':
      return oneOf(
        ...startingPlaces.map((label, pivotAt) => ({ label, key: String(pivotAt + 1), answer: { pivotAt } })),
      );
    case 'foul':
      return yesOrNo('Risk a foul', 'No foul');
    case 'offer':
      return yesOrNo('Block', 'Let her by');
    case 'whip':
      return yesOrNo('Whip', 'No whip');
    case 'star':
      return yesOrNo('Pass the star', 'Keep it');
    case 'call':
      return yesOrNo('Call it off', 'Skate on');
    case 'mascot':
      return yesOrNo('Call the mascot', 'Not this time');
    case 'medic':
      return yesOrNo('Call the medic', 'Not this time');
    default:
      return null;
  }
}
