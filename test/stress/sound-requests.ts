import { fullDeck } from '../../engine/cards';
import { uncalibrated } from '../../protocol/calibration';
import { presets } from '../../games/bog-a-ten/rules/options';
import { presetSchema } from '../../games/derby/rules/presets';
import { shippedTeams } from '../../games/derby/rules/setup';
import { accepted, anyAnswer, crewsWith } from '../engine/sitting';

const sources = ['real', 'dealt'];

/** Every seat is a person's and no clock runs, so that nothing changes by itself. */
export const choicesOf = {
  'bog-a-ten': (random) => ({
    crews: crewsWith('real', random.pick(sources)),
    options: random.pick([presets.classic, presets['club-night'], presets.everything]).options,
    ...{ straws: random.pick(sources), balls: random.pick(sources) },
    ...random.pick([{}, {}, { tabletop: { name: 'Models', unit: 'cm', islands: [{ name: 'Skull' }] } }]),
  }),
  derby: (random) => ({
    sides: shippedTeams.slice(0, 2).map((team) => ({ team, cards: random.pick(sources) })),
    options: {
      preset: random.pick(presetSchema.options),
      halfLength: { jams: 2 },
      jamRounds: random.pick([1, 3]),
    },
  }),
};

export const terms = { points: [5, 3, 2, 1], length: 3, veterans: false };

export const campaignChoices = {
  'bog-a-ten': { crews: crewsWith('real', 'real'), terms },
  derby: {
    terms: { league: 'minor', legs: 1, options: { halfLength: { jams: 2 } } },
    entries: shippedTeams.slice(0, 2).map((team) => ({ team, cards: 'dealt' })),
  },
};

const commands = {
  'bog-a-ten': (seat) => [
    ...['hold-course', 'shuffled', 'call-time'].map((name) => ({ do: name })),
    { do: 'set-aside', cards: fullDeck.slice(0, 2) },
    { do: 'join', crew: { name: 'Late', colour: 'pink' } },
    { do: 'wish', seat, wish: 'retire' },
    { do: 'wish', seat, wish: 'give-up' },
    { do: 'rethink', seat },
    { do: 'seat', seat, player: 'person', cards: 'dealt' },
    { do: 'lots', straws: 'real', balls: 'dealt' },
    { do: 'override', seat, set: { red: 2, black: 1, idol: true, hero: 'wounded', jokers: 1 } },
    { do: 'place', seat, at: [20, 20] },
    { do: 'place-model', seat, place: { on: 'island', island: 0 } },
  ],
  derby: (seat) => [
    ...['deal-again', 'restart-jam', 'time-up'].map((name) => ({ do: name })),
    { do: 'thrust', thrust: 1 },
    { do: 'from-deck', fromDeck: true },
    { do: 'orders', seat, block: 'always', whip: 'never', foul: 'always' },
    { do: 'seat', seat, player: 'person', cards: 'dealt' },
    { do: 'stop', stopping: true },
    { do: 'set-score', seat, score: 3 },
    { do: 'set-thrust', skater: 3, thrust: 1 },
    { do: 'place', skater: 3, segment: 4, lane: 2 },
  ],
};

/** Answers one question. Not every card is allowed at every point, so it tries until one is taken. */
export async function playOne(umpire, random) {
  const { question } = umpire.asking;
  const answers = question.ask?.kind === 'card' ? random.shuffled(fullDeck) : [anyAnswer(question, random)];
  let result = await (question.draw ? umpire.deal() : umpire.answer(answers.pop()));
  while (result?.refused && answers.length > 0) result = await umpire.answer(answers.pop());
  accepted(result);
  await umpire.settled();
}

