import { defineAsyncComponent } from 'vue';
import type { Derby } from '../../rules/derby';
import type { GameTitle } from '../app/game-title';
import { jamName } from './jam-name';

export const derbyTitle: GameTitle<Derby> = {
  kind: 'derby',
  title: 'Hell on Eight Wheels',
  blurb:
    'Roller derby for two coaches, with a deck each. Your jammer scores by lapping their blockers, and your blockers knock theirs flat.',
  chapter: 'Jam',
  chapterName: ({ scenery, view }, jam) => jamName({ ...scenery, state: view }, jam),
  Picture: defineAsyncComponent(() => import('./board/RinkPicture.vue')),
};
