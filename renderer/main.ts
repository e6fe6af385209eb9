// These two come first, so that the host and the fonts are on their way while the rest is run.
import './app/connection';
import { fontsLoaded } from './ui/fonts';
import './ui/tokens.css';
import './ui/base.css';
import { createPinia } from 'pinia';
import { type Component, createApp } from 'vue';
import ConsoleApp from './console/ConsoleApp.vue';
import HandApp from './hand/HandApp.vue';
import KnockApp from './table/KnockApp.vue';
import TableApp from './table/TableApp.vue';

const pages: Record<string, [app: Component, title: string, screen: string] | undefined> = {
  '/': [KnockApp, 'Turncard', 'table-screen'],
  '/table': [TableApp, 'Turncard Table', 'table-screen'],
  '/hand': [HandApp, 'Turncard', 'hand-screen'],
};
const [app, title, screen] = pages[location.pathname] ?? [ConsoleApp, 'Turncard', 'console-screen'];

await fontsLoaded;
document.title = title;
document.documentElement.classList.add(screen);
createApp(app).use(createPinia()).mount('#app');
