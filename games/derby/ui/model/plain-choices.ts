import { computed, ref, watch } from 'vue';
import type { Derby } from '../../rules';
import { jamOf } from '../../rules/bout';
import { wayBack } from '../../rules/jam/penalties';
import type { YesOrNo } from '../../rules/questions';
import { type InPlay, useActions, useOpenGame } from '../../../../renderer/kit/game/open-game';
import { isCardKey } from '../../../../renderer/kit/input/card-keys';
import { useNavigation } from '../../../../renderer/kit/navigation/navigation';

interface Option {
  label: string;
  /** Enter takes the proposed option, whatever its own key. */
  key?: string;
  proposed: boolean;
  answer: unknown;
}

const words: Record<YesOrNo, [yes: string, no: string]> = {
  offer: ['Block', 'Let her by'],
  whip: ['Whip', 'No whip'],
  star: ['Pass the star', 'Keep it'],
  call: ['Call it off', 'Skate on'],
  mascot: ['Call the mascot', 'Not this time'],
  medic: ['Call the medic', 'Not this time'],
};

const leave = Symbol('leave the bout');

function optionsOf({ asking, view }: InPlay<Derby>): Option[] {
  if (!asking?.forPerson) return [];
  const { question } = asking;
  switch (question.for) {
    case 'lay-out':
      return [{ label: 'The cards are ready', proposed: true, answer: true }];
    case 'break': {
      const next = { label: 'On to the next jam', key: 'Y', proposed: !view.stopping, answer: true };
      return view.stopping ? [{ label: 'Leave it here', proposed: true, answer: leave }, next] : [next];
    }
    case 'return':
      return wayBack(jamOf(view)).lanes.map((lane) => ({
        label: `Lane ${lane}`,
        key: String(lane),
        proposed: lane === question.proposal?.lane,
        answer: { lane },
      }));
    case 'offer':
    case 'whip':
    case 'star':
    case 'call':
    case 'mascot':
    case 'medic':
      return [true, false].map((yes) => ({
        label: words[question.for][yes ? 0 : 1],
        key: yes ? 'Y' : 'N',
        proposed: yes === question.proposal,
        answer: yes,
      }));
    default:
      return [];
  }
}

/** The choices that are a row of buttons and no more. */
export function usePlainChoices() {
  const play = useOpenGame<Derby>();
  const actions = useActions();
  const navigation = useNavigation();
  /** A key that is also a card's only marks its option for Enter, since it may have been meant for a card. */
  const marked = ref<string | null>(null);
  watch(
    () => play.value.asking?.number,
    () => (marked.value = null),
    { flush: 'sync' },
  );
  const options = computed(() =>
    optionsOf(play.value).map((each) =>
      marked.value === null ? each : { ...each, proposed: each.key === marked.value },
    ),
  );

  async function take({ answer }: Option): Promise<boolean> {
    if (answer === leave) navigation.go('#/');
    return answer !== leave && play.value.asking !== null && actions.answer(play.value.asking.number, answer);
  }

  function key(pressed: string): boolean | Promise<boolean> {
    const option = options.value.find((each) => (pressed === 'Enter' ? each.proposed : each.key === pressed));
    if (!option || !isCardKey(pressed)) return option !== undefined && take(option);
    marked.value = pressed;
    return true;
  }

  function takeLane(lane: number): void {
    const option = options.value.find((each) => each.key === String(lane));
    if (option) void take(option);
  }

  return { options, take, takeLane, key };
}
