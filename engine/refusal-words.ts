/** The refusals that the engine makes, or that more than one game or the host shares. */
export const commonWords = {
  /** A bug. The Console offers a problem report with it. */
  fault: (of: 'request' | 'bot') =>
    of === 'request'
      ? 'Turncard has a fault, and could not do that. The game is as it was.'
      : 'Turncard has a fault, and a bot could not answer. The game is as it was. To go on, give its seat to a person or to another bot.',
  /** Input that does not fit its schema. `fault-words.ts` builds the sentence from the schema's issue. */
  invalid: (sentence: string) => sentence,
  noSuch: (thing: string) => `There is no such ${thing}.`,
  umpireOnly: 'Only the umpire can do that.',
  noChange: 'That would change nothing.',
  noSimulation: 'That game cannot be simulated.',
  noClock: 'No clock is running.',
  noJokers: 'This game has no jokers. Turn another card.',
};

export type CommonCode = keyof typeof commonWords;

export const hasCode = (refusal: { code?: string } | null | undefined, code: CommonCode): boolean =>
  refusal?.code === code;
