import type { BogATen } from '../rules';
import { namedAsAt } from '../rules/open/names';
import { usualPreset } from '../rules/options';
import { promptFor, promptForAll } from '../rules/words/prompt';
import { needOf } from '../rules/words/prompt-need';
import { defineScreens } from '../../../renderer/kit/defaults/define-screens';
import { realLagoon } from './table/real-lagoon';
import { colourOfSeat } from './model/look';
import { boardInWords } from './model/board-in-words';
import { oddsAt } from './model/odds';
import { plainChoice } from './model/plain-choices';
import { keyHelp } from './model/shortcuts';
import { aids } from './print/aids';
import { happeningIn } from './show/happenings';
import { cueOf } from './show/sounds';
import { standingOf } from './model/standing';
import { tell, turned } from './model/telling';
import title from './title';
import './theme.css';

export default defineScreens<BogATen>({
  ...title,
  keys: keyHelp,
  Setup: () => import('./setup/LagoonSetup.vue'),
  Console: () => import('./console/LagoonConsole.vue'),
  Table: () => import('./open/TableWithDoor.vue'),
  TableMode: () => import('./table/LagoonTableMode.vue'),
  realBoard: realLagoon,
  aids,
  campaign: () => import('./season'),
  Phone: () => import('./phone/LagoonPhone.vue'),
  Replay: () => import('./console/LagoonReplay.vue'),
  Report: () => import('./open/ReportWithRoll.vue'),
  housekeeping: ['odd-card', 'shoe-empty', 'shuffled'],
  quickChoices: (player, cards) => ({
    crews: [
      { name: 'Red', colour: 'red', cards },
      { name: 'Black Jack', colour: 'white', player, cards: 'dealt' },
      { name: 'Lady Jane', colour: 'purple', player, cards: 'dealt' },
    ],
    options: usualPreset.options,
  }),
  odds: oddsAt,
  choice: plainChoice,
  hasHint: (_, question) =>
    question.type === 'chance'
      ? question.offer !== undefined
      : question.seat !== null && question.for !== 'measure',
  standing: standingOf,
  tell,
  turned: ({ staticData, view }, event) => turned({ staticData, view: namedAsAt(view, event) }, event),
  momentOf: ({ staticData, view }, line) =>
    happeningIn({ staticData, view: namedAsAt(view, ...line.events) }, line),
  Scene: () => import('./show/LagoonScene.vue'),
  cueOf,
  boardInWords,
  asked: ({ staticData, view }, question) => ({
    ...promptFor(staticData, view, question),
    colour: colourOfSeat(view, question.seat),
  }),
  needed: ({ staticData, view }, question) => needOf(staticData, view, question),
  askedOfAll: ({ staticData, view }, questions) => ({
    ...promptForAll(staticData, view, questions),
    colour: null,
  }),
});
