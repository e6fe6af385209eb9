import { refuser } from '../../engine/refusal';

/** The words of the refusals that the pages make by themselves. */
export const refuse = refuser({
  notConnected: 'Turncard is not connected. Try again in a moment.',
  notConnectedYet: 'Turncard is not connected yet.',
  connectionLost: 'The connection was lost. When it is back, look whether that arrived.',
  noAnswer: 'Turncard does not answer.',
  typeOneOf: (keys: string) => `Type one of: ${keys}.`,
  suitNeeded: (question: string, hint: string) => `${question} ${hint}`,
  rankFirst: "Type the card's rank first: 2 to 9, 0 for ten, J, Q, K or A.",
  maybeEndOfTen: 'That 0 may be the end of 10. If it is another ten, press it again.',
  maybeColour: (key: string) => `That ${key} may be the card's colour. If it is the straw, press it again.`,
});
