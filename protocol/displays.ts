import { z } from 'zod';
import { type Calibration, calibrationSchema } from './calibration';
import { request } from './fields';

const side = z.int().min(1).max(32_768);
const size = z.strictObject({ width: side, height: side });
export type Size = z.infer<typeof size>;

/** It names a display from one start to the next. */
const key = z.string().max(120);

export const tvKey = (tv: number): string => `tv/${tv}`;
export const tvName = (tv: number): string => `TV ${tv}`;
/** The number of the TV that a display's key names, if it names one. */
export const tvOn = (display: string): number | null => Number(/^tv\/(\d+)$/.exec(display)?.[1]) || null;

/** What a Table shows while it is being set up. `corner` is the one that is being moved. */
const patternSchema = z.discriminatedUnion('is', [
  z.strictObject({ is: z.literal('grid'), corner: z.int().min(0).max(3) }),
  z.strictObject({ is: z.enum(['rulers', 'seats']) }),
]);
export type Pattern = z.infer<typeof patternSchema>;

/** Where the Table is shown, and how it is fitted to that display. */
export const displayRequests = [
  request('show-table', {}),
  request('table-address', {}),
  /** Null leaves the choice to the app. */
  request('choose-display', { display: key.nullable() }),
  request('calibrate', { display: key, changes: calibrationSchema.partial() }),
  request('show-pattern', { display: key, pattern: patternSchema.nullable() }),
  /** A Table gives the size of its picture in real pixels, and of the screen that it is on. */
  request('describe-table', { pixels: size, screen: size }),
  /** The Console's preview asks to be fitted as that display is. */
  request('preview-display', { display: key }),
] as const;

export interface DisplayResults {
  /** The Table's address, when the host has no window of its own to show it in. */
  'show-table': { url: string | null };
  'table-address': { url: string };
}

/** A display that has a Table on it, or could have. */
export interface Display {
  key: string;
  name: string;
  is: 'monitor' | 'browser' | 'tv';
  pixels: Size;
  hasTable: boolean;
  hasConsole: boolean;
  calibration: Calibration;
}

/** For the Console alone. */
interface DisplayList {
  type: 'displays';
  displays: Display[];
  /** Those that have been calibrated, and are not here now. */
  absent: Pick<Display, 'key' | 'name' | 'calibration'>[];
  /** Null under `turncard serve`, where the host knows nothing of monitors. */
  desktop: {
    chosen: { key: string; name: string } | null;
    layout: 'single' | 'mirrored' | 'extended';
    canPlace: boolean;
  } | null;
}

/** For one Table. */
interface Fitting {
  type: 'fitting';
  pixels: Size;
  calibration: Calibration;
  pattern: Pattern | null;
}

export type DisplayStatus = DisplayList | Fitting;
