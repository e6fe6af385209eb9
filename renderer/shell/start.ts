import { createPinia } from 'pinia';
import { type Component, nextTick, type Plugin } from 'vue';
import { assertDefined } from '../../engine/refusal';
import { sayFailure, sayStarted } from '../kit/connection/page-failure';
import { gameFiles } from '../kit/game/catalogue';
import { ignoreCompositions } from '../kit/input/keystroke';
import { countPressesOnce } from '../kit/input/presses';
import { foundGames } from './games';
import { tellHost } from './page-errors';
import { createApp } from './translation';

export interface PageModule {
  default: Component;
  router?: Plugin;
}

export function start(page: PageModule): void {
  sayStarted();
  for (const [kind, files] of foundGames) gameFiles.set(kind, files);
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
