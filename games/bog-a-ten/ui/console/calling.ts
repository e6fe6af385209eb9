import { computed } from 'vue';
import type { BogATen } from '../../rules';
import type { Command } from '../../rules/umpire/commands';
import { useActions, useOpenGame } from '../../../../renderer/kit/game/open-game';
import { type Caller, callersIn } from '../model/orders';

export type Calling = ReturnType<typeof useCalling>;

/** Crews call out to the umpire in any order, and she turns to whichever has spoken. */
export function useCalling() {
  const play = useOpenGame<BogATen>();
  const actions = useActions<Command>();
  const callers = computed(() => callersIn(play.value));
  const others = computed(() =>
    callers.value.filter(({ seat, isAwaited }) => isAwaited && seat !== play.value.asking?.question.seat),
  );

  /** A crew that has given its order takes it back. */
  async function turnTo({ seat, isAwaited }: Caller): Promise<void> {
    if (isAwaited || (await actions.command({ do: 'rethink', seat }))) actions.turnTo(seat);
  }

  function next(): boolean {
    const from = play.value.asking?.question.seat ?? -1;
    const caller = others.value.find(({ seat }) => seat > from) ?? others.value[0];
    if (caller) actions.turnTo(caller.seat);
    return caller !== undefined;
  }

  return { callers, hasNext: computed(() => others.value.length > 0), turnTo, next };
}
