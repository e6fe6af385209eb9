import type { WholeEntry } from '../../db/journal';
import { copy, isRecord, same } from '../../engine/json';
import { advance, diff, isSamePatch, patched } from '../../engine/patch';
import { applyInput, begin, positionSchema } from '../../engine/position';
import { isRefusal } from '../../engine/refusal';
import type { Stored } from './stored';

export interface JournalCheck {
  /** Gives the entries from the first, each time that it is called. */
  entries(): Iterable<WholeEntry>;
  /** Is given each entry that the rules do not play again, and the position after it. It may throw. */
  notPlayed?(entry: WholeEntry, position: unknown): void;
  progressed?(): void;
}

const entriesBetweenReports = 100;

const missing = 'an entry is missing from its journal';

/** Whether no undo or correction has taken an entry back. */
export const stands = ({ number, struckBy, rewindsTo }: WholeEntry, head: number): boolean =>
  number <= head && (struckBy ?? rewindsTo ?? null) === null;

/** Follows the patches from `position`, which it changes. With `plays`, the rules play the inputs beside them. */
function faultFrom(position: unknown, stored: Stored, check: JournalCheck, plays: boolean) {
  const { row, referee, title } = stored;
  const { head, stateVersion } = row;
  const { migrate, rulesVersion } = title.game;
  const isCurrent = stateVersion === title.game.stateVersion;
  let state: unknown;
  /** `equal` if `position` holds that state. While the patches are the very ones that the rules make, those go `ahead`. */
  let rules: 'apart' | 'equal' | 'ahead' = 'apart';
  let last = 0;
  for (const entry of check.entries()) {
    const { number, patch, input, events } = entry;
    if (number !== ++last) return missing;
    if (number % entriesBetweenReports === 1) check.progressed?.();
    const isPlayed = plays && stands(entry, head);
    if (isPlayed && entry.rulesVersion !== rulesVersion) return `entry ${number} is of other rules`;
    const step = isPlayed ? (input ? applyInput(referee, state, input) : referee.start()) : null;
    const played = isRefusal(step) ? null : step;
    const isAsPlayed =
      played &&
      rules !== 'apart' &&
      number !== head &&
      isSamePatch(diff({ state }, { state: played.state }), patch);
    let walked: unknown;
    if (!isAsPlayed) {
      if (rules === 'ahead' && isRecord(position)) position.state = JSON.parse(JSON.stringify(state));
      if (!advance(position, patch)) return `the patch of entry ${number} does not undo it`;
      if (number === head && !same(position, JSON.parse(row.position)))
        return 'its stored state is not where its patches lead';
      walked = positionSchema.parse(position).state;
    }
    if (isRefusal(step)) return `entry ${number} is refused (${step.refused})`;
    if (!played) {
      check.notPlayed?.(entry, position);
      rules = 'apart';
      continue;
    }
    const asStated = () => events.map((event) => migrate.event(event, stateVersion));
    if (!(isCurrent && same(played.events, events)) && !same(played.events, asStated()))
      return `entry ${number} has other events than the rules give`;
    if (!isAsPlayed && !same(played.state, migrate.state(walked, stateVersion)))
      return `entry ${number} has another state than the rules give`;
    if (isAsPlayed) rules = 'ahead';
    else rules = isCurrent && same(played.state, walked) ? 'equal' : 'apart';
    ({ state } = played);
  }
  if (last < head) return missing;
  const [fault] = plays ? referee.faults(state) : (referee.misfits?.(stored.position.state) ?? []);
  return fault && `it is not true that ${fault}`;
}

/** As a rule a game began just as one would today. Then it is checked in one pass, with few entries in memory at once. */
function isSoundFromUsualStart(stored: Stored, check: JournalCheck): boolean {
  if (stored.row.stateVersion !== stored.title.game.stateVersion) return false;
  try {
    return !faultFrom(copy(begin(stored.referee).position), stored, check, true);
  } catch {
    return false;
  }
}

/**
 * The first way in which a game's patches disagree with each other or with the rules. A game that was made under other
 * rules is not replayed. It throws for what cannot be read at all.
 */
export function checkJournal(stored: Stored, check: JournalCheck): { fault?: string; isReplayed: boolean } {
  if (isSoundFromUsualStart(stored, check)) return { isReplayed: true };
  const { row, title } = stored;
  const all = [...check.entries()];
  const isReplayed = all.every(
    (entry) => !stands(entry, row.head) || entry.rulesVersion === title.game.rulesVersion,
  );
  if (all.length < row.head || all.some(({ number }, i) => number !== i + 1))
    return { isReplayed, fault: missing };
  const patches = all.slice(0, row.head).map(({ patch }) => patch);
  const start = patched(JSON.parse(row.position), patches.reverse(), 'was');
  return { isReplayed, fault: faultFrom(start, stored, { ...check, entries: () => all }, isReplayed) };
}
