import { answer, command, type ScriptStep } from '../../../../engine/guide';

/** Such as `route('3 3 4')`: the lane of each step. */
export const route = (lanes: string): ScriptStep => answer({ lanes: lanes.split(' ').map(Number) });

export const thrust = (tokens: number, ...keys: string[]): ScriptStep =>
  command({ do: 'thrust', thrust: tokens }, ...keys);

export const scores = (...each: [number, number]): ScriptStep[] =>
  each.map((score, seat) => command({ do: 'set-score', seat, score }));
