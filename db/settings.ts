import { z } from 'zod';
import { Repository } from './repository';

/** No setting is worth failing to start for, so one that cannot be read counts as not set. */
const setting = <T>(schema: z.ZodType<T>) => schema.optional().catch(undefined);

const settingsSchema = z.object({
  port: setting(z.int().min(0).max(65535)),
  openGame: setting(z.string()),
  /** The user's preferences. The host checks their values. */
  preferences: setting(z.record(z.string(), z.unknown())),
  /** No game that has been replaced or deleted had a higher revision or asking number. */
  spent: setting(z.int()),
  /** Which display has the Table, and how each is calibrated. */
  displays: setting(z.record(z.string(), z.unknown())),
  /** While the local network is let in: when that was last so, in milliseconds since 1970. */
  networkOpenAt: setting(z.number()),
  /** The code of the last open table, and the address that the umpire has chosen for it. */
  door: setting(z.object({ game: z.string(), code: z.string(), address: z.string().optional() })),
  /** Where a damaged database or a crash's log was quarantined, until the user has answered the notice of it. */
  damaged: setting(
    z.object({
      setAsideAs: z.string().nullable(),
      backup: z.object({ file: z.string(), takenAt: z.string() }).nullable(),
      log: z.enum(['foreign', 'incomplete']).optional(),
    }),
  ),
});
type Values = z.infer<typeof settingsSchema>;

export class Settings extends Repository {
  all(): Values {
    const query = 'SELECT name, value FROM settings WHERE json_valid(value)';
    const rows = this.rows<{ name: string; value: string }>(query);
    return settingsSchema.parse(Object.fromEntries(rows.map(({ name, value }) => [name, JSON.parse(value)])));
  }

  set<Name extends keyof Values>(name: Name, value: Values[Name]): void {
    if (value === undefined) this.run('DELETE FROM settings WHERE name = ?', name);
    else this.run('REPLACE INTO settings VALUES (?, ?)', name, JSON.stringify(value));
  }
}
