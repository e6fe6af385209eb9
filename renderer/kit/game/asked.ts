import { forPeople } from './focus';
import type { Asked } from './game-screens';
import type { InPlay } from './open-game';

/** The prompt for those who only watch. While several seats are asked, it names all who are awaited. */
export function askedOfRoom(play: InPlay): Asked | null {
  const { askings, screens } = play;
  const people = forPeople(askings);
  const questions = (people.length > 0 ? people : askings).map(({ question }) => question);
  const [first, second] = questions;
  if (!first) return null;
  return second && screens.askedOfAll ? screens.askedOfAll(play, questions) : screens.asked(play, first);
}
