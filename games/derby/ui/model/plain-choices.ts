import type { Derby } from '../../rules';
import { jamOf } from '../../rules/bout';
import { wayBack } from '../../rules/jam/penalties';
import type { Question } from '../../rules/questions';
import type { Option, PlainChoice } from '../../../../renderer/kit/choices/choice';
import type { Seen } from '../../../../renderer/kit/game/game-screens';

const oneOf = (...options: Option[]): PlainChoice => ({ options, inOneRow: true });
const yesOrNo = (yes: string, no: string) =>
  oneOf({ label: yes, key: 'Y', answer: true }, { label: no, key: 'N', answer: false });

/** Every choice but a route, a line-up and cards from a dealt hand, which have controls of their own. */
export function plainChoice({ view }: Seen<Derby>, question: Question): PlainChoice | null {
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
