import { refuse } from '../../engine/refusal';
import type { historyRequests } from '../../protocol/history';
import type { Handlers, TypesOf } from '../handlers';

export const historyHandlers: Handlers<TypesOf<typeof historyRequests>> = {
  'play-on-from': () => refuse('That cannot be done yet.'),
};
