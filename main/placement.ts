import type { Display, Rectangle, Size } from 'electron';

export type Monitor = Pick<Display, 'internal' | 'bounds' | 'workArea'>;

export interface TablePlacement {
  bounds: Rectangle;
  fullScreen: boolean;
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

/** The Console goes on a laptop's own screen, even when the projector has been made the primary one. */
export function consoleBounds(monitors: Monitor[], primary: Monitor): Rectangle {
  return centred(consoleSize, (monitors.find((monitor) => monitor.internal) ?? primary).workArea);
}

/** The Table's display: not the Console's nor a mirror of it, external if possible, and then the largest. */
export function projector(monitors: Monitor[], consoleOn: Monitor): Monitor | undefined {
  const pixels = ({ bounds }: Monitor) => bounds.width * bounds.height;
  return monitors
    .filter(({ bounds }) => bounds.x !== consoleOn.bounds.x || bounds.y !== consoleOn.bounds.y)
    .toSorted((a, b) => Number(a.internal) - Number(b.internal) || pixels(b) - pixels(a))[0];
}

/** A window that cannot be placed must not go full screen by itself: it might cover the Console. */
export function tablePlacement(monitors: Monitor[], consoleOn: Monitor, canPlace: boolean): TablePlacement {
  const own = canPlace ? projector(monitors, consoleOn) : undefined;
  return { bounds: centred(tableSize, (own ?? consoleOn).workArea), fullScreen: own !== undefined };
}

/** Wayland lets no program place its windows. `ozonePlatform` is Chromium's switch of that name. */
export function canPlaceWindows(platform: string, ozonePlatform: string, sessionType?: string): boolean {
  if (platform !== 'linux') return true;
  const chosen = ozonePlatform === '' || ozonePlatform === 'auto' ? sessionType : ozonePlatform;
  return chosen !== 'wayland';
}
