// This script is kept tiny, so that the socket, the fonts and all of a page's other scripts are requested at once.
import { socket } from './kit/connection/connection';
import { fontsLoaded } from './kit/styles/fonts';
import { gapsFilled } from './shell/older-browsers';
import './kit/styles/tokens.css';
import './kit/styles/base.css';
import './shell/older-browsers.css';
import './shell/page-failure.css';
import { reloadForLostScripts, sayFailure } from './kit/connection/page-failure';
import { foundGames } from './shell/games';
import { tellHost } from './shell/page-errors';
import type { PageModule } from './shell/start';

type Page = [load: () => Promise<PageModule>, title: string, screen: string];

const pages: Record<string, Page | undefined> = {
  '/': [() => import('./screens/table/PairingApp.vue'), 'Turncard', 'table-screen'],
  '/table': [() => import('./screens/table/TableApp.vue'), 'Turncard Table', 'table-screen'],
  '/hand': [() => import('./screens/phone/PhoneApp.vue'), 'Turncard', 'hand-screen'],
  '/join': [() => import('./screens/join/JoinApp.vue'), 'Turncard', 'hand-screen'],
};
const consolePage: Page = [() => import('./screens/console'), 'Turncard', 'console-screen'];
const [load, title, screen] = pages[location.pathname] ?? consolePage;

reloadForLostScripts();
document.title = title;
document.documentElement.classList.add(screen);
// Not awaited here: the other scripts import this one, and could not run until it had finished.
Promise.all([import('./shell/start'), load(), fontsLoaded, gapsFilled])
  .then(([{ start }, page]) => start(page))
  .catch((error: unknown) => {
    tellHost(error);
    sayFailure(error);
  });

// A Console that is opened at a game has the host open it, and fetches its screen, while the rest of the page loads.
const game = /^#\/game\/([\w-]+)$/.exec(location.hash)?.[1];
if (socket && game) {
  void import('./kit/play/PlayScreen.vue');
  socket.onEarlyMessage = (message) => {
    if (message.type === 'game' && message.game.id === game)
      void foundGames
        .get(message.game.kind)
        ?.screens()
        .then((screens) => screens.default.Console());
    else if (message.type === 'hello') void socket?.request({ type: 'open', game });
  };
}
