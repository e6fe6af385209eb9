import type { directionRequests } from '../../../protocol/direction';
import type { Handlers, TypesOf } from '../../handlers';

export const directionHandlers: Handlers<TypesOf<typeof directionRequests>> = {
  cover: ({ director }, { cover }) => director.cover(cover),
  'turn-page': ({ director }, { by }) => director.turnPage(by),
  'frame-board': ({ director }, request) => director.frame(request),
  point: ({ director }, request) => director.point(request),
};
