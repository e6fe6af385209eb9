import { crewColours } from '../../rules/entrants';
import type { State } from '../../rules/state';
import { palette } from '../../../../renderer/kit/board/paint';

export { crewColours };

export function colourOfSeat(view: State, seat: number | null): string | null {
  const crew = view.crews[seat ?? -1];
  return crew ? crewColours[crew.colour] : null;
}

export const paint = {
  ...palette,
  deep: ['#14607c', '#0a3550'],
  shallows: '#36a7b0',
  sand: '#ecd9a0',
  wetSand: '#d2ba7c',
  jungle: ['#1f6339', '#2c7a42', '#3b8f49', '#58a654'],
  undergrowth: '#184d30',
  stone: '#d8d2bd',
  rock: '#5d4a42',
  rhumb: 'rgb(240 205 130 / 0.2)',
  parchment: '#ecdcb0',
  sepia: '#3d2a17',
  deck: '#e9cf9c',
} as const;

export const white = (opacity: number): string => `rgb(255 255 255 / ${opacity})`;
