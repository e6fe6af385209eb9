import type { Trouble } from '../../../vision/live/trouble';

const refused =
  'Turncard is not allowed to use the camera. Allow it in your browser’s or your system’s privacy settings, and try again.';
const missing = 'No camera was found. Plug one in, and try again.';
const busy = 'The camera is busy. Close any other program that is using it, and try again.';

/** By the name of the error that `getUserMedia` gives. */
const failures: Partial<Record<string, string>> = {
  NotAllowedError: refused,
  SecurityError: refused,
  NotFoundError: missing,
  OverconstrainedError: missing,
  NotReadableError: busy,
  AbortError: busy,
};

export const problems = {
  tooOld: 'This browser cannot read cards from a camera. Use the desktop app, or a newer browser.',
  unplugged: 'The camera has been unplugged, or has stopped.',
  stillMissing: 'The camera cannot be found. Plug it in, or set another up from the bar.',
  reader: (reason: string) => `The card reader has stopped (${reason}).`,
  opening: (error: unknown) =>
    (error instanceof Error && failures[error.name]) || `The camera would not start (${String(error)}).`,
};

export const troubles: Record<Trouble, { name: string; remedy: string }> = {
  dark: { name: 'Too dark', remedy: 'Bring a lamp nearer, or move the zone out of the shadow.' },
  far: { name: 'Too far', remedy: 'Move the camera closer, so that a card looks larger.' },
  glare: {
    name: 'Glare',
    remedy: 'A light is shining off the cards. Tilt the camera, or move the lamp aside.',
  },
  blur: {
    name: 'Out of focus',
    remedy: 'Move the camera back a little, wipe its lens, or turn its focus ring.',
  },
};
