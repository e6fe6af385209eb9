// These two come first, so that the host and the fonts are on their way while the rest is run.
import './app/connection';
import { ignoreCompositions } from './cards/keystroke';
import { fontsLoaded } from './ui/fonts';
import './app/older-browsers';
import './ui/tokens.css';
import './ui/base.css';
import './app/older-browsers.css';
import { createPinia } from 'pinia';
import { type Component, createApp } from 'vue';
import { logPageErrors } from './app/page-errors';
import { hostAnswers } from './app/socket';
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

// A browser never asks twice for a script that it could not fetch, as when the host was restarting.
addEventListener('vite:preloadError', () => {
  setInterval(() => void hostAnswers().then((isThere) => isThere && location.reload()), 500);
});

ignoreCompositions();
countPressesOnce();
document.title = title;
document.documentElement.classList.add(screen);
// Not awaited here: the other scripts import this one, and could not run until it had finished.
void Promise.all([load(), fontsLoaded]).then(([app]) =>
  createApp(app.default).use(createPinia()).use(logPageErrors).mount('#app'),
);
