import { type Refusal, refuse } from '../../../engine/refusal';
import { type Calibration, uncalibrated } from '../../../protocol/calibration';
import {
  type DisplayBulletin,
  type Outlet,
  type Pattern,
  type Size,
  tvKey,
  tvName,
} from '../../../protocol/displays';
import type { SessionListener, Session, Screen } from '../../session/session';
import type { Desktop } from '../../shell';
import { type DisplaySettings, readDisplaySettings } from './display-settings';

type Shape = { pixels: Size; screen: Size };
type Place = Omit<Outlet, 'calibration'>;

const gone = refuse('That display is no longer connected.');

/** A browser says little about its screen, so on this machine the screen's size tells one from another. */
function placeOf({ pass }: Screen, { pixels, screen }: Shape, desktop: Desktop | undefined): Place {
  const table = { pixels, hasTable: true, hasConsole: false };
  if (pass.role === 'table' && pass.tv)
    return { ...table, is: 'tv', key: tvKey(pass.tv), name: tvName(pass.tv) };
  const monitor = desktop?.monitors.find(({ hasTable }) => hasTable);
  if (monitor) return { ...monitor, is: 'monitor', pixels };
  const size = `${screen.width} × ${screen.height}`;
  return { ...table, is: 'browser', key: `browser/${size}`, name: `Window on a ${size} screen` };
}

/** Which display has the Table, and how each is calibrated. What a Table says of itself is never stored. */
export class DisplayDesk implements SessionListener {
  private settings: DisplaySettings;
  private readonly tables = new Map<Screen, Shape>();
  /** The display that each preview stands for. */
  private readonly previews = new Map<Screen, string>();
  /** Each lasts only as long as the Console that put it up. */
  private readonly patterns = new Map<Screen, { display: string; pattern: Pattern | null }>();
  private readonly lastTold = new WeakMap<Screen, string>();

  constructor(private readonly room: Session) {
    this.settings = readDisplaySettings(room.store.settings);
    room.options.shell?.chooseDisplay(this.settings.chosen);
    room.options.shell?.watchDesktop(() => this.report());
  }

  admit(screen: Screen): void {
    if (screen.pass.role === 'console') this.report();
  }

  dismiss(screen: Screen): void {
    const lists = [this.tables, this.previews, this.patterns];
    if (lists.filter((list) => list.delete(screen)).length > 0) this.report();
  }

  describe(screen: Screen, shape: Shape): null | Refusal {
    if (screen.pass.role !== 'table') return refuse('Only a Table can say that.');
    this.previews.delete(screen);
    this.tables.set(screen, shape);
    return this.report();
  }

  preview(screen: Screen, display: string): null | Refusal {
    if (screen.pass.role !== 'table' || screen.pass.tv) return refuse('Only the Console has a preview.');
    this.tables.delete(screen);
    this.previews.set(screen, display);
    return this.report();
  }

  showPattern(screen: Screen, display: string, pattern: Pattern | null): null {
    this.patterns.set(screen, { display, pattern });
    return this.report();
  }

  choose(display: string | null): null | Refusal {
    const { shell } = this.room.options;
    if (!shell) return refuse('In a browser, drag the Table to its display.');
    const monitor = shell.desktop().monitors.find(({ key }) => key === display);
    if (display !== null && !monitor) return gone;
    const chosen = monitor ? { key: monitor.key, name: monitor.name } : null;
    const refusal = this.keep({ chosen });
    if (refusal) return refusal;
    shell.chooseDisplay(chosen);
    if (chosen) shell.showTable();
    return this.report();
  }

  calibrate(display: string, changes: Partial<Calibration>): null | Refusal {
    const outlet = this.outlets(this.room.options.shell?.desktop()).find(({ key }) => key === display);
    if (!outlet) return gone;
    const others = this.settings.calibrated.filter(({ key }) => key !== display);
    const calibration = { ...outlet.calibration, ...changes };
    return (
      this.keep({ calibrated: [...others, { key: display, name: outlet.name, calibration }] }) ??
      this.report()
    );
  }

  private keep(changes: Partial<DisplaySettings>): null | Refusal {
    const settings = { ...this.settings, ...changes };
    const refusal = this.room.write(() => this.room.store.settings.set('displays', settings));
    if (!refusal) this.settings = settings;
    return refusal;
  }

  private calibrationOf(display: string): Calibration {
    return this.settings.calibrated.find(({ key }) => key === display)?.calibration ?? uncalibrated;
  }

  private outlets(desktop: Desktop | undefined): Outlet[] {
    const places: Place[] = [
      ...(desktop?.monitors ?? []).map((monitor) => ({ ...monitor, is: 'monitor' as const })),
      ...[...this.tables].map(([screen, shape]) => placeOf(screen, shape, desktop)),
    ];
    const distinct = new Map(places.map((place) => [place.key, place]));
    return [...distinct.values()].map((place) => ({ ...place, calibration: this.calibrationOf(place.key) }));
  }

  /** Tells each screen whatever is new to it. */
  private report(): null {
    const found = this.room.options.shell?.desktop();
    const outlets = this.outlets(found);
    const { chosen, calibrated } = this.settings;
    const absent = calibrated.filter(({ key }) => !outlets.some((outlet) => outlet.key === key));
    const desktop = found ? { chosen, layout: found.layout, canPlace: found.canPlace } : null;
    for (const screen of this.room.screens)
      if (screen.pass.role === 'console') this.tell(screen, { type: 'displays', outlets, absent, desktop });

    for (const [screen, shape] of this.tables) this.fit(screen, placeOf(screen, shape, found));
    for (const [screen, key] of this.previews)
      this.fit(
        screen,
        outlets.find((outlet) => outlet.key === key) ?? { key, pixels: { width: 1920, height: 1080 } },
      );
    return null;
  }

  private fit(screen: Screen, { key, pixels }: Pick<Place, 'key' | 'pixels'>): void {
    const pattern =
      [...this.patterns.values()].find((each) => each.display === key && each.pattern)?.pattern ?? null;
    this.tell(screen, { type: 'fitting', pixels, calibration: this.calibrationOf(key), pattern });
  }

  private tell(screen: Screen, bulletin: DisplayBulletin): void {
    const text = JSON.stringify(bulletin);
    if (this.lastTold.get(screen) !== text) screen.send(bulletin);
    this.lastTold.set(screen, text);
  }
}
