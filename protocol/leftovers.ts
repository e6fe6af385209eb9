/** What the home screen and the terminal say of a log that a crash left, and that could not all be used. */
export const leftoverWords = {
  foreign: {
    heading: 'The file of saved games has been replaced',
    detail: 'It has opened as it is. The last play of the file that was here before has been kept',
  },
  incomplete: {
    heading: 'The last answers before Turncard stopped may be missing',
    detail:
      'Their log was cut short or spoilt, so compare the game with the table. What is left of the log has been kept',
  },
};
