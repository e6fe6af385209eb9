import { newCrew } from '../crew';
import type { StaticData } from '../play';
import type { Crew, TokenColour } from '../state';

/** B53. */
export function noteFound({ options }: StaticData, crew: Crew, colour: TokenColour, count: number): void {
  if (options.relief) crew.found = { ...crew.found, [colour]: Math.max(0, crew.found[colour] + count) };
}

/** B53, after each move. */
export function noteLanding({ options }: StaticData, crew: Crew): void {
  const { place, at } = crew;
  if (options.relief && place.on === 'beach') crew.landing = { beach: place.beach, at };
}

/** B53: half of what the last crew found, rounded up in each colour. */
export const reliefTokens = ({ found }: Crew): Crew['tokens'] => ({
  red: Math.ceil(found.red / 2),
  black: Math.ceil(found.black / 2),
});

/** B1, B26, B52, B53: the crew that sets out on this turn, in the place of `last`. */
export function freshCrew({ chart, options }: StaticData, last: Crew, turn: number): Crew {
  const { landing } = last;
  const tokens = reliefTokens(last);
  return {
    ...newCrew(chart, last, last.mark, turn),
    ...{ tokens, found: tokens, landing, wish: last.wish },
    ...(landing && { at: landing.at, place: { on: 'beach', beach: landing.beach } }),
    jokers: options.startingJoker ? [{ from: 'start', turn: 0 }] : [],
  };
}
