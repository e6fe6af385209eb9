import { computed } from 'vue';
import type { BogATen } from '../../rules';
import { crewAt } from '../../rules/play';
import { goesUnasked } from '../../rules/turn/moves';
import type { Command } from '../../rules/umpire/commands';
import { useActions, useOpenGame } from '../../../../renderer/kit/game/open-game';

/** "All hold course". It leaves the phones to choose for themselves, until the umpire has turned to one of them. */
export function useHolding() {
  const play = useOpenGame<BogATen>();
  const actions = useActions<Command>();

  const all = computed(() => {
    const { askings, staticData, view } = play.value;
    return askings.filter(
      ({ question }) => question.for === 'move' && goesUnasked(staticData, crewAt(view, question.seat)),
    );
  });

  /** The questions of the crews that it would answer for. */
  const onCourse = computed(() => {
    const { asking, onPhones } = play.value;
    const isOnPhone = (seat?: number | null) => onPhones.includes(seat ?? -1);
    return isOnPhone(asking?.question.seat)
      ? all.value
      : all.value.filter(({ question }) => !isOnPhone(question.seat));
  });

  /** `first` gives the order of the crew that is shown, if that is not to hold its course. */
  async function holdCourses(first: (() => Promise<boolean>) | null): Promise<boolean> {
    const shown = play.value.asking?.number;
    const isEveryone = onCourse.value.length === all.value.length;
    const rest = onCourse.value.filter(({ number }) => !first || number !== shown);
    if (first && !(await first())) return false;
    if (first && rest.length === 0) return true;
    if (isEveryone) return actions.command({ do: 'hold-course' });
    for (const { number } of rest) if (!(await actions.answer(number, { move: 'keep' }))) return false;
    return true;
  }

  return { onCourse, holdCourses };
}
