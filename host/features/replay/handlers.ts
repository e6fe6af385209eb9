import { isRefusal } from '../../../engine/refusal';
import type { historyRequests } from '../../../protocol/history';
import type { Handlers, TypesOf } from '../../handlers';
import { playOnFrom } from './play-on';
import { ReplayCursor } from './replay-cursor';

export const historyHandlers: Handlers<TypesOf<typeof historyRequests>> = {
  replay: (room, { game, step }, screen) => room.projector.show(screen, game, step),
  'end-replay'(room, _, screen) {
    room.projector.stop(screen);
    return null;
  },
  'play-on-from': (room, { game, line }) => playOnFrom(room, game, line),
  story({ store, options }, { game }) {
    const reel = ReplayCursor.load(store, options.catalogue, game);
    return isRefusal(reel) ? reel : reel.story();
  },
};
