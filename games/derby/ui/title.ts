import { defineAsyncComponent } from 'vue';
import type { Derby } from '../rules';
import type { GameTitle } from '../../../renderer/kit/game/game-title';
import { jamName } from './model/jam-name';

const title: GameTitle<Derby> = {
  kind: 'derby',
  title: 'Hell on Eight Wheels',
  blurb:
    'Roller derby for two coaches, played with cards. Your jammer scores by lapping their blockers, and your blockers knock theirs flat.',
  credit:
    'By Michael Wenman. He published it as a series, of which Turncard has seen only parts, so many of the rules here are our own.',
  chapter: 'Jam',
  chapterName: ({ staticData, view }, jam) => jamName({ ...staticData, state: view }, jam),
  Picture: defineAsyncComponent(() => import('./board/RinkPicture.vue')),
};

export default title;
