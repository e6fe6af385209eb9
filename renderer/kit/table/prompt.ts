import { computed } from 'vue';
import { useHost } from '../connection/host';
import { askedOfRoom } from '../game/asked';
import { endingOf, latestTurned } from '../game/log';
import { type InPlay, useOpenGame } from '../game/open-game';

/** The guide's words and a correction's come first. The Table has no buttons, so it also names what may be played instead. */
function needIn(play: InPlay) {
  const { asking, guidance, catchUp, screens } = play;
  const need = asking && !guidance && !catchUp?.isOn ? screens.needed?.(play, asking.question) : null;
  if (!asking || !need) return null;
  const offer = asking.question.type === 'chance' ? asking.question.offer : undefined;
  const instead = offer && `(or ${offer.label.toLowerCase()})`;
  return { headline: need.headline, rest: [need.stake, instead].filter(Boolean).join(' ') };
}

/** What the Table says of the open game, whether it is on a wall or in table mode. */
export function useTablePrompt() {
  const host = useHost();
  const play = useOpenGame();
  const { screens } = play.value;
  return {
    play,
    asked: computed(() => askedOfRoom(play.value)),
    need: computed(() => needIn(play.value)),
    ending: computed(() => endingOf(screens, play.value, play.value.lines)),
    turned: computed(() => latestTurned(screens, play.value, play.value.lines)),
    hint: computed(() =>
      !play.value.replay && host.showsHelp && host.hint?.revision === play.value.revision
        ? host.hint.why
        : null,
    ),
  };
}
