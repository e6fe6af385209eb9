import { refuser } from '../../../engine/refusal';
import { count } from '../../../engine/words';

export const refuse = refuser({
  // Setting up
  crewCount: (most: number, asked: string) => `1 to ${most} crews play, not ${asked}.`,
  colourTaken: (crew: string, colour: string) => `${crew} already sails in ${colour}.`,
  botNeedsMap: 'A bot cannot move a model, so it needs a game with a map.',
  twistNeedsMap: 'A twist needs a game with a map.',
  mapAndModels: 'A game is played on a map or with models, and not both.',
  unplayable: (lagoon: string, problem: string) => `No game can be played on ${lagoon} yet. ${problem}`,

  // Moves
  routeOffMap: 'A route must stay on the map.',
  waypointOnLand: 'A waypoint must be in water.',
  noRoute: 'There is no way there by water.',
  mustCrossStones: 'A crew on the stones must go on, and cannot turn back.',
  mustLeaveTemple: 'The move after the last stone is to the beach.',
  noCourse: (crew: string) => `${crew} has no course to keep.`,
  moveNeedsCourse: 'This game has a map, so a move needs a course.',
  moveNeedsReport: 'This game has no map, so just say where the model ended up.',
  notOnIsland: (crew: string) => `${crew} is not on an island.`,
  mustDescend: (crew: string) => `${crew} must go down to the beach first.`,
  stranded: (crew: string) => `${crew} has no launch, and nobody may swim.`,
  noLaunch: (crew: string) => `${crew} has no launch.`,
  noSwimming: 'Nobody may swim in this game.',
  wrongBeach: (crew: string, island: string) => `${crew} must be on the beach of ${island} to climb it.`,
  alreadyHasIdol: (crew: string) => `${crew} already has an idol.`,
  noOrder: (crew: string) => `${crew} has no order to take back.`,
  cannotSteam: (crew: string, damage: number) =>
    `${crew} cannot go at full steam. That needs its option, and a launch with more than ${damage} integrity.`,
  cannotRun: (crew: string) =>
    `${crew} cannot run. That needs its option, and more stones ahead than it could creep.`,
  exitNeedsIdol: 'Without an idol the exit does nothing.',

  // Fights, actions and jokers
  aimIncomplete: (shooters: number) => `Each of the ${shooters} must aim at one creature.`,
  aimAtNothing: (creatures: number) => `There are only ${creatures} creatures.`,
  cannotAct: (crew: string, action: string) => `${crew} cannot ${action} here.`,
  noJokerHeld: (crew: string) => `${crew} holds no joker.`,
  noToken: (crew: string, colour: string) => `${crew} has no ${colour} token.`,
  jokerOnlyPasses: 'In this game a joker is only for passing an encounter on.',
  repairNeedsLaunch: 'A repair needs a launch that is afloat or beached with its crew.',
  launchSound: 'The launch is sound already.',
  cannotPassBogATen: 'Bog-A-Ten can be passed only to another crew aboard a launch in deep water.',
  cannotPassEncounter:
    'An encounter can be passed only to another crew that is on the map, and not on the stones.',

  // Rivalry
  badTarget: 'That must be another crew that is on the map, and not on the stones.',
  outOfReach: (crew: string) => `${crew} is out of reach.`,
  swimmersCannotShoot: 'Swimmers cannot shoot.',
  awayFromLaunch: (crew: string) => `${crew} is not with a launch.`,
  noSuchMan: (crew: string) => `${crew} has no such man.`,
  cannotTake: (crew: string) => `That cannot be taken from ${crew}.`,
  offerDeclined: (crew: string) => `${crew} has turned down one offer already this turn.`,
  nothingToTrade: 'Neither has anything to trade.',
  emptyTrade: 'A trade needs something to change hands.',
  lacksGoods: (crew: string) => `${crew} does not have all that to give.`,
  secondIdol: (crew: string) => `${crew} has an idol already.`,

  // The umpire's commands
  allSittingOut: 'Everyone is sitting out, so someone must come back first.',
  tooLateToJoin: 'Time has been called, so no more crews can join.',
  marksTaken: (marks: number) => `All ${marks} start marks are taken.`,
  seatsTaken: (most: number) => `A game can have ${most} crews in all.`,
  veteransCannotJoin: 'A crew that joins in mid-game leaves its veterans at home.',
  outfitCannotJoin: 'A crew that joins in mid-game sails nameless, in a plain launch.',
  hasLeft: (crew: string) => `${crew} has left the lagoon.`,
  alreadySittingOut: (crew: string) => `${crew} is already sitting out.`,
  notSittingOut: (crew: string) => `${crew} is not sitting out.`,
  noCourseToHold: 'No crew that has yet to move has a course to hold.',
  timeAlreadyCalled: 'Time has been called already.',
  notOnMap: (crew: string) => `${crew} is not on the map.`,
  tooManyMen: (most: number) => `A crew without its hero has ${most} men at most.`,
  noRetainer: (crew: string) => `${crew} has no retainer to wound.`,
  noMap: 'This game has no map.',
  offMap: 'That is off the map.',
  placeNeedsPoint: 'This game has a map, so point to the place.',

  // An open table
  notAtOpenTable:
    'That is not done at an open table, where crews come by its queue and the umpire closes it.',
  nobodyHere: 'Nobody is in the lagoon. Add a crew, or some bots.',
  alreadyHere: 'That player is already at the table.',
  queueFull: 'The queue is full. Try again when a crew has got out.',
  notAtTheDoor: 'That newcomer is no longer waiting to be let in.',
  nobodyToPassOver: 'Nobody is being waited for.',
  openTableInSeason: 'An open table does not count towards a season.',

  // Seasons
  seasonFull: (season: number, games: number, isLatest: boolean) =>
    `Season ${season} has all its ${count(games, 'game')}.${isLatest ? ' Make it longer, or begin the next.' : ''}`,
  seasonTooShort: (begun: number) => `This season already has ${count(begun, 'game')}.`,
  seasonEnded: (season: number) => `Season ${season} has ended. Go on with it, or begin the next.`,
  seatedTwice: (crew: string) => `${crew} can have only one seat in a game.`,
  tooManyCrews: (most: number) => `A campaign has ${most} crews at most.`,
  nothingToMergeInto: (crew: string) => `${crew} has no crew to merge into.`,
  hasSailed: (crew: string) => `${crew} has sailed, so it keeps its place in the standings.`,
  sailedTogether: (one: string, other: string, game: string) =>
    `${one} and ${other} both sailed in "${game}", so they cannot be one crew.`,

  // Expeditions
  notAnExpedition: 'A plain season has no port.',
  portShut: 'That port is shut. Choices can be changed only until their night is begun.',
  backersGone: 'Your backers have withdrawn, so this expedition is over. Begin another.',

  // The set-up page and the lagoon editor
  crewUnnamed: (colour: string) => `The ${colour} crew needs a name.`,
  tooFewPoints: 'An outline needs three points.',
  alreadySimple: 'That outline is as simple as it can be.',
  cannotDelete: 'Every lagoon has a temple with ten stones, an exit and eight start marks. Move it instead.',
  tooManyIslands: (most: number) => `A lagoon has ${most} islands at most, besides the temple.`,
  looseSand: 'Sand must touch an island or its beach. For a bank in open water, draw shallows.',
  shapeTooThin: 'That is too thin to be a shape. Draw all the way round it.',
  landBroken: (problem: string) => `Mend the land first. ${problem}`,
  noFairMarks:
    'There is too little deep water with a way to the islands, the temple and the exit for eight fair marks.',
  badTableSize: (limit: string) => `That size will not do: ${limit}.`,
  badPhotoScale:
    'That would make the photo far larger or smaller than any table. Check the distance and its unit.',
  photoTooDetailed: 'That picture is too detailed to keep with a lagoon. Try a smaller one.',
  notAPicture: (file: string) =>
    `"${file}" is not a picture that Turncard can read. Save it as a JPEG or PNG, and try again.`,
  photoDamaged: 'The photo in this lagoon is damaged. Load it again, or remove it.',
});
