import { isDeepStrictEqual } from 'node:util';
import type { Rectangle, Size } from 'electron';
import type { DisplayName } from '../host/shell';
import { findChosen, inSamePlace, isBuiltIn, type Monitor } from './monitors';

interface TablePlacement {
  bounds: Rectangle;
  /** The bounds of the display that it is to fill, if it has one to itself. */
  fills: Rectangle | null;
}

const consoleSize = { width: 1440, height: 900 };
const tableSize = { width: 960, height: 540 };

function centred(size: Size, area: Rectangle): Rectangle {
  const width = Math.min(size.width, area.width);
  const height = Math.min(size.height, area.height);
  return {
    x: area.x + Math.floor((area.width - width) / 2),
    y: area.y + Math.floor((area.height - height) / 2),
    width,
    height,
  };
}

/**
 * The Console goes on a laptop's own screen, even when the projector has been made the primary one. It keeps off
 * the display that was chosen for the Table, if there is another.
 */
export function consoleBounds(
  monitors: Monitor[],
  primary: Monitor,
  chosen: DisplayName | null = null,
): Rectangle {
  const taken = findChosen(monitors, chosen);
  const liked = [...monitors.filter(isBuiltIn), primary, ...monitors];
  const free = liked.find((monitor) => !taken || !inSamePlace(monitor, taken));
  return centred(consoleSize, (free ?? liked[0] ?? primary).workArea);
}

/** The Table's display: the chosen one, or else the largest external one. It is never the Console's, nor a mirror of that. */
export function projector(
  monitors: Monitor[],
  consoleOn: Monitor,
  chosen: DisplayName | null = null,
): Monitor | undefined {
  const pixels = ({ bounds }: Monitor) => bounds.width * bounds.height;
  const free = monitors
    .filter((monitor) => !inSamePlace(monitor, consoleOn))
    .toSorted((a, b) => Number(isBuiltIn(a)) - Number(isBuiltIn(b)) || pixels(b) - pixels(a));
  const wanted = findChosen(monitors, chosen);
  return free.find((monitor) => wanted && inSamePlace(monitor, wanted)) ?? free[0];
}

/** A window that cannot be placed must not go full screen by itself: it might cover the Console. */
export function tablePlacement(
  monitors: Monitor[],
  consoleOn: Monitor,
  canPlace: boolean,
  chosen: DisplayName | null = null,
): TablePlacement {
  const own = canPlace ? projector(monitors, consoleOn, chosen) : undefined;
  return { bounds: centred(tableSize, (own ?? consoleOn).workArea), fills: own?.bounds ?? null };
}

/** A Table that is `waiting` has no window, and opens when there is a display for it. One that the user has `closed` stays shut. */
export type TableState =
  { is: 'closed' | 'waiting' } | { is: 'open'; fills: Rectangle | null; fullScreen: boolean };

/**
 * What becomes of the Table when the displays have changed. `own` is the display that it should now have. After a
 * display is `unplugged`, the system may have put the window anywhere.
 */
export function tableMove(
  table: TableState,
  own: Monitor | undefined,
  { canPlace, unplugged }: { canPlace: boolean; unplugged: boolean },
): 'stay' | 'wait' | 'open' {
  if (table.is !== 'open') return table.is === 'waiting' && own ? 'open' : 'stay';
  if (!own) return table.fills || unplugged ? 'wait' : 'stay';
  if (!canPlace) return unplugged && table.fullScreen ? 'open' : 'stay';
  return unplugged || !isDeepStrictEqual(table.fills, own.bounds) ? 'open' : 'stay';
}

/** Wayland lets no program place its windows. `ozonePlatform` is Chromium's switch of that name. */
export function canPlaceWindows(platform: string, ozonePlatform: string, sessionType?: string): boolean {
  if (platform !== 'linux') return true;
  const chosen = ozonePlatform === '' || ozonePlatform === 'auto' ? sessionType : ozonePlatform;
  return chosen !== 'wayland';
}