/** The fields of a well-formed request of every type, about the game that the Console has open. */
export function soundRequests({ game: open, asking: first, lines, snapshot }, campaigns, random) {
  const { id: game, kind } = open;
  const [asking, campaign] = [first?.number ?? 0, campaigns[kind]];
  const answer = first ? anyAnswer(first.question, random) : fullDeck[0];
  const line = random.pick(lines).number;
  const [choices, name, display] = [choicesOf[kind](random), 'Tuesday', 'browser'];
  const fixture = kind === 'derby' ? { slot: '1', home: 0 } : { crews: choices.crews };
  const [size, thing] = [
    { width: 800, height: 600 },
    { is: 'game', thing: game },
  ];
  const sheet = {
    headline: name,
    columns: ['Won'],
    rows: [{ place: 1, name, colour: '#aa0000', figures: ['1'] }],
  };
  const each = (types, fields) => Object.fromEntries(types.split(' ').map((type) => [type, fields]));
  return {
    ...each(
      'opponents challenges close stop-trying campaigns show-table table-address guides end-replay',
      {},
    ),
    ...each('backups back-up binned empty-bin ping', {}),
    'problem-report': { withGame: true },
    'page-error': { text: 'TypeError: x is undefined' },
    ...each('undo redo open release story', { game }),
    ...each('deal hint stand-in', { game, asking }),
    ...each('restore-binned destroy-binned', thing),
    answer: { game, asking, answer },
    command: { game, command: random.pick(commands[kind](random.pick([0, 1]))) },
    pause: { game, paused: true },
    pace: { game, pace: 'playing' },
    hold: { game, held: false },
    'older-log': { game, before: line },
    recall: { game, line },
    'preview-correction': { game, line, answer: random.pick(fullDeck) },
    correct: { game, line, answer: random.pick(fullDeck), revision: snapshot.revision },
    list: { skip: 0 },
    create: { kind, name, choices, seed: name },
    again: { game, sameDeal: true },
    challenge: { challenge: 'none', cards: 'real' },
    ...each('dailies stop-reviewing', {}),
    daily: { kind: 'none' },
    reviewable: { game },
    review: { game, seat: 0 },
    rename: { game, name },
    bin: { game, binned: false },
    shelf: { format: 'team' },
    'bin-shelved': { item: game, binned: true },
    'try-out': { kind, choices, fromShelf: {}, games: 1 },
    prefer: { preferences: { help: 'console', volume: 50 } },
    ...each('campaign last-game', { campaign }),
    origin: { format: 'team', copy: choices.sides?.[0].team ?? {} },
    'campaign-copies': { format: 'team', wanted: game },
    'begin-campaign': { kind, name, choices: campaignChoices[kind] },
    'amend-campaign': {
      campaign,
      amendment: random.pick([{ do: 'revise', terms: campaignChoices[kind].terms }, { do: 'next-season' }]),
    },
    'rename-campaign': { campaign, name },
    'bin-campaign': { campaign, binned: false },
    ...each('play-fixture simulate-fixture', { campaign, choices: fixture }),
    'play-next': { campaign },
    'solo-campaigns': {},
    'solo-campaign': { kind, cards: 'dealt' },
    choose: { campaign, member: 0, option: 'ready', chosen: true },
    'join-address': { address: '127.0.0.2' },
    attend: { at: { campaign, season: 1 } },
    'grant-member': { campaign, member: 0 },
    adopt: { campaign, game, members: [0, 1], season: 1 },
    overlay: { overlay: { is: 'campaign', campaign, title: name, sheet } },
    'turn-page': { by: 1 },
    'frame-board': { game, frame: { x: 0, y: 0, ...size } },
    point: { game, at: [1, 2] },
    ...each('choose-display preview-display', { display }),
    calibrate: { display, changes: uncalibrated },
    'show-pattern': { display, pattern: { is: 'grid', corner: 1 } },
    'describe-table': { pixels: size, screen: size },
    learn: { kind, afresh: false },
    guide: { game, do: 'skip' },
    replay: { game, step: 1 },
    'play-on-from': { game, line },
    'settle-damage': { restore: false },
    'restore-backup': { takenAt: '2025-03-04T19:30:00.000Z' },
    'open-network': { open: false },
    'grant-seat': { game, seat: 0 },
    revoke: { token: 'none' },
    'answer-pairing': { code: '1234', welcome: true },
  };
}
