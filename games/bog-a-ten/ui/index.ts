import type { BogATen } from '../rules';
import { presets } from '../rules/options';
import { promptFor } from '../rules/words/prompt';
import type { GameScreens } from '../../../renderer/kit/game/game-screens';
import { realLagoon } from './table/real-lagoon';
import { colourOfSeat } from './model/look';
import { boardInWords } from './model/board-in-words';
import { oddsAt } from './model/odds';
import { plainChoice } from './model/plain-choices';
import { aids } from './print/aids';
import { momentOf } from './show/moments';
import { cueOf } from './show/sounds';
import { standingOf } from './model/standing';
import { tell, turned } from './model/telling';
import title from './title';
import './theme.css';

const screens: GameScreens<BogATen> = {
  ...title,
  keys: [
    [['1–7'], 'Head for an island, the temple or the exit'],
    [['E', 'M', 'U'], 'The sixth, seventh and eighth islands'],
    [['0', '8'], 'Stay put; go down to the beach'],
    [['G'], 'Go on: every crew that has a course holds it'],
    [['Shift+click', 'W'], 'Add a waypoint. Backspace takes it away'],
    [['↑', '↓', '←', '→'], 'Aim: choose a shooter, and his creature'],
    [['X'], 'A joker has been turned'],
    [
      ['P'],
      "Play a held joker: for a shot, a search, a repair or salvage. To pass an encounter on, first type the crew's number",
    ],
    [['W', 'L', '8'], 'With models: it ended in deep water, in the shallows, on a beach'],
    [['Tab'], 'Type cards that a crew has turned early. Esc goes back'],
    [['Space', 'Delete'], "Use a waiting card; throw a crew's waiting cards away"],
    [['Shift+Tab'], 'Go to the buttons'],
    [['Arrows'], 'At a move: point at any spot. Enter sails there, and W makes it a waypoint'],
    [[';'], 'The board in words'],
    [['.', ',', 'Shift+arrows'], 'Zoom the board in; out; pan it'],
    [['Esc'], 'Back to what was proposed'],
  ],
  Setup: () => import('./setup/LagoonSetup.vue'),
  Console: () => import('./console/LagoonConsole.vue'),
  Table: () => import('./table/LagoonTable.vue'),
  TableMode: () => import('./table/LagoonTableMode.vue'),
  realBoard: realLagoon,
  aids,
  campaign: () => import('./season'),
  Phone: () => import('./phone/LagoonPhone.vue'),
  Replay: () => import('./console/LagoonReplay.vue'),
  Report: () => import('./panels/LagoonReport.vue'),
  housekeeping: ['odd-card', 'shoe-empty', 'shuffled'],
  quickChoices: (player, cards) => ({
    crews: [
      { name: 'Red', colour: 'red', cards },
      { name: 'Black Jack', colour: 'white', player, cards: 'dealt' },
      { name: 'Lady Jane', colour: 'purple', player, cards: 'dealt' },
    ],
    options: presets['short-evening'].options,
  }),
  odds: oddsAt,
  choice: plainChoice,
  hasHint: (_, question) =>
    question.type === 'chance'
      ? question.offer !== undefined
      : question.seat !== null && question.for !== 'measure',
  standing: standingOf,
  tell,
  turned,
  momentOf,
  cueOf,
  boardInWords,
  asked: ({ staticData, view }, question) => ({
    ...promptFor(staticData, view, question),
    colour: colourOfSeat(view, question.seat),
  }),
};

export default screens;
