import { doubleTap } from '../../protocol/limits';
import { useOpenGame } from '../app/open-game';

/** In pixels: how far a thumb strays between two taps. */
const stray = 24;

/**
 * Makes a double tap count once. The host refuses a second answer to one question, but by then the next question
 * may already be under the finger, or the suits of the card that was tapped. It gives a listener for the capture of
 * clicks.
 */
export function useSingleTaps(): (event: MouseEvent) => void {
  const play = useOpenGame();
  let last: { at: number; asking?: number; x: number; y: number; button: Element | null } | null = null;
  return (event) => {
    const asking = play.value.asking?.number;
    const { timeStamp: at, x, y, target } = event;
    const button = target instanceof Element ? target.closest('button') : null;
    const isEcho =
      last !== null &&
      at - last.at < doubleTap &&
      ((last.asking !== undefined && asking !== last.asking) ||
        (button !== last.button && Math.hypot(x - last.x, y - last.y) < stray));
    if (isEcho) event.stopPropagation();
    else last = { at, asking, x, y, button };
  };
}
