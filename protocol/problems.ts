/** This many characters of one error are kept, with its stack. */
export const mostOfError = 4000;

export interface ProblemReport {
  /** The name of the game that is in it, and whether that has yet to end. */
  game: { name: string; inPlay: boolean } | null;
  /** With a game, this is also a file that Turncard can import. */
  text: string;
}
