import type { Display } from 'electron';
import type { Desktop, DisplayName } from '../host/shell';

export type Monitor = Pick<Display, 'label' | 'internal' | 'bounds' | 'workArea' | 'scaleFactor'>;

/** Displays are compared by position: Electron makes new objects on each call, and a mirror shares its original's origin. */
export const inSamePlace = (a: Monitor, b: Monitor): boolean =>
  a.bounds.x === b.bounds.x && a.bounds.y === b.bounds.y;

/** Some systems call no display `internal`. The label is then its connector's or the system's name for it. */
export const isBuiltIn = ({ internal, label }: Monitor): boolean =>
  internal || /^(eDP|LVDS|DSI)(\b|\d)|^(built-in|integrated|internal|color lcd$)/i.test(label.trim());

const pixelsOf = ({ bounds, scaleFactor }: Monitor) => ({
  width: Math.round(bounds.width * scaleFactor),
  height: Math.round(bounds.height * scaleFactor),
});

const makeOf = ({ internal, label }: Monitor) =>
  internal ? 'Built-in display' : label.trim().slice(0, 60) || 'Display';

/** A display's number, from the left, among those that `describe` gives the same text for. */
const placeAmongTwins = (monitor: Monitor, monitors: Monitor[], describe: (each: Monitor) => string) =>
  monitors
    .filter((other) => describe(other) === describe(monitor))
    .toSorted((a, b) => a.bounds.x - b.bounds.x || a.bounds.y - b.bounds.y)
    .indexOf(monitor) + 1;

/**
 * Electron's ids change with the port and at each restart, and two displays can share one, so a display is known by its make.
 * The key has the resolution too, as a calibration is good for only one resolution.
 */
export function nameOf(monitor: Monitor, monitors: Monitor[]): DisplayName {
  const modelOf = (each: Monitor) => `${makeOf(each)}/${pixelsOf(each).width}x${pixelsOf(each).height}`;
  const place = placeAmongTwins(monitor, monitors, makeOf);
  return {
    key: `monitor/${modelOf(monitor)}/${placeAmongTwins(monitor, monitors, modelOf)}`,
    name: place > 1 ? `${makeOf(monitor)} (${place})` : makeOf(monitor),
  };
}

/** The chosen display, even if its resolution has changed. */
export const findChosen = (monitors: Monitor[], chosen: DisplayName | null): Monitor | undefined =>
  monitors.find((monitor) => nameOf(monitor, monitors).key === chosen?.key) ??
  monitors.find((monitor) => nameOf(monitor, monitors).name === chosen?.name);

/** Describes the displays for the host. Where windows cannot be placed their positions are unknown too, so none is listed. */
export function desktopOf(
  monitors: Monitor[],
  consoleOn: Monitor,
  tableOn: Monitor | null,
  canPlace: boolean,
): Desktop {
  const distinct = monitors.filter(
    (monitor) => monitors.find((other) => inSamePlace(other, monitor)) === monitor,
  );
  return {
    monitors: (canPlace ? distinct : []).map((monitor) => ({
      ...nameOf(monitor, monitors),
      pixels: pixelsOf(monitor),
      hasConsole: inSamePlace(monitor, consoleOn),
      hasTable: tableOn !== null && inSamePlace(monitor, tableOn),
    })),
    layout: distinct.length > 1 ? 'extended' : monitors.length > 1 ? 'mirrored' : 'single',
    canPlace,
  };
}
