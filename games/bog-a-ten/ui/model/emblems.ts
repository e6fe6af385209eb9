import type { Colour } from '../../rules/entrants';

/** A shape for each crew, for those who cannot tell its colour. They are plain enough to know at a few pixels, in a box of 512. */
export const emblems: Record<Colour, { name: string; path: string }> = {
  red: { name: 'triangle', path: 'M256 24L496 440H16Z' },
  blue: { name: 'crescent', path: 'M330 36A232 232 0 1 0 478 328A176 176 0 0 1 330 36Z' },
  yellow: {
    name: 'star',
    path: 'M256 8L324 178L506 190L366 307L411 484L256 387L101 484L146 307L6 190L188 178Z',
  },
  green: { name: 'square', path: 'M68 68H444V444H68Z' },
  purple: { name: 'crown', path: 'M24 96L156 236L256 48L356 236L488 96L436 440H76Z' },
  orange: { name: 'lightning', path: 'M230 0H410L300 186H452L140 512L214 300H72Z' },
  white: { name: 'cross', path: 'M184 24H328V184H488V328H328V488H184V328H24V184H184Z' },
  pink: { name: 'ring', path: 'M256 24a232 232 0 1 0 1 0ZM256 144a112 112 0 1 1-1 0Z' },
};
