import { count } from '../../../../engine/words';
import { type PresetId, presets } from '../../rules/presets';
import { type Options, roundsInJam } from '../../rules/setup';

/** A jam of the usual rounds, by the model in `engine/minutes.ts`, from bouts between club bots. */
const minutesInJam: Record<PresetId, number> = { rookie: 9, 'club-night': 5, full: 20 };

/** Roughly how many minutes two people would take over a bout. */
export function minutesFor(options: Options): number {
  const { preset, halfLength } = options;
  if ('minutes' in halfLength) return 2 * halfLength.minutes;
  const jam = (minutesInJam[preset] * roundsInJam({ options })) / presets[preset].jamRounds;
  return 2 * halfLength.jams * jam;
}

/** "35 minutes", "2½ hours". It is no more exact than the estimate is. */
export function roughly(minutes: number): string {
  const fives = Math.max(5, Math.round(minutes / 5) * 5);
  if (fives <= 120) return count(fives, 'minute');
  const halfHours = Math.round(minutes / 30);
  return `${Math.floor(halfHours / 2)}${halfHours % 2 === 1 ? '½' : ''} hours`;
}
