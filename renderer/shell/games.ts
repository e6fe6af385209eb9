import type { GameFiles } from '../kit/game/catalogue';
import type { GameScreens } from '../kit/game/game-screens';

const screens = import.meta.glob<{ default: GameScreens }>('../../games/*/ui/index.ts');
const ruleBooks = import.meta.glob<{ default: string }>('../../games/*/rulebook.md', { query: '?raw' });

/** Where each game's screens and rule book are, by its `kind`, which is also the name of its folder. */
export const foundGames = new Map<string, GameFiles>();
for (const [path, load] of Object.entries(screens)) {
  const kind = path.split('/').at(-3);
  const ruleBook = ruleBooks[`../../games/${kind}/rulebook.md`];
  if (kind && ruleBook) foundGames.set(kind, { screens: load, ruleBook });
}
