import type { RealBoard } from '../../../../renderer/kit/game/game-screens';
import { floor, laneWidth } from '../board/oval';

/** The rules measure nothing, so the track is made to suit the models: a lane is as wide as a base. */
export const realRink = (base: number): RealBoard => ({
  width: (floor.width * base) / laneWidth,
  height: (floor.height * base) / laneWidth,
  cell: 'lane',
});
