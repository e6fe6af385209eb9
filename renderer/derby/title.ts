import { defineAsyncComponent } from 'vue';
import type { GameTitle } from '../app/game-title';

export const derbyTitle: GameTitle = {
  kind: 'derby',
  title: 'Hell on Eight Wheels',
  blurb:
    'Roller derby for two coaches, with a deck each. Your jammer scores by lapping their blockers, and your blockers knock theirs flat.',
  chapter: 'Jam',
  Picture: defineAsyncComponent(() => import('./board/RinkPicture.vue')),
};
