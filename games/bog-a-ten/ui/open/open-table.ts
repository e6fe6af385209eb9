import { computed } from 'vue';
import type { BogATen } from '../../rules';
import type { OpenCommand } from '../../rules/open/commands';
import { tableOf } from '../../rules/open/state';
import { useHost } from '../../../../renderer/kit/connection/host';
import { useActions, useOpenGame } from '../../../../renderer/kit/game/open-game';

/** For a component that is shown only at an open table. */
export function useOpenTable() {
  const host = useHost();
  const play = useOpenGame<BogATen>();
  const table = computed(() => tableOf(play.value.view));
  return {
    play,
    table,
    command: useActions<OpenCommand>().command,
    /** What the code says. A replay has none. */
    link: computed(() => (play.value.replay ? null : (host.latest.door?.link ?? null))),
    /** Only the Console may show the names of those who have yet to be let in. */
    asking: computed(() => table.value.queue.filter(({ isLetIn }) => !isLetIn)),
    queue: computed(() => table.value.queue.filter(({ isLetIn }) => isLetIn)),
  };
}
