/** Boards are drawn on a canvas, where the style sheet's tokens do not reach. */
export const palette = {
  ink: '#15202b',
  paper: '#fbf6e8',
  brass: '#f0bf55',
  display: '"Bree Serif", Georgia, serif',
  font: 'Barlow, sans-serif',
} as const;

export type Point = [x: number, y: number];
