import { computed } from 'vue';
import { useHost } from '../connection/host';
import { askedOfRoom } from '../game/asked';
import { endingOf, latestTurned } from '../game/log';
import { useOpenGame } from '../game/open-game';

/** What the Table says of the open game, whether it is on a wall or in table mode. */
export function useTablePrompt() {
  const host = useHost();
  const play = useOpenGame();
  const { screens } = play.value;
  return {
    play,
    asked: computed(() => askedOfRoom(play.value)),
    ending: computed(() => endingOf(screens, play.value, play.value.lines)),
    turned: computed(() => latestTurned(screens, play.value, play.value.lines)),
    hint: computed(() =>
      !play.value.replay && host.showsHelp && host.hint?.revision === play.value.revision
        ? host.hint.why
        : null,
    ),
  };
}
