import { gameFiles } from '../kit/game/catalogue';
import type { GameScreens } from '../kit/game/game-screens';

const screens = import.meta.glob<{ default: GameScreens }>('../../games/*/ui/index.ts');
const ruleBooks = import.meta.glob<{ default: string }>('../../games/*/rulebook.md', { query: '?raw' });

/** Tells the kit where each game's screens and rule book are. A game's folder is named after its `kind`. */
export function findGames(): void {
  for (const [path, load] of Object.entries(screens)) {
    const kind = path.split('/').at(-3);
    const ruleBook = ruleBooks[`../../games/${kind}/rulebook.md`];
    if (kind && ruleBook) gameFiles.set(kind, { screens: load, ruleBook });
  }
}
