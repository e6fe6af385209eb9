// These two come first, so that the host and the fonts are on their way while the rest is run.
import './kit/connection/connection';
import { ignoreCompositions } from './kit/input/keystroke';
import { fontsLoaded } from './kit/styles/fonts';
import { gapsFilled } from './shell/older-browsers';
import './kit/styles/tokens.css';
import './kit/styles/base.css';
import './shell/older-browsers.css';
import './shell/page-failure.css';
import { createPinia } from 'pinia';
import type { Component, Plugin } from 'vue';
import { assertDefined } from '../engine/refusal';
import { findGames } from './shell/games';
import { logPageErrors, tellHost } from './shell/page-errors';
import { reloadForLostScripts, sayFailure, sayStarted } from './kit/connection/page-failure';
import { createApp } from './shell/translation';
import { countPressesOnce } from './kit/input/presses';

type Page = [load: () => Promise<{ default: Component; router?: Plugin }>, title: string, screen: string];

const pages: Record<string, Page | undefined> = {
  '/': [() => import('./screens/table/PairingApp.vue'), 'Turncard', 'table-screen'],
  '/table': [() => import('./screens/table/TableApp.vue'), 'Turncard Table', 'table-screen'],
  '/hand': [() => import('./screens/phone/PhoneApp.vue'), 'Turncard', 'hand-screen'],
};
const consolePage: Page = [() => import('./screens/console'), 'Turncard', 'console-screen'];
const [load, title, screen] = pages[location.pathname] ?? consolePage;

findGames();
reloadForLostScripts();
ignoreCompositions();
countPressesOnce();
document.title = title;
document.documentElement.classList.add(screen);
// Not awaited here: the other scripts import this one, and could not run until it had finished.
Promise.all([load(), fontsLoaded, gapsFilled])
  .then(([page]) => {
    sayStarted();
    const app = createApp(page.default).use(createPinia()).use(logPageErrors);
    if (page.router) app.use(page.router);
    app.mount(assertDefined(document.getElementById('app'), 'the page'));
  })
  .catch((error: unknown) => {
    tellHost(error);
    sayFailure(error);
  });
