import type { Component } from 'vue';
import type { BogATen } from '../../rules';
import type { GameScreens } from '../../../../renderer/kit/game/game-screens';
import { type Happening, happeningIn } from './happenings';
import AceScene from './scenes/AceScene.vue';
import BigGameScene from './scenes/BigGameScene.vue';
import EscapeScene from './scenes/EscapeScene.vue';
import FinaleScene from './scenes/FinaleScene.vue';
import IdolScene from './scenes/IdolScene.vue';
import LostScene from './scenes/LostScene.vue';
import ShortStrawScene from './scenes/ShortStrawScene.vue';
import SinkingScene from './scenes/SinkingScene.vue';
import StoneScene from './scenes/StoneScene.vue';
import TentaclesScene from './scenes/TentaclesScene.vue';
import WipedOutScene from './scenes/WipedOutScene.vue';

const scenes: Record<Happening['name'], Component> = {
  ace: AceScene,
  'short-straw': ShortStrawScene,
  tentacles: TentaclesScene,
  sinking: SinkingScene,
  straw: StoneScene,
  trap: StoneScene,
  idol: IdolScene,
  escape: EscapeScene,
  finale: FinaleScene,
  lost: LostScene,
  'wiped-out': WipedOutScene,
  'big-game': BigGameScene,
};

export const momentOf: GameScreens<BogATen>['momentOf'] = (seen, line) => {
  const happening = happeningIn(seen, line);
  return happening && { ...happening, Scene: scenes[happening.name] };
};
