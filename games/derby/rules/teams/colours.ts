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

/** WCAG's relative luminance. */
function luminance(colour: number[]): number {
  const [red = 0, green = 0, blue = 0] = colour
    .map((each) => each / 255)
    .map((each) => (each <= 0.04045 ? each / 12.92 : ((each + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** This gives a contrast of 4.5 to 1 against the lightest panel, and against dark text. */
const leastLuminance = 0.31;

export const isTooDark = (colour: string): boolean => luminance(channels(colour)) < leastLuminance;

/** A team's colour as the screens show it: brightened until it can be read. It pales only when it must. */
export function lightened(colour: string): string {
  let mixed = channels(colour);
  while (luminance(mixed) < leastLuminance)
    mixed = mixed.map((each) => Math.min(255, Math.floor(each * 1.06) + 1));
  return `#${mixed.map((each) => each.toString(16).padStart(2, '0')).join('')}`;
}

/** The first colour that is plainly unlike those in use, or else the least like them. */
export function freshColour(used: string[], choices = Object.values(teamColours)): string {
  const room = (colour: string) => Math.min(120, ...used.map((each) => apart(colour, each)));
  return choices.reduce((best, colour) => (room(colour) > room(best) ? colour : best));
}

/** The visitors change their colour if it could be taken for the home team's. */
export const dressedToVisit = (away: Team, home: Team): Team =>
  apart(lightened(away.colour), lightened(home.colour)) < 60
    ? { ...away, colour: freshColour([lightened(home.colour)]) }
    : away;
