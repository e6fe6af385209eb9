import { count } from '../../../../engine/words';
import type { Options } from '../../rules/setup';

/** "4 jams", "45 minutes". */
export const lengthInWords = (half: Options['halfLength']): string =>
  'jams' in half ? count(half.jams, 'jam') : count(half.minutes, 'minute');
