import type { Database } from 'better-sqlite3';
import { z } from 'zod';

/** No setting is worth failing to start for, so one that cannot be read counts as not set. */
const setting = <T>(schema: z.ZodType<T>) => schema.optional().catch(undefined);

const settingsSchema = z.object({
  port: setting(z.int().min(0).max(65535)),
  openGame: setting(z.string()),
  /** The host knows what these may be. */
  preferences: setting(z.record(z.string(), z.unknown())),
  /** No game that has been replaced or deleted had a higher revision or asking number. */
  spent: setting(z.int()),
  /** Which display has the Table, and how each is calibrated. */
  displays: setting(z.record(z.string(), z.unknown())),
  /** While the local network is let in: when that was last so, in milliseconds since 1970. */
  networkOpenAt: setting(z.number()),
  /** Where a damaged database or a crash's log was put, until the user has answered the notice of it. */
  damaged: setting(
    z.object({
      setAsideAs: z.string().nullable(),
      backup: z.object({ file: z.string(), takenAt: z.string() }).nullable(),
      log: z.enum(['foreign', 'incomplete']).optional(),
    }),
  ),
});
type Values = z.infer<typeof settingsSchema>;

export class Settings {
  constructor(private readonly db: Database) {}

  all(): Values {
    const rows = this.db
      .prepare<[], { name: string; value: string }>(
        'SELECT name, value FROM settings WHERE json_valid(value)',
      )
      .all();
    return settingsSchema.parse(Object.fromEntries(rows.map(({ name, value }) => [name, JSON.parse(value)])));
  }

  set<Name extends keyof Values>(name: Name, value: Values[Name]): void {
    if (value === undefined) this.db.prepare('DELETE FROM settings WHERE name = ?').run(name);
    else this.db.prepare('REPLACE INTO settings VALUES (?, ?)').run(name, JSON.stringify(value));
  }
}
