import type { GameRow } from '../../db/games';
import type { Journal, StoredEntry } from '../../db/journal';
import type { Store } from '../../db/store';
import type { Game, Referee } from '../../engine/game';
import { same } from '../../engine/json';
import { patched } from '../../engine/patch';
import { applyInput, positionSchema } from '../../engine/position';
import { isRefusal } from '../../engine/refusal';
import type { Catalogue } from '../catalogue';
import { refuse } from '../refusals';
import { readStored } from './stored';

export interface Audit {
  ok: boolean;
  games: number;
  answers: number;
  /** Games made under other rules, which would not replay alike. */
  notReplayed: number;
  problems: string[];
}

export const entriesBetweenReports = 100;

type Patches = Pick<Journal, 'everything' | 'patches'>;

/** Walks the patches from the start, as undo and redo would, and gives the state after each entry. */
function* statesOf(row: GameRow, journal: Patches): Generator<{ number: number; state: unknown } | string> {
  const stored: unknown = JSON.parse(row.position);
  const entries = journal.everything();
  if (entries.length < row.head || entries.some(({ number }, i) => number !== i + 1)) {
    return yield 'an entry is missing from its journal';
  }
  let position = patched(stored, journal.patches(0, row.head).reverse(), 'was');
  for (const { number, patch } of entries) {
    const next = patched(position, [patch], 'now');
    if (!same(patched(next, [patch], 'was'), position)) yield `the patch of entry ${number} does not undo it`;
    if (number === row.head && !same(next, stored)) yield 'its stored state is not where its patches lead';
    position = next;
    yield { number, state: positionSchema.parse(position).state };
  }
}

/** The first way in which a game's patches disagree with each other or, given its rules, with those. */
export function faultOf(
  row: GameRow,
  journal: Patches,
  standing: StoredEntry[],
  game: Game,
  referee: Referee | null,
  progressed?: () => void,
) {
  const byNumber = new Map(standing.map((entry) => [entry.number, entry]));
  let state: unknown;
  for (const walked of statesOf(row, journal)) {
    if (typeof walked === 'string') return walked;
    if (walked.number % entriesBetweenReports === 1) progressed?.();
    const entry = byNumber.get(walked.number);
    if (!referee || !entry) continue;
    const step = entry.input ? applyInput(referee, state, entry.input) : referee.start();
    if (isRefusal(step)) return `entry ${entry.number} is refused (${step.refused})`;
    const events = entry.events.map((event) => game.migrate.event(event, row.stateVersion));
    if (!same(step.events, events)) return `entry ${entry.number} has other events than the rules give`;
    if (!same(step.state, game.migrate.state(walked.state, row.stateVersion)))
      return `entry ${entry.number} has another state than the rules give`;
    state = step.state;
  }
  return referee?.faults(state).map((fault) => `it is not true that ${fault}`)[0];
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
      const { game } = stored.title;
      const journal = store.journal(id);
      const standing = journal.standing(0, row.head);
      answers += standing.filter(({ input }) => input?.kind === 'answer').length;
      const current = standing.every(({ rulesVersion }) => rulesVersion === game.rulesVersion);
      if (!current) notReplayed += 1;
      const fault = faultOf(row, journal, standing, game, current ? stored.referee : null);
      if (fault) problems.push(`Game ${id}: ${fault}.`);
    } catch {
      problems.push(`Game ${id}: its journal cannot be read.`);
    }
  }
  return { ok: problems.length === 0, games: ids.length, answers, notReplayed, problems };
}
