/** In feet, pointing the way of the track. Red is drawn solid and yellow hollow, on the screen and on paper alike. */
export const markShapes = {
  red: 'M-1.5 -.85H.75L1.55 0L.75 .85H-1.5L-1 0Z',
  yellow: 'M-1.6 0L0 -1.08L1.6 0L0 1.08Z',
};
