import { z } from 'zod';
import type { Settings } from '../../../db/settings';
import { type Calibration, calibrationSchema, uncalibrated } from '../../../protocol/calibration';
import type { DisplayName } from '../../shell';

const named = z.object({ key: z.string(), name: z.string() });
const storedSchema = z.object({
  chosen: named.nullable().catch(null),
  calibrated: z
    .array(
      named
        .extend({ calibration: z.looseObject({}) })
        .nullable()
        .catch(null),
    )
    .catch([]),
});

export interface DisplaySettings {
  chosen: DisplayName | null;
  calibrated: (DisplayName & { calibration: Calibration })[];
}

/** A display whose calibration cannot be read starts afresh, and costs the others nothing. */
export function readDisplaySettings(settings: Settings): DisplaySettings {
  const { chosen, calibrated } = storedSchema.parse({
    chosen: null,
    calibrated: [],
    ...settings.all().displays,
  });
  return {
    chosen,
    calibrated: calibrated.flatMap((display) => {
      const calibration = calibrationSchema
        .strip()
        .safeParse({ ...uncalibrated, ...display?.calibration }).data;
      return display && calibration ? { ...display, calibration } : [];
    }),
  };
}
