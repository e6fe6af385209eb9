// These two come first, so that the host and the fonts are on their way while the rest is run.
import './app/connection';
import { ignoreCompositions } from './cards/keystroke';
import { fontsLoaded } from './ui/fonts';
import { gapsFilled } from './app/older-browsers';
import './ui/tokens.css';
import './ui/base.css';
import './app/older-browsers.css';
import './app/page-failure.css';
import { createPinia } from 'pinia';
import type { Component } from 'vue';
import { sure } from '../engine/refusal';
import { logPageErrors, tellHost } from './app/page-errors';
import { reloadForLostScripts, sayFailure, sayStarted } from './app/page-failure';
import { createApp } from './app/translation';
import ConsoleApp from './console/ConsoleApp.vue';
import { countPressesOnce } from './ui/presses';

type Page = [load: () => Promise<{ default: Component }>, title: string, screen: string];

const pages: Record<string, Page | undefined> = {
  '/': [() => import('./table/KnockApp.vue'), 'Turncard', 'table-screen'],
  '/table': [() => import('./table/TableApp.vue'), 'Turncard Table', 'table-screen'],
  '/hand': [() => import('./hand/HandApp.vue'), 'Turncard', 'hand-screen'],
};
const consolePage: Page = [async () => ({ default: ConsoleApp }), 'Turncard', 'console-screen'];
const [load, title, screen] = pages[location.pathname] ?? consolePage;

reloadForLostScripts();
ignoreCompositions();
countPressesOnce();
document.title = title;
document.documentElement.classList.add(screen);
// Not awaited here: the other scripts import this one, and could not run until it had finished.
Promise.all([load(), fontsLoaded, gapsFilled])
  .then(([app]) => {
    sayStarted();
    createApp(app.default)
      .use(createPinia())
      .use(logPageErrors)
      .mount(sure(document.getElementById('app'), 'the page'));
  })
  .catch((error: unknown) => {
    tellHost(error);
    sayFailure(error);
  });
