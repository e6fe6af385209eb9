import { addTokens, beachOf, newCrew } from '../crew';
import type { StaticData } from '../play';
import type { Crew, TokenColour } from '../state';

/** Tokens that a crew finds, which count towards its relief (B53). A negative count gives them back. */
export function addFinds({ options }: StaticData, crew: Crew, colour: TokenColour, count: number): void {
  addTokens(crew, colour, count);
  if (options.relief) crew.found = { ...crew.found, [colour]: Math.max(0, crew.found[colour] + count) };
}

/** B53, whenever a crew has moved. One that is inland has crossed its island's beach. */
export function noteLanding({ chart, options }: StaticData, crew: Crew): void {
  const beach = options.relief ? beachOf(chart, crew) : null;
  if (beach !== null) crew.landing = { beach, at: crew.at };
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
    tokens,
    found: tokens,
    landing,
    wish: last.wish,
    ...(landing && { at: landing.at, place: { on: 'beach', beach: landing.beach } }),
    jokers: options.startingJoker ? [{ from: 'start', turn: 0 }] : [],
  };
}
