import type { StoredEntry } from '../../db/journal';
import type { Store } from '../../db/store';
import { same } from '../../engine/json';
import { applyInput } from '../../engine/position';
import { isRefusal } from '../../engine/refusal';
import type { Catalogue } from '../catalogue';
import { Match } from './match';

export interface Audit {
  ok: boolean;
  games: number;
  answers: number;
  /** Games with entries made under other rules, which would not replay alike. */
  notReplayed: number;
  problems: string[];
}

/** The first way in which a game's stored entries, events, patches and state disagree with its rules. */
function replayFault(match: Match, entries: StoredEntry[]): string | undefined {
  const { referee } = match;
  const start = referee.start().state;
  let state = start;
  for (const { number, input, events } of entries) {
    if (!input) continue;
    const step = applyInput(referee, state, input);
    if (isRefusal(step)) return `entry ${number} is refused: ${step.refused}`;
    if (!same(step.events, events)) return `entry ${number} has other events than the rules give`;
    state = step.state;
  }
  if (!same(state, match.position.state)) return 'its stored state is not the one that its answers lead to';
  if (!same(start, match.positionAfter(1).state)) return 'undo does not lead back to its start';
  return referee.faults(state).map((fault) => `it is not true that ${fault}`)[0];
}

/** Verifies the file, and replays every game of the current rules version against its stored state. */
export function audit(store: Store, catalogue: Catalogue): Audit {
  const problems = store.faults();
  const ids = store.games.ids();
  let answers = 0;
  let notReplayed = 0;
  for (const id of ids) {
    try {
      const match = Match.open(store, catalogue, id);
      if (isRefusal(match)) {
        problems.push(`Game ${id}: ${match.refused}`);
        continue;
      }
      const entries = match.journal.standing(0, match.head);
      answers += entries.filter(({ input }) => input?.kind === 'answer').length;
      const current = entries.every(({ rulesVersion }) => rulesVersion === match.title.game.rulesVersion);
      const fault = current ? replayFault(match, entries) : undefined;
      if (!current) notReplayed += 1;
      if (fault) problems.push(`Game ${id}: ${fault}.`);
    } catch {
      problems.push(`Game ${id}: its journal cannot be read.`);
    }
  }
  return { ok: problems.length === 0, games: ids.length, answers, notReplayed, problems };
}
