import { doubleTap } from '../../protocol/limits';
import { useOpenGame } from '../app/open-game';

/**
 * Makes a double tap count once. The host refuses a second answer to one question, but by then the next question
 * may already be under the finger. It gives a listener for the capture of clicks.
 */
export function useSingleTaps(): (event: MouseEvent) => void {
  const play = useOpenGame();
  let last = { at: -Infinity, revision: 0 };
  return (event) => {
    const { revision } = play.value;
    if (event.timeStamp - last.at < doubleTap && revision !== last.revision) event.stopPropagation();
    else last = { at: event.timeStamp, revision };
  };
}
