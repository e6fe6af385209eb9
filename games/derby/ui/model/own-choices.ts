import { computed, type Ref } from 'vue';
import { jamOf } from '../../rules/bout';
import { deckOf, isReal } from '../../rules/cards/deck';
import { wayBack } from '../../rules/jam/penalties';
import { useHost } from '../../../../renderer/kit/connection/host';
import { blankPlan } from '../board/planned-move';
import { type QuestionSource, useHandPlay } from './hand-play';
import { inOrder } from './hand-terms';
import { previewQuestion } from './previews';
import { useLiningUp } from './lining-up';
import { useRealOpening } from './real-opening';
import { useRouting } from './routing';
import { useOpenBout } from './open-bout';

/**
 * The choices that have controls of their own. Each is null unless it is being asked. `openTo` is the seat whose
 * secrets this screen may show.
 */
export function useOwnChoices(openTo: Readonly<Ref<number | null>>, source?: QuestionSource) {
  const host = useHost();
  const { play, bout } = useOpenBout();
  const cards = useHandPlay(openTo, source);

  /** That seat's dealt hand, during a jam. */
  const hand = computed(() => {
    const [{ view }, seat] = [play.value, openTo.value];
    return seat === null || view.phase !== 'skating' || isReal(view, seat)
      ? null
      : inOrder(deckOf(view, seat).hand);
  });

  /** D27: the cells where a skater may come back from the box, as the board draws them. */
  const returnPlan = computed(() => {
    if (play.value.asking?.question.for !== 'return') return null;
    const { distance, lanes } = wayBack(jamOf(play.value.view));
    return { ...blankPlan, ends: lanes.map((lane) => ({ distance, lane })) };
  });

  /** What the choice in hand would do. Its odds are left out if the club has turned them off. */
  const preview = computed(() => {
    const { asking } = play.value;
    const whole = cards.value
      ? cards.value.preview
      : asking?.forPerson && previewQuestion(bout.value, asking.question, openTo.value);
    if (!whole) return null;
    return host.preferences.help === 'off' ? { ...whole, odds: undefined } : whole;
  });

  return {
    hand,
    returnPlan,
    route: useRouting(),
    cards,
    preview,
    liningUp: useLiningUp(openTo),
    opening: useRealOpening(),
  };
}
