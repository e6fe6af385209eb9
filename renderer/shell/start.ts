import { createPinia } from 'pinia';
import { type Component, nextTick, type Plugin } from 'vue';
import { assertDefined } from '../../engine/refusal';
import { sayFailure, sayStarted } from '../kit/connection/page-failure';
import { gameFiles } from '../kit/game/catalogue';
import type { GameScreens } from '../kit/game/game-screens';
import { ignoreCompositions } from '../kit/input/keystroke';
import { countPressesOnce } from '../kit/input/presses';
import { tellHost } from './page-errors';
import { createApp } from './translation';

export interface PageModule {
  default: Component;
  router?: Plugin;
}

const screens = import.meta.glob<{ default: GameScreens }>('../../games/*/ui/index.ts');
const ruleBooks = import.meta.glob<{ default: string }>('../../games/*/rulebook.md', { query: '?raw' });

/** Tells the kit where each game's screens and rule book are. A game's folder is named after its `kind`. */
function findGames(): void {
  for (const [path, load] of Object.entries(screens)) {
    const kind = path.split('/').at(-3);
    const ruleBook = ruleBooks[`../../games/${kind}/rulebook.md`];
    if (kind && ruleBook) gameFiles.set(kind, { screens: load, ruleBook });
  }
}

export function start(page: PageModule): void {
  sayStarted();
  findGames();
  ignoreCompositions();
  countPressesOnce();
  const app = createApp(page.default).use(createPinia());
  addEventListener('error', ({ error, message }) => tellHost(error ?? message));
  addEventListener('unhandledrejection', ({ reason }) => tellHost(reason));
  app.config.errorHandler = (error) => {
    console.error(error);
    tellHost(error);
    // Vue draws nothing in place of a component that throws, which may be the whole page.
    void nextTick(() => document.getElementById('app')?.innerText.trim() || sayFailure(error));
  };
  if (page.router) app.use(page.router);
  app.mount(assertDefined(document.getElementById('app'), 'the page'));
}
