import type { directionRequests } from '../../protocol/direction';
import type { Handlers, TypesOf } from '../handlers';

export const directionHandlers: Handlers<TypesOf<typeof directionRequests>> = { blank: () => null };
