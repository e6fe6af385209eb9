import { defineAsyncComponent } from 'vue';
import type { GameTitle } from '../../../renderer/kit/game/game-title';

export const bogATenTitle: GameTitle = {
  kind: 'bog-a-ten',
  title: 'Bog-A-Ten',
  blurb:
    'Steam launches race across a lagoon full of dinosaurs, for an idol in a booby-trapped temple. Under them sleeps an octopus that cannot be killed.',
  chapter: 'Turn',
  Picture: defineAsyncComponent(() => import('./board/LagoonPicture.vue')),
};
