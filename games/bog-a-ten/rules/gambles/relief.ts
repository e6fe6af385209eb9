import { addTokens, beachOf, newCrew } from '../crew';
import { perkOf } from '../night/crew-perks';
import type { Outfit } from '../night/outfit';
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

/** B1, B26, B52, B53, B55: the crew that sets out on this turn, in the place of `last`. Only the first has an `outfit`. */
export function freshCrew(
  { chart, options, night }: StaticData,
  last: Crew,
  turn: number,
  outfit?: Outfit,
): Crew {
  const { landing } = last;
  const crew = newCrew(chart, last, last.mark, turn);
  if (night?.weather) crew.weather = night.weather;
  if (outfit) crew.outfit = { ...outfit, fallen: [], isReplaced: false };
  const { red, black } = reliefTokens(last);
  const stores = perkOf(crew, 'tokens');
  const tokens = { red: red + stores, black: black + stores };
  const jokers = Number(options.startingJoker) + perkOf(crew, 'jokers');
  return {
    ...crew,
    tokens,
    found: options.relief ? tokens : crew.found,
    landing,
    wish: last.wish,
    ...(landing && { at: landing.at, place: { on: 'beach', beach: landing.beach } }),
    jokers: Array.from({ length: jokers }, () => ({ from: 'start', turn: 0 })),
  };
}
