import { vi } from 'vitest';
import { desktopOf } from '../../main/monitors';
import { projector } from '../../main/placement';

let lastId = 0;

/** A record as Electron gives it. No two have the same id, as after a restart. */
export function monitor(label, x, width, height, more = {}) {
  const bounds = { x, y: 0, width, height };
  return {
    id: ++lastId,
    label,
    internal: false,
    scaleFactor: 1,
    bounds,
    workArea: { ...bounds, y: 28, height: height - 28 },
    ...more,
  };
}

export const laptop = monitor('Color LCD', 0, 1366, 768, { internal: true });

/** The desktop app's decisions without its windows. The Console is on the first monitor. */
export function pretendShell(monitors = [laptop]) {
  let chosen = null;
  let changed;
  return {
    showTable: vi.fn(),
    keepAwake: vi.fn(),
    desktop: () => desktopOf(monitors, monitors[0], projector(monitors, monitors[0], chosen) ?? null, true),
    chooseDisplay: (display) => (chosen = display),
    watchDesktop: (listener) => (changed = listener),
    plug(...now) {
      monitors = now;
      changed();
    },
  };
}
