import { defineAsyncComponent } from 'vue';
import type { GameTitle } from '../../../renderer/kit/game/game-title';
import type { BogATen } from '../rules';

const title: GameTitle<BogATen> = {
  kind: 'bog-a-ten',
  title: 'Bog-A-Ten',
  blurb:
    'Steam launches race across a lagoon full of dinosaurs, for an idol in a booby-trapped temple. Under them sleeps an octopus that cannot be killed.',
  credit:
    'Rules by Malcolm Randle, with additions by Dr David Westwood, from a concept by Richard Kemp, Alan Thompson and Mark Jones, all of HLBS.',
  chapter: 'Turn',
  isAdoptable: ({ view }) => !view.open,
  Picture: defineAsyncComponent(() => import('./board/LagoonPicture.vue')),
};

export default title;
