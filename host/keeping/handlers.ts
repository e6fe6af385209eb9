import type { keepingRequests } from '../../protocol/keeping';
import type { Handlers, TypesOf } from '../handlers';
import { settleDamage } from './backups';

export const keepingHandlers: Handlers<TypesOf<typeof keepingRequests>> = {
  'settle-damage': (room, { restore }) => settleDamage(room, restore),
};
