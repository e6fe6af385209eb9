import type { Colour } from '../../rules/entrants';
import type { State } from '../../rules/state';
import { palette } from '../../../../renderer/kit/board/paint';

/** Each is light enough to be read on the dark panels, and to carry dark writing. */
export const crewColours: Record<Colour, string> = {
  red: '#ff6259',
  blue: '#5aa9ff',
  yellow: '#ffd93d',
  green: '#56d974',
  purple: '#bd8cff',
  orange: '#ff9a36',
  white: '#f4f2ea',
  pink: '#ff97cf',
};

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
