import { refuser } from '../engine/refusal';

/** The words of every refusal that the host makes. Sizes are in megabytes. */
export const refuse = refuser({
  // Play, screens and the network
  notOpen: 'That game is not open.',
  noGameOpen: 'No game is open.',
  questionClosed: 'That question is no longer open.',
  anotherSeats: 'That question is for another seat.',
  unattended: 'The app answers that question itself.',
  answeredFirst: (phone: string | undefined) =>
    `${phone ? `The phone of ${phone}` : 'The umpire'} answered that first, and that answer stands.`,
  botsSeat: 'A bot has that seat.',
  tooManyCommands: (most: number) =>
    `A phone can make ${most} changes in a row at most. Play on first, or ask the umpire.`,
  nothingToUndo: 'There is nothing to undo.',
  nothingToRedo: 'There is nothing to redo.',
  struckOut: 'That is no longer part of the game.',
  notTyped: 'Only a card, straw or ball that was typed can be corrected.',
  rulesChanged: 'The rules have changed since that was typed.',
  previewStale: 'The game has moved on. Look at the changes again.',
  notAMoment: 'That is not a moment of the game that play can go on from.',
  helpIsOff: 'Help in deciding is turned off.',
  hintWouldTell: 'That hand is on a phone, and a hint would give it away.',
  nothingToDecide: 'There is nothing to decide here.',
  noReview: 'Only a seat that one person played in a finished game can be reviewed.',
  cannotReview: (why: string) => `That seat cannot be reviewed. ${why}`,
  noGuide: 'That game has no guide. Try its quick play, or read its rules.',
  notGuided: 'This game has no guide.',
  nothingToSkip: 'There is nothing to skip here.',
  trialNeedsBots: 'A trial needs a bot in every seat.',
  unknownGame: (kind: string) => `Turncard does not play "${kind}".`,

  notSaved: (cause: string, remedy: string | null) =>
    `That could not be saved, because ${cause}. Nothing has changed.${remedy ? ` ${remedy}` : ''}`,
  notOpened: (name: string, cause: string) => `"${name}" could not be opened, because ${cause}.`,
  faultOrDamage: (name: string) =>
    `"${name}" could not be opened. Either Turncard has a fault, or the record is damaged. It has not been changed.`,
  upgradeNeedsBackup: (name: string | null, why: string) =>
    `${name === null ? 'The copy' : `"${name}"`} must be brought up to date, which needs a backup: ${why}.`,
  noState: 'It has no stored state.',
  notInBin: 'That is not in the bin.',
  backupFailed: (cause: string) => `No backup could be made, because ${cause}.`,
  nothingToBackUp: 'There is nothing to back up yet.',
  noBackup: 'There is no backup to restore.',
  backupGone: 'That backup is no longer there.',
  backupUnsound: (problem: string) => `That backup cannot be restored. ${problem}`,
  restoreNeedsBackup: (why: string) => `${why} Without one, nothing is restored.`,

  closing: 'Turncard is closing.',
  tableOnlyShows: 'The Table only shows the game.',
  wrongMethod: 'A file can only be fetched or sent.',
  fileCutOff: 'The file did not arrive whole.',
  messageTooBig: (kilobytes: number) => `A message is ${kilobytes} KB at most.`,
  jsonTooDeep: (most: number) => `JSON is ${most} levels deep at most.`,
  tooManyValues: (what: string, most: number) =>
    `${what} holds too much: ${most.toLocaleString('en-GB')} values is the most.`,
  notJson: (what: string) => `${what} is not JSON, or is cut off.`,
  notUtf8: (what: string) => `${what} is not UTF-8 text.`,

  displayGone: 'That display is no longer connected.',
  tablesOnly: 'Only a Table can say that.',
  noPreview: 'Only the Console has a preview.',
  noDesktop: 'In a browser, drag the Table to its display.',
  unknownTv: (name: string) => `No ${name} has been set up.`,
  tvConnected: (name: string) => `${name} is connected, so this screen is another.`,
  foreignPage: "Only Turncard's own page can ask.",
  turnedAwayTwice:
    'The umpire has turned this screen away twice. It can ask again once the network has been shut and opened.',
  turnedAwayLately: 'The umpire has turned this screen away. It can ask once more, in a minute.',
  turnedAway: 'The umpire has turned this screen away.',
  pairingTooOften: (most: number) => `A screen can ask ${most} times a minute at most. Wait, and try again.`,
  pairingQueueFull: 'Other screens are waiting for the umpire. Try again soon.',
  codeExpired: 'That code has run out.',
  notWaiting: 'That screen is no longer waiting.',
  noOpenTable: 'No table is open just now. Ask the umpire.',
  oldJoinCode: 'That code is out of date. Scan the one that is on the screen now.',
  joiningTooOften:
    'Too many are trying to join at once. Try again in a minute, or give the umpire your name.',
  playedElsewhere: 'Your crew is being played in another browser. Ask the umpire.',
  seatIsFree: 'Nobody has that seat.',

  // Files, campaigns and the shelf
  changedMeanwhile: 'That has just been changed in another window, so nothing was saved. Try again.',
  inBin: (what: 'game' | 'campaign') => `That ${what} has been deleted. Restore it first.`,
  damaged: (name: string) => `The record of "${name}" is damaged. It has not been changed.`,
  tooNew: (name: string) => `"${name}" was made by a newer release of Turncard. Upgrade to open it.`,

  noCampaignsOf: (kind: string) => `Turncard has no campaigns of "${kind}".`,
  notAllBots: 'Only a game between bots can be simulated.',
  botsDidNotFinish: 'The bots could not finish that game, so nothing is stored.',
  campaignChanged: 'The campaign changed while that was being played. Try again.',
  nothingNext: 'The season has no game left to play.',
  anothersChoice: 'That choice is for someone else.',
  notOffered: 'That is no longer on offer.',
  barred: (why: string) => (/[.!?]$/.test(why) ? why : `${why}.`),
  inCampaign: (campaign: string) => `That game is already part of "${campaign}".`,
  notInCampaign: 'That game is not part of a campaign.',
  otherKindOfCampaign: (campaign: string, title: string) => `"${campaign}" is for ${title}.`,
  challengeInCampaign:
    'A challenge starts from a set position, so it cannot count in a campaign. Nor can a first game, or a deal of the day.',
  membersMissing: (seats: number) => `Say whose each of the ${seats} seats was.`,
  notPlayedWith: 'That game was not played with one of those.',

  notOnShelf: 'That is not on the shelf.',
  unknownFormat: (id: string) => `Turncard keeps nothing called "${id}".`,
  otherFormat: (noun: string) => `That is not ${noun}.`,
  deletedFromShelf: 'That has been deleted. Restore it from the bin, or save it as a new one.',
  tooManyDrafts: (most: number) =>
    `Turncard keeps ${most} drafts at most, so these changes are not kept until you save them. The home screen lists the drafts.`,

  exportTooBig: (name: string, most: number) =>
    `"${name}" is too big for one file, which can take ${most} MB at most. To move it, close Turncard and copy the data folder.`,
  exportUnreadable: (why: string) =>
    `Nothing was exported, because the file could not be imported again. ${why}`,
  unknownImportChoice: 'An import can merge, replace, or keep both.',
  checkExhausted: (of: string, most: number) =>
    `Nothing was imported, because the check of that file ${of === 'time' ? `got no further for ${most} seconds` : `needs over ${most / 1024} GB of memory`}. It is damaged, or too big for this machine.`,
  tooManyGames: (most: number) =>
    `That file holds too much: ${most.toLocaleString('en-GB')} games is the most.`,
  idTwice: (id: string) => `That file is damaged: it has the id ${id} twice.`,
  nothingToImport: 'That file is damaged: it holds neither a campaign nor a single game.',
  unknownKind: (name: string, what: 'game' | 'campaign', kind: string) =>
    `"${name}" is a ${what} of "${kind}", which this release does not play.`,
  unknownAsset: 'That file has something for the shelf which this release does not know.',
  assetUnreadable: (noun: string, why: string) => `That file carries ${noun} which cannot be read. ${why}`,
  planTooBig: (name: string, most: number) =>
    `The campaign "${name}" is too big: without its games, it can take ${most} MB at most.`,
  planUnreadable: (name: string, why: string) => `The campaign "${name}" is damaged. ${why}`,
  gameWithoutSlot: (campaign: string, game: string) =>
    `The campaign "${campaign}" is damaged: the game "${game}" has no place in it.`,
  standingsFailed: (name: string) =>
    `The standings of "${name}" cannot be worked out. Either the file is damaged, or Turncard has a fault.`,
  restTooBig: (most: number) => `That file is too big: without its games, it can take ${most} MB at most.`,
  itemTooBig: (most: number) =>
    `A game in that file is too big: with its journal, it can take ${most} MB at most.`,
  journalsTooBig: (most: number) => `That file is too big: its journals can take ${most} MB unzipped.`,
  noRoomForFile: (folder: string, cause: string) =>
    `A file that big is kept in ${folder} while it is checked, and that failed: ${cause}.`,
  gameTooBig: (name: string | undefined, most: number) =>
    `${name ? `The game "${name}"` : 'A game in that file'} is too big: without its journal, a game can take ${most} MB at most.`,
  gameUnreadable: (name: string | undefined, why: string) =>
    `${name ? `The game "${name}"` : 'A game in that file'} is damaged. ${why}`,
  gameInconsistent: (name: string, fault: string) => `The game "${name}" is damaged: ${fault}.`,
  replayFailed: (name: string) =>
    `The game "${name}" cannot be replayed. Either its journal is damaged, or Turncard has a fault.`,
  journalTooBig: (name: string, each: number, all: number) =>
    `The journal of "${name}" is too big: a game can take ${each} MB unzipped, and a file ${all} MB.`,
  journalUnreadable: (name: string) => `The journal of "${name}" is damaged, and cannot be unzipped.`,
  mergeFailed: (name: string, why: string) =>
    `The two copies of "${name}" cannot be merged. ${why} Import it as a separate copy.`,
  ownCopyUnreadable: (name: string) =>
    `The copy of "${name}" that is here cannot be read, so the file cannot be merged with it. Delete that copy, and import again.`,
});
