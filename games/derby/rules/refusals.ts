import { refuser } from '../../../engine/refusal';
import { saveAsCsv } from './sheet/text';

export const refuse = refuser({
  // Setting up
  jamsInHalf: (asked: string) => `A half is 2, 4 or 9 jams, not ${asked}.`,
  halfLength: 'A half is 2, 4 or 9 jams, or 45 to 60 minutes.',
  botNeedsDealtHand: 'A bot needs a hand that the app deals.',
  sameTeam: (team: string) => `The ${team} cannot play themselves.`,
  illegalTeam: (team: string, problem: string) => `${team}: ${problem}`,

  // Line-ups
  unfitSkater: 'Only skaters who are still in the bout can line up.',
  skaterTwice: 'A skater can take only one post.',
  lineUpShort: (wanted: number) => `The line-up needs ${wanted} skaters.`,
  inTheBox: (skater: string, post: string) => `${skater} is in the box, and keeps her place as ${post}.`,
  keyPostEmpty: 'A short team goes without blockers, not its pivot or jammer.',
  noTrainer: 'This team has no trainer.',
  trainedNotInLineUp: 'The trainer must look after someone in the line-up.',
  badSwap: 'Choose a skater to take off, and another to put on.',

  // Cards
  oneCardOnly: 'One card is enough.',
  onePackCard: 'Choose one card for the pack.',
  notInDeck: 'That card is not in the deck.',
  notInHand: 'That card is not in the hand.',
  cardTwice: 'A card can be played only once.',
  tooManyCards: (most: number) => `She may play ${most} at most.`,
  layExactly: (cards: number) => `Lay exactly ${cards}.`,
  tooManyChanged: (most: number) => `A Strategist changes ${most} cards at most.`,
  needsSpeedCard: 'Choose a speed card as well.',
  hasSpeedCard: 'She has her speed card already.',
  herCardAndAnother: 'Play the card that she was dealt, and one from the hand.',
  cardTooLow: (rank: string) => `It takes a card higher than the ${rank}.`,

  // Moves
  badThrust: (choices: string) => `Her thrust must be ${choices}.`,
  stepsLeft: (steps: number) => `She has ${steps} more to take, and cannot stop short.`,
  badStep: (step: number, fault: string) => `Step ${step}: ${fault}.`,
  laneTaken: (free: string) => `The free lanes there are ${free}.`,

  // Commands
  tooLateForThrust: 'Thrust is chosen before the speed card is turned.',
  noStrategyCardDue: 'No strategy card is due.',
  noRealDeck: 'No real deck is in play.',
  noJam: 'No jam is being skated.',
  notOnTrack: 'She is not on the track.',
  cellTaken: 'Someone is in that cell.',
  blockUnfinished: 'Finish the block or the whip first.',

  // Leagues
  seasonBegun: 'The season has begun, so its fixtures, its budget and its way to play stand until the next.',
  boutPlayed: 'That bout has been played already.',
  boutUnfinished: (bout: string) => `Finish "${bout}" first.`,
  needsTwoTeams: "Choose two of the league's teams.",

  // Careers
  notACareer: 'This league is not a career, so there is nothing to choose between bouts.',
  weekOver: 'That team’s week is over, or its next bout has begun.',
  squadIsSet: (team: string) =>
    `The ${team} have begun their career, so their skaters and crew change only between bouts.`,
  sacked: 'The board has sacked you, so this career is over.',

  // Team sheets
  withAdvice: (sentence: string, advice: string) => `${sentence} ${advice}`,
  badCell: (row: number, column: string, cause: string) => `Row ${row}, column ${column}: ${cause}`,
  nameTooLong: (name: string) => `${name} is too long. A name is 60 characters at most.`,
  numberTooLong: (text: string, most: number) =>
    `${text} is too long. A skater's number is ${most} characters at most.`,
  notAnAttribute: (text: string) =>
    `${text ? `${text} does not belong here` : 'it is empty'}. Write a whole number from 5 to 11, or J for 11.`,
  notAnAbility: (text: string, abilities: string) => `${text} is not an ability. Choose from ${abilities}.`,
  notARole: (text: string, roles: string) => `${text} is not a role. Choose from ${roles}.`,
  emptySheet: 'That sheet is empty.',
  noHeadings:
    'That sheet has no row of headings. It needs Name, Soul, Speed, Strategy and Strength, above the skaters.',
  lacksColumns: (row: number, lacked: string, hasLegalName: boolean) =>
    `Row ${row} has the headings, but lacks a column for ${lacked}.${hasLegalName ? ' A legal name is not taken unasked, since names are shown to the whole room.' : ''}`,
  nobodyInSheet: (row: number) => `There is nobody under the headings in row ${row}.`,
  tooManyPeople: (row: number, most: number) =>
    `Row ${row} is too many: one team can have ${most} people at most.`,
  sheetTooLong: (limit: string) => `That sheet is too long: it can have ${limit} at most.`,
  /** `wanted` is the name that was asked for, or else how many teams there are. */
  whichTeam: (wanted: string | number, teams: string, asOne: string) =>
    `That sheet ${typeof wanted === 'number' ? `holds ${wanted} teams:` : `has no team called ${wanted}, only`} ${teams}.${asOne && ` Or it is one, ${asOne}.`}`,
  notAnEncoding: (label: string) =>
    `${label} is not an encoding. Some that are: utf-8, windows-1252 and shift_jis.`,
  zeroBytes: 'That file has zero bytes in it. Either its encoding is UTF-16, or it is not a text file.',
  wrongEncoding: (encoding: string) =>
    `That file's encoding is not ${encoding}, so its names cannot be read for certain.`,
  wrongByteOrderMark: (encoding: string) =>
    `That file is damaged: it is marked as ${encoding}, but is not such text. ${saveAsCsv}`,
  oldWorkbook: 'That is an old .xls workbook, or one with a password. Save it as .xlsx, with no password.',
  notAWorkbook: `That is not an .xlsx workbook, the one kind that can be read. ${saveAsCsv}`,
  workbookDamaged: `That workbook is damaged, or is of a kind that cannot be read. ${saveAsCsv}`,
  workbookTooBig: (limit: string) => `That workbook is too big: it can have ${limit} at most. ${saveAsCsv}`,
  unreadableFile: 'That file cannot be read.',
});
