import { ordinal } from './words';
import { seeded } from './random';

/** One game or round of a season, as it is told afterwards. */
export interface StoryChapter {
  heading: string;
  paragraphs: string[];
}

/** A season in words, worked out from its games and the choices between them. Every line is plain text. */
export interface Story {
  /** What the Table shows when the campaign is opened. */
  previously: { standing: string; lastTime: string[]; atStake: string[] };
  chronicle: StoryChapter[];
  /** One for each member, once the season is over. */
  epilogues: (StoryChapter & { colour: string })[];
  /** Where a corrected or deleted game has changed what later games and choices were made with. */
  changes: string[];
}

const ordinals = 'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth'.split(
  ' ',
);

export const nth = (place: number): string => ordinals[place - 1] ?? ordinal(place);

/** One of several ways to say a thing, and always the same one for the same occasion. */
export const oneOf = (ways: string[], ...occasion: (string | number)[]): string =>
  seeded('words', ...occasion).pick(ways);
