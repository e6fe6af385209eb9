import { until } from '@vueuse/core';
import { createRouter, createWebHashHistory, type RouteRecordRaw } from 'vue-router';
import { useHost } from '../../kit/connection/host';
import { campaignScreens, gameScreens, loadScreen, ruleBooks } from '../../kit/game/catalogue';
import { offeredTitles } from '../../shell/titles';
import GamePage from './GamePage.vue';
import HomeScreen from './home/HomeScreen.vue';

async function forOffered(load: (kind: string) => Promise<unknown>): Promise<void> {
  const titles = await until(offeredTitles).toMatch(({ length }) => length > 0);
  await Promise.all(titles.map(({ kind }) => load(kind)));
}

const loadCampaignPage = () => import('./campaign/CampaignScreen.vue');
const loadSetups = () => forOffered((kind) => loadScreen(kind, 'Setup'));
const loadConsole = (kind: string) => Promise.all([loadScreen(kind, 'Console'), ruleBooks.load(kind)]);

/** A page's guard downloads what it needs of the games, so that the page before stays up meanwhile. */
const routes: RouteRecordRaw[] = [
  {
    name: 'new',
    path: '/new/:kind?',
    component: () => import('./home/NewGame.vue'),
    props: true,
    beforeEnter: loadSetups,
  },
  {
    name: 'new-campaign',
    path: '/new-campaign/:kind?',
    component: () => import('./campaign/NewCampaign.vue'),
    props: true,
    // If the form stayed up while the next page downloaded, a second press would begin a second campaign.
    beforeEnter: async () => void (await Promise.all([forOffered(campaignScreens.load), loadCampaignPage()])),
  },
  {
    name: 'game',
    path: '/game/:id',
    component: GamePage,
    props: true,
    async beforeEnter({ params }) {
      const open = useHost().live?.game;
      if (open && open.id === params.id) await loadConsole(open.kind);
    },
  },
  {
    name: 'replay',
    path: '/replay/:game/:step(\\d+)?',
    component: () => import('./ReplayScreen.vue'),
    props: true,
  },
  { name: 'campaign', path: '/campaign/:id/:within?', component: loadCampaignPage, props: true },
  { name: 'backups', path: '/backups', component: () => import('./backups/BackupsScreen.vue') },
  { name: 'bin', path: '/bin', component: () => import('./backups/BinScreen.vue') },
  {
    name: 'print',
    path: '/print/:order(.*)?',
    component: () => import('../print/PrintPage.vue'),
    beforeEnter: () => forOffered(gameScreens.load),
  },
  // An address that leads nowhere leads home.
  { name: 'home', path: '/:unknown(.*)?', component: HomeScreen },
];

export const router = createRouter({ history: createWebHashHistory(), routes });

/** Downloads the pages that play leads to, so that they open at once. The games' Consoles are the likeliest, and come first. */
export async function prefetchPages(): Promise<void> {
  await forOffered(loadConsole);
  await Promise.all([import('./home/NewGame.vue'), loadSetups()]);
  await Promise.all([loadCampaignPage(), forOffered(campaignScreens.load)]);
  await Promise.all([import('./ReplayScreen.vue'), forOffered((kind) => loadScreen(kind, 'Replay'))]);
}
