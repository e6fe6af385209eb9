import type { Store } from '../../db/store';
import { isRefusal } from '../../engine/refusal';
import type { Catalogue } from '../catalogue';
import { refuse } from '../refusals';
import { checkJournal, stands } from './journal-check';
import { readStored } from './stored';

export interface Audit {
  ok: boolean;
  games: number;
  answers: number;
  /** Games made under other rules, which would not replay alike. */
  notReplayed: number;
  problems: string[];
}

/** Verifies the file, and replays every game of the current rules version against its stored state. */
export function audit(store: Store, catalogue: Catalogue): Audit {
  const problems = store.faults();
  const ids = store.games.ids();
  let answers = 0;
  let notReplayed = 0;
  for (const id of ids) {
    const row = store.games.find(id);
    const stored = row ? readStored(catalogue, row) : refuse('noState');
    if (isRefusal(stored)) problems.push(`Game ${id}: ${stored.refused}`);
    if (!row || isRefusal(stored)) continue;
    try {
      const entries = store.journal(id).everything();
      answers += entries.filter((entry) => stands(entry, row.head) && entry.input?.kind === 'answer').length;
      const { fault, isReplayed } = checkJournal(stored, { entries: () => entries });
      if (!isReplayed) notReplayed += 1;
      if (fault) problems.push(`Game ${id}: ${fault}.`);
    } catch {
      problems.push(`Game ${id}: its journal cannot be read.`);
    }
  }
  return { ok: problems.length === 0, games: ids.length, answers, notReplayed, problems };
}
