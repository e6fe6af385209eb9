import { defineAsyncComponent } from 'vue';
import type { Derby } from '../rules';
import type { GameTitle } from '../../../renderer/kit/game/game-title';
import { jamName } from './model/jam-name';

const title: GameTitle<Derby> = {
  kind: 'derby',
  title: 'Hell on Eight Wheels',
  blurb:
    'Roller derby for two coaches, with a deck each. Your jammer scores by lapping their blockers, and your blockers knock theirs flat.',
  credit:
    'By Michael Wenman. Only the opening of a jam was published, so most of the rules here are our own rulings.',
  chapter: 'Jam',
  chapterName: ({ staticData, view }, jam) => jamName({ ...staticData, state: view }, jam),
  Picture: defineAsyncComponent(() => import('./board/RinkPicture.vue')),
};

export default title;
