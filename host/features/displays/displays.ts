import type { Refusal } from '../../../engine/refusal';
import { type Calibration, uncalibrated } from '../../../protocol/calibration';
import {
  type DisplayStatus,
  type displayRequests,
  type Display,
  type Pattern,
  type Size,
  tvKey,
  tvName,
} from '../../../protocol/displays';
import { refuse } from '../../refusals';
import type { Client } from '../../session/clients';
import type { HandlersOf } from '../../session/handlers';
import type { SessionListener } from '../../session/listener';
import type { SessionWith } from '../../session/session';
import type { Desktop, Shell } from '../../shell';
import { type DisplaySettings, readDisplaySettings } from './display-settings';

type TableSizes = { pixels: Size; screen: Size };
type FoundDisplay = Omit<Display, 'calibration'>;

/** A browser says little about its screen, so on this machine the screen's size tells one from another. */
function displayOf(
  { access }: Client,
  { pixels, screen }: TableSizes,
  desktop: Desktop | undefined,
): FoundDisplay {
  const table = { pixels, hasTable: true, hasConsole: false };
  if (access.role === 'table' && access.tv)
    return { ...table, is: 'tv', key: tvKey(access.tv), name: tvName(access.tv) };
  const monitor = desktop?.monitors.find(({ hasTable }) => hasTable);
  if (monitor) return { ...monitor, is: 'monitor', pixels };
  const size = `${screen.width} × ${screen.height}`;
  return { ...table, is: 'browser', key: `browser/${size}`, name: `Window on a ${size} screen` };
}

/** Which display has the Table, and how each is calibrated. The sizes that a Table reports are never stored. */
export class Displays implements SessionListener {
  private settings: DisplaySettings;
  private readonly tables = new Map<Client, TableSizes>();
  /** The display that each preview stands for. */
  private readonly previews = new Map<Client, string>();
  /** The test pattern that each Console has put on a display. It goes when that Console does. */
  private readonly patterns = new Map<Client, { display: string; pattern: Pattern | null }>();
  private readonly lastTold = new WeakMap<Client, string>();

  constructor(
    private readonly session: SessionWith<'store' | 'write' | 'clients'>,
    private readonly shell: Shell | undefined,
    private readonly tableUrl: () => string,
  ) {
    this.settings = readDisplaySettings(session.store.settings);
    shell?.chooseDisplay(this.settings.chosen);
    shell?.watchDesktop(() => this.report());
  }

  readonly handlers: HandlersOf<typeof displayRequests> = {
    'show-table': () => {
      this.shell?.showTable();
      return { url: this.shell ? null : this.tableUrl() };
    },
    'table-address': () => ({ url: this.tableUrl() }),
    'choose-display': ({ display }) => this.choose(display),
    calibrate: ({ display, changes }) => this.calibrate(display, changes),
    'show-pattern': ({ display, pattern }, client) => {
      this.patterns.set(client, { display, pattern });
      this.report();
    },
    'describe-table': (sizes, client) => {
      if (client.access.role !== 'table') return refuse('tablesOnly');
      this.previews.delete(client);
      this.tables.set(client, sizes);
      return this.report();
    },
    'preview-display': ({ display }, client) => {
      if (client.access.role !== 'table' || client.access.tv) return refuse('noPreview');
      this.tables.delete(client);
      this.previews.set(client, display);
      return this.report();
    },
  };

  admit(client: Client): void {
    if (client.access.role === 'console') this.report();
  }

  dismiss(client: Client): void {
    const lists = [this.tables, this.previews, this.patterns];
    if (lists.filter((list) => list.delete(client)).length > 0) this.report();
  }

  private choose(display: string | null): null | Refusal {
    const { shell } = this;
    if (!shell) return refuse('noDesktop');
    const monitor = shell.desktop().monitors.find(({ key }) => key === display);
    if (display !== null && !monitor) return refuse('displayGone');
    const chosen = monitor ? { key: monitor.key, name: monitor.name } : null;
    const refusal = this.keep({ chosen });
    if (refusal) return refusal;
    shell.chooseDisplay(chosen);
    if (chosen) shell.showTable();
    return this.report();
  }

  private calibrate(display: string, changes: Partial<Calibration>): null | Refusal {
    const found = this.displays(this.shell?.desktop()).find(({ key }) => key === display);
    if (!found) return refuse('displayGone');
    const others = this.settings.calibrated.filter(({ key }) => key !== display);
    const calibration = { ...found.calibration, ...changes };
    return (
      this.keep({ calibrated: [...others, { key: display, name: found.name, calibration }] }) ?? this.report()
    );
  }

  private keep(changes: Partial<DisplaySettings>): null | Refusal {
    const settings = { ...this.settings, ...changes };
    const refusal = this.session.write(() => this.session.store.settings.set('displays', settings));
    if (!refusal) this.settings = settings;
    return refusal;
  }

  private calibrationOf(display: string): Calibration {
    return this.settings.calibrated.find(({ key }) => key === display)?.calibration ?? uncalibrated;
  }

  private displays(desktop: Desktop | undefined): Display[] {
    const found: FoundDisplay[] = [
      ...(desktop?.monitors ?? []).map((monitor) => ({ ...monitor, is: 'monitor' as const })),
      ...[...this.tables].map(([client, sizes]) => displayOf(client, sizes, desktop)),
    ];
    const distinct = new Map(found.map((each) => [each.key, each]));
    return [...distinct.values()].map((each) => ({ ...each, calibration: this.calibrationOf(each.key) }));
  }

  /** Tells each client whatever is new to it. */
  private report(): null {
    const found = this.shell?.desktop();
    const displays = this.displays(found);
    const { chosen, calibrated } = this.settings;
    const absent = calibrated.filter(({ key }) => !displays.some((each) => each.key === key));
    const desktop = found ? { chosen, layout: found.layout, canPlace: found.canPlace } : null;
    for (const client of this.session.clients.withRole('console'))
      this.tell(client, { type: 'displays', displays, absent, desktop });

    for (const [client, sizes] of this.tables) this.fit(client, displayOf(client, sizes, found));
    for (const [client, key] of this.previews)
      this.fit(
        client,
        displays.find((each) => each.key === key) ?? { key, pixels: { width: 1920, height: 1080 } },
      );
    return null;
  }

  private fit(client: Client, { key, pixels }: Pick<FoundDisplay, 'key' | 'pixels'>): void {
    const pattern =
      [...this.patterns.values()].find((each) => each.display === key && each.pattern)?.pattern ?? null;
    this.tell(client, { type: 'fitting', pixels, calibration: this.calibrationOf(key), pattern });
  }

  private tell(client: Client, status: DisplayStatus): void {
    const text = JSON.stringify(status);
    if (this.lastTold.get(client) !== text) client.send(status);
    this.lastTold.set(client, text);
  }
}
