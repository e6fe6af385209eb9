import type { Derby } from '../../rules';
import type { GameScreens } from '../../../../renderer/kit/game/game-screens';
import ComicScene from './ComicScene.vue';
import { biggestMomentIn } from './scripts';

export { cueOf } from './scripts';

export const momentOf: GameScreens<Derby>['momentOf'] = (seen, line) => {
  const found = biggestMomentIn(seen, line);
  return found && { ...found, Scene: ComicScene, props: { name: found.name, script: found.script } };
};
