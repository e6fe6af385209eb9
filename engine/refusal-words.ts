import type { Need } from './cards';

const wanted = {
  rank: 'its rank',
  colour: 'its colour',
  spades: 'whether it is a spade',
  'black-suit': 'its suit, if it is black',
  suit: 'its suit',
};

/** The refusals that the engine makes, or that more than one game or the host shares. */
export const commonWords = {
  /** A bug. The Console offers a problem report with it. */
  fault: (of: 'request' | 'bot') =>
    of === 'request'
      ? 'Turncard has a fault, and could not do that. The game is as it was.'
      : 'Turncard has a fault, and a bot could not answer. The game is as it was. To go on, give its seat to a person or to another bot.',
  /** Input that does not fit its schema. `schema-words.ts` builds the sentence from the schema's issue. */
  invalid: (sentence: string) => sentence,
  noSuch: (thing: string) => `There is no such ${thing}.`,
  umpireOnly: 'Only the umpire can do that.',
  noChange: 'That would change nothing.',
  noSimulation: 'That game cannot be simulated.',
  noPreset: (preset: string, presets: string) => `There is no preset "${preset}". Choose from: ${presets}.`,
  gameOver: (game: string) => `The ${game} is over. Undo goes back into it.`,
  nameTaken: (kind: string, name: string) => `There is already a ${kind} called ${name}.`,
  tooManyBots: (bots: number, seats: number, kind: string) => `There are ${bots} bots for ${seats} ${kind}.`,
  tableClosed: 'The table has closed for today.',
  noClock: 'No clock is running.',
  noJokers: 'This game has no jokers. Turn another card.',
  cardTooVague: (need: Need) => `The rules need to know ${wanted[need]}.`,
  notALot: (labels: string) => `It must be one of: ${labels}.`,
  appDeals: 'The app deals this one.',
  appDoesNotDeal: 'The app does not deal this one.',
  personHoldsSeat: 'A person holds this seat.',
  questionNotOpen: 'That question is not open.',

  // Files
  notOurFile: 'That is not a Turncard file.',
  wrongFile: (held: string, wanted: string) => `That file holds "${held}", and not ${wanted}.`,
  fileTooNew: (version: number, readable: number) =>
    `That file is from a newer release of Turncard (format ${version}; this one reads ${readable}). Upgrade to open it.`,
  fileTooBig: (noun: string, bytes: number) =>
    `That file is too big: ${noun} can take ${bytes < 2 ** 20 ? `${bytes / 2 ** 10} KB` : `${bytes / 2 ** 20} MB`} at most.`,

  // Campaigns
  noChampionYet: 'This season has no champion yet.',
  cannotDropSeason: (games: string) => `Only a later season with no ${games} can be taken back.`,
};

export const hasCode = (
  refusal: { code?: string } | null | undefined,
  code: keyof typeof commonWords,
): boolean => refusal?.code === code;
