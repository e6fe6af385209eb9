import ruleBook from '../../docs/derby.md?raw';
import { count } from '../../engine/words';
import type { Derby } from '../../rules/derby';
import { coachOf, forBoth, of } from '../../rules/derby/bout';
import { isReal } from '../../rules/derby/deck';
import { shippedTeams } from '../../rules/derby/setup';
import { promptFor } from '../../rules/derby/words/prompt';
import { lightened } from '../../rules/derby/team-colours';
import type { GameScreens } from '../app/game-screens';
import BoutReport from './BoutReport.vue';
import BoutSetup from './BoutSetup.vue';
import RinkConsole from './console/RinkConsole.vue';
import { realRink } from './flat/real-rink';
import RinkFlat from './flat/RinkFlat.vue';
import { boardInWords } from './board-in-words';
import { oddsAt } from './odds';
import { aids } from './print/aids';
import { cueOf, momentOf } from './show/moments';
import RinkReplay from './RinkReplay.vue';
import RinkHand from './hand/RinkHand.vue';
import RinkTable from './RinkTable.vue';
import { boutOf, colourOf, tell, turned } from './telling';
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
  Flat: RinkFlat,
  realBoard: (_, base) => realRink(base),
  aids,
  Hand: RinkHand,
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
  hasHint({ view }, { type, seat, for: purpose }) {
    if (seat === null) return false;
    if (type === 'choice') return purpose !== 'lay-out';
    return isReal(view, seat) && ['speed', 'strategy', 'block-card', 'guard-card'].includes(purpose);
  },
  standing: ({ scenery, view }) =>
    scenery.teams.map(({ short, colour }, seat) => ({
      name: short,
      colour: lightened(colour),
      facts: [count(coachOf(view, seat).ledger.score, 'point')],
    })),
  round: ({ view }) => view.jam?.round || null,
  dressed(scenery) {
    const teams = forBoth((seat) => {
      const team = of(scenery.teams, seat);
      return { ...team, colour: lightened(team.colour) };
    });
    return { ...scenery, teams };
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
