import type { GameTypes } from '../../../engine/game';
import type { GameScreens } from '../game/game-screens';
import type { GameTitle } from '../game/game-title';

type Needed = keyof GameTitle | 'asked' | 'tell' | 'standing';

/** Fills in whatever a game leaves out. It needs only its title and its words. */
export function defineScreens<S extends GameTypes>(
  given: Pick<GameScreens<S>, Needed> & Partial<GameScreens<S>>,
): GameScreens<S> {
  return {
    Setup: () => import('./DefaultSetup.vue'),
    Console: () => import('./DefaultConsole.vue'),
    Table: () => import('./DefaultTable.vue'),
    TableMode: () => import('./DefaultTableMode.vue'),
    Phone: () => import('./DefaultPhone.vue'),
    Replay: () => import('./DefaultReplay.vue'),
    Report: () => import('./DefaultReport.vue'),
    keys: [],
    housekeeping: [],
    quickChoices: (player, cards) => ({
      seats: [
        { name: 'You', player: 'person', cards },
        { name: 'Bot', player, cards: 'dealt' },
      ],
    }),
    realBoard: () => null,
    odds: () => [],
    hasHint: (_, { type, seat }) => type === 'choice' && seat !== null,
    turned: () => null,
    momentOf: () => null,
    cueOf: () => null,
    boardInWords: (seen) => given.standing(seen).map(({ name, facts }) => ({ heading: name, lines: facts })),
    ...given,
  };
}
