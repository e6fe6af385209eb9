import type { Bout } from '../bout';

/** So many jams are taken to be left while a clock is running. */
const jamsOnTheClock = 4;

/** D7: the jams that are to come in this half, after this one. */
export function jamsLeftInHalf({ state, options: { halfLength } }: Bout): number {
  if (state.half > 2) return 0;
  if (!('jams' in halfLength)) return state.timeUp >= state.half ? 0 : jamsOnTheClock;
  return halfLength.jams - 1 - state.results.filter(({ half }) => half === state.half).length;
}

export const isLastJam = (bout: Bout): boolean => bout.state.half >= 2 && jamsLeftInHalf(bout) <= 0;
