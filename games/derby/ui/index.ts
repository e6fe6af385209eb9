import ruleBook from '../rulebook.md?raw';
import { count } from '../../../engine/words';
import type { Derby } from '../rules';
import { coachOf, forBoth, of } from '../rules/bout';
import { isReal } from '../rules/cards/deck';
import { shippedTeams } from '../rules/setup';
import { promptFor } from '../rules/words/prompt';
import { lightened } from '../rules/teams/colours';
import type { GameScreens } from '../../../renderer/kit/game/game-screens';
import BoutReport from './panels/BoutReport.vue';
import BoutSetup from './setup/BoutSetup.vue';
import RinkConsole from './console/RinkConsole.vue';
import { realRink } from './table/real-rink';
import RinkTableMode from './table/RinkTableMode.vue';
import { boardInWords } from './model/board-in-words';
import { oddsAt } from './model/odds';
import { plainChoice } from './model/plain-choices';
import { aids } from './print/aids';
import { cueOf, momentOf } from './show/moments';
import RinkReplay from './console/RinkReplay.vue';
import RinkPhone from './phone/RinkPhone.vue';
import RinkTable from './table/RinkTable.vue';
import { boutOf, colourOf, tell, turned } from './model/telling';
import './theme.css';
import { derbyTitle } from './title';

export const derbyScreens: GameScreens<Derby> = {
  ...derbyTitle,
  credit:
    'By Michael Wenman. Only the opening of a jam was published, so most of the rules here are our own rulings.',
  ruleBook,
  keys: [
    [['+', '−'], 'Change thrust, before the speed card'],
    [['/'], 'The strategy card is from the deck'],
    [['N'], 'Decline: a block, a whip, a card for coherence'],
    [['←', '→'], 'Choose a step of the route, or a card of a dealt hand'],
    [['↑', '↓'], 'Move that step a lane out, or in'],
    [['2–A', 'Space'], 'In a dealt hand: pick a card by its rank, or the one marked'],
    [['Y'], 'Show a covered hand or line-up'],
    [[';'], 'The board in words'],
    [['.', ',', 'Shift+arrows'], 'Zoom the board in; out; pan it'],
    [['Esc'], 'Back to what was proposed'],
  ],
  Setup: BoutSetup,
  Console: RinkConsole,
  Table: RinkTable,
  TableMode: RinkTableMode,
  realBoard: (_, base) => realRink(base),
  aids,
  Phone: RinkPhone,
  Replay: RinkReplay,
  Report: BoutReport,
  housekeeping: ['odd-card', 'chores', 'remade'],
  quickChoices: (player, cards) => ({
    sides: [
      { team: shippedTeams[0], cards },
      { team: shippedTeams[1], player, cards: 'dealt' },
    ],
    options: { halfLength: { jams: 2 } },
  }),
  odds: oddsAt,
  choice: plainChoice,
  hasHint({ view }, { type, seat, for: purpose }) {
    if (seat === null) return false;
    if (type === 'choice') return purpose !== 'lay-out';
    return isReal(view, seat) && ['speed', 'strategy', 'block-card', 'guard-card'].includes(purpose);
  },
  standing: ({ staticData, view }) =>
    staticData.teams.map(({ short, colour }, seat) => ({
      name: short,
      colour: lightened(colour),
      facts: [count(coachOf(view, seat).ledger.score, 'point')],
    })),
  round: ({ view }) => view.jam?.round || null,
  dressed(staticData) {
    const teams = forBoth((seat) => {
      const team = of(staticData.teams, seat);
      return { ...team, colour: lightened(team.colour) };
    });
    return { ...staticData, teams };
  },
  tell,
  turned,
  momentOf,
  cueOf,
  boardInWords,
  asked: (seen, question) => ({
    ...promptFor(boutOf(seen), question),
    colour: colourOf(seen, question.seat),
  }),
};
