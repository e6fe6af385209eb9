import '@fontsource/barlow/500.css';
import '@fontsource/barlow/700.css';
import '@fontsource/bree-serif/400.css';
import './ui/tokens.css';
import './ui/base.css';
import { createPinia } from 'pinia';
import { createApp } from 'vue';
import ConsoleApp from './console/ConsoleApp.vue';
import TableApp from './table/TableApp.vue';

// A canvas does not draw its text again when a font arrives.
await Promise.allSettled(
  ['500 1em Barlow', '700 1em Barlow', '1em "Bree Serif"'].map((font) => document.fonts.load(font)),
);

const isTable = location.pathname === '/table';
document.title = isTable ? 'Turncard Table' : 'Turncard';
document.documentElement.classList.toggle('table-screen', isTable);
createApp(isTable ? TableApp : ConsoleApp)
  .use(createPinia())
  .mount('#app');
