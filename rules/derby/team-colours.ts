import type { Team } from './team';

/** Light enough to read on the dark screens. */
export const teamColours = {
  Red: '#ff6b6b',
  Orange: '#ff8a3d',
  Yellow: '#ffd23f',
  Lime: '#c6f04a',
  Green: '#5fe08a',
  Teal: '#2fd9c5',
  Sky: '#5ad1ff',
  Blue: '#7f9cff',
  Violet: '#c79bff',
  Magenta: '#f56bf0',
  Pink: '#ff9ec4',
  White: '#f2f2f2',
  Tan: '#d2ab7e',
  Mint: '#a5f5dc',
  Cream: '#fff3a3',
  Steel: '#9fb4bd',
};

const channels = (colour: string) => [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16));

const apart = (a: string, b: string) => Math.hypot(...channels(a).map((v, i) => v - (channels(b)[i] ?? 0)));

export function isTooDark(colour: string): boolean {
  const [red = 0, green = 0, blue = 0] = channels(colour);
  return 0.3 * red + 0.59 * green + 0.11 * blue < 115;
}

/** The first colour that is plainly unlike those in use, or else the least like them. */
export function freshColour(used: string[], choices = Object.values(teamColours)): string {
  const room = (colour: string) => Math.min(120, ...used.map((each) => apart(colour, each)));
  return choices.reduce((best, colour) => (room(colour) > room(best) ? colour : best));
}

/** The visitors change their colour if it could be taken for the home team's. */
export const dressedToVisit = (away: Team, home: Team): Team =>
  apart(away.colour, home.colour) < 60 ? { ...away, colour: freshColour([home.colour]) } : away;
