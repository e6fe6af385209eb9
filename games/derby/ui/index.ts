import { count } from '../../../engine/words';
import type { Derby } from '../rules';
import { coachOf, forBoth, of } from '../rules/bout';
import { isReal } from '../rules/cards/deck';
import { usualPreset } from '../rules/presets';
import { shippedTeams } from '../rules/setup';
import { promptFor } from '../rules/words/prompt';
import { lightened } from '../rules/teams/colours';
import { defineScreens } from '../../../renderer/kit/defaults/define-screens';
import { realRink } from './table/real-rink';
import { boardInWords } from './model/board-in-words';
import { oddsAt } from './model/odds';
import { plainChoice } from './model/plain-choices';
import { keyHelp } from './model/shortcuts';
import { aids } from './print/aids';
import { biggestMomentIn, cueOf } from './show/scripts';
import { boutOf, colourOf, tell, turned } from './model/telling';
import '@fontsource/barlow-condensed/600.css';
import '@fontsource/barlow-condensed/800-italic.css';
import './theme.css';
import title from './title';

export default defineScreens<Derby>({
  ...title,
  keys: keyHelp,
  Setup: () => import('./setup/BoutSetup.vue'),
  Console: () => import('./console/RinkConsole.vue'),
  Table: () => import('./table/RinkTable.vue'),
  TableMode: () => import('./table/RinkTableMode.vue'),
  realBoard: (_, base) => realRink(base),
  aids,
  campaign: () => import('./league'),
  Phone: () => import('./phone/RinkPhone.vue'),
  Replay: () => import('./console/RinkReplay.vue'),
  Report: () => import('./panels/BoutReport.vue'),
  housekeeping: ['odd-card', 'chores', 'remade'],
  quickChoices: (player, cards) => ({
    sides: [
      { team: shippedTeams[0], cards },
      { team: shippedTeams[1], player, cards: 'dealt' },
    ],
    options: { preset: usualPreset, halfLength: { jams: 2 } },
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
  // D45: a career's teams have outgrown the budget, and their sheets have that night's injuries in them.
  hasRematch: ({ staticData }) => !staticData.career,
  round: ({ view }) => view.jam?.round || null,
  forDisplay(staticData) {
    const teams = forBoth((seat) => {
      const team = of(staticData.teams, seat);
      return { ...team, colour: lightened(team.colour) };
    });
    return { ...staticData, teams };
  },
  tell,
  turned,
  momentOf: biggestMomentIn,
  Scene: () => import('./show/ComicScene.vue'),
  cueOf,
  boardInWords,
  asked: (seen, question) => ({
    ...promptFor(boutOf(seen), question),
    colour: colourOf(seen, question.seat),
  }),
});
