import { defineAsyncComponent } from 'vue';
import type { Aid } from '../../../../renderer/kit/print/aid';

export const aids: Aid[] = [
  {
    id: 'reference',
    name: 'Quick reference',
    about: 'The rules and tables for your options',
    Sheets: defineAsyncComponent(() => import('./BoutReference.vue')),
  },
  {
    id: 'skaters',
    name: 'Skater cards',
    about: "A team's cards, at poker size, to cut out",
    Sheets: defineAsyncComponent(() => import('./SkaterCards.vue')),
  },
  {
    id: 'track',
    name: 'The track',
    about: 'With lanes to suit your models',
    Sheets: defineAsyncComponent(() => import('./TrackSheets.vue')),
  },
];
