import type { StaticData } from '../../rules/play';
import type { State } from '../../rules/state';

/** Whether a game has anything of an expedition to look up. */
export const hasNight = ({ night }: StaticData, { crews }: State): boolean =>
  night !== undefined || crews.some(({ outfit, style }) => outfit || style);
