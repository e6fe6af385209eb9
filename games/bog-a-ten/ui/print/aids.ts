import { defineAsyncComponent } from 'vue';
import type { Aid } from '../../../../renderer/kit/print/aid';

export const aids: Aid[] = [
  {
    id: 'reference',
    name: 'Quick reference',
    about: 'The rules and tables for your options',
    Sheets: defineAsyncComponent(() => import('./LagoonReference.vue')),
  },
  {
    id: 'crews',
    name: 'Crew sheets',
    about: 'Men, launch, tokens and stones, to tick off',
    Sheets: defineAsyncComponent(() => import('./CrewSheets.vue')),
  },
  {
    id: 'lagoon',
    name: 'A lagoon',
    about: 'The map, to play on with models or counters',
    Sheets: defineAsyncComponent(() => import('./LagoonSheets.vue')),
  },
  {
    id: 'roll',
    name: 'Roll of honour',
    about: 'Everyone who has escaped at an open table',
    Sheets: defineAsyncComponent(() => import('../open/RollSheets.vue')),
  },
];
