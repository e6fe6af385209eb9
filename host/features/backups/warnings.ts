import type { Store } from '../../../db/store';
import { leftoverWords } from '../../../protocol/leftovers';

/** What the home screen would say of the data folder, for someone at a terminal. */
export function warningsOf({ settings, backupFailure }: Store): string[] {
  const warnings = backupFailure ? [`No backup could be made, because ${backupFailure}.`] : [];
  const { damaged } = settings.all();
  if (!damaged) return warnings;
  if (damaged.log) {
    const { heading, detail } = leftoverWords[damaged.log];
    return [`${heading}. ${detail} in ${damaged.setAsideAs}.`, ...warnings];
  }
  const what = damaged.setAsideAs
    ? `was damaged, and has been set aside, unchanged, in ${damaged.setAsideAs}`
    : 'is missing';
  const next = damaged.backup
    ? 'The home screen offers the newest backup.'
    : 'There is no backup to go back to.';
  return [`The file of saved games ${what}. ${next}`, ...warnings];
}
