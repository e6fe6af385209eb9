import { z } from 'zod';
import type { Settings } from '../../../db/settings';
import type { Refusal } from '../../../engine/refusal';
import { calibrationSchema, uncalibrated } from '../../../protocol/calibration';
import { tvName, tvOn } from '../../../protocol/displays';
import { refuse } from '../../refusals';
import type { SessionWith } from '../../session/session';

const named = z.object({ key: z.string(), name: z.string() });
const withDefaults = z.looseObject({}).transform((stored): unknown => ({ ...uncalibrated, ...stored }));
const calibrated = named.extend({ calibration: withDefaults.pipe(calibrationSchema.strip()) });

/** A display whose calibration cannot be read starts afresh, and costs the others nothing. */
const settingsSchema = z.object({
  chosen: named.nullable().catch(null),
  calibrated: z
    .array(calibrated.nullable().catch(null))
    .catch([])
    .transform((all) => all.filter((each) => each !== null)),
});
export type DisplaySettings = z.infer<typeof settingsSchema>;

export const readDisplaySettings = (settings: Settings): DisplaySettings =>
  settingsSchema.parse({ chosen: null, calibrated: [], ...settings.all().displays });

/**
 * The number for a screen that is being let in: that of the TV which the umpire says it is, or else a new one.
 * A calibration outlasts its TV's token, so no number that has one is given to another TV.
 */
export function numberForTv(
  { store, clients }: SessionWith<'store' | 'clients'>,
  said: number | undefined,
): number | Refusal {
  const kept = readDisplaySettings(store.settings).calibrated.flatMap(({ key }) => tvOn(key) ?? []);
  const known = [...kept, ...store.tokens.guests(null).flatMap(({ tv }) => tv ?? [])];
  if (said === undefined) return Math.max(0, ...known) + 1;
  if (!known.includes(said)) return refuse('unknownTv', tvName(said));
  const isHere = [...clients].some(({ access }) => access.role === 'table' && access.tv === said);
  return isHere ? refuse('tvConnected', tvName(said)) : said;
}
