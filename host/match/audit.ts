import type { GameRow } from '../../db/games';
import type { WholeEntry } from '../../db/journal';
import type { Store } from '../../db/store';
import type { Game, Referee } from '../../engine/game';
import { same } from '../../engine/json';
import { advance, diff, isSamePatch, patched } from '../../engine/patch';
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

/** The entries that no undo or correction has taken back. */
export const standingOf = (entries: WholeEntry[], head: number): WholeEntry[] =>
  entries.slice(0, head).filter(({ struckBy, rewindsTo }) => (struckBy ?? rewindsTo ?? null) === null);

/** The position before a game's first entry, from its patches alone. */
export const startOf = (position: unknown, entries: WholeEntry[], head: number): unknown =>
  patched(
    position,
    entries
      .slice(0, head)
      .map(({ patch }) => patch)
      .reverse(),
    'was',
  );

/** The first way in which a game's patches disagree with each other or, given its rules, with those. */
export function faultOf(
  row: Pick<GameRow, 'position' | 'head' | 'stateVersion'>,
  entries: WholeEntry[],
  game: Game,
  referee: Referee | null,
  progressed?: () => void,
) {
  const { head, stateVersion } = row;
  if (entries.length < head || entries.some(({ number }, i) => number !== i + 1))
    return 'an entry is missing from its journal';
  const stored: unknown = JSON.parse(row.position);
  const position = startOf(stored, entries, head);
  const standing = new Set(referee ? standingOf(entries, head) : []);
  const isCurrent = stateVersion === game.stateVersion;
  let state: unknown;
  /** Whether `position` held that very state before this entry. */
  let isInStep = false;
  for (const entry of entries) {
    const { number, patch, input, events } = entry;
    if (number % entriesBetweenReports === 1) progressed?.();
    if (!advance(position, patch)) return `the patch of entry ${number} does not undo it`;
    if (number === head && !same(position, stored)) return 'its stored state is not where its patches lead';
    if (!referee || !standing.has(entry)) {
      positionSchema.parse(position);
      isInStep = false;
      continue;
    }
    const step = input ? applyInput(referee, state, input) : referee.start();
    if (isRefusal(step)) return `entry ${number} is refused (${step.refused})`;
    const stated = events.map((event) => game.migrate.event(event, stateVersion));
    if (!same(step.events, stated)) return `entry ${number} has other events than the rules give`;
    // Equal states that are changed alike stay equal, so as a rule only the change need be compared.
    if (
      !isInStep ||
      number % entriesBetweenReports === 0 ||
      !isSamePatch(diff({ state }, { state: step.state }), patch)
    ) {
      const walked = positionSchema.parse(position).state;
      isInStep = isCurrent && same(step.state, walked);
      if (!same(step.state, game.migrate.state(walked, stateVersion)))
        return `entry ${number} has another state than the rules give`;
    }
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
      const entries = store.journal(id).everything();
      const standing = standingOf(entries, row.head);
      answers += standing.filter(({ input }) => input?.kind === 'answer').length;
      const current = standing.every(({ rulesVersion }) => rulesVersion === game.rulesVersion);
      if (!current) notReplayed += 1;
      const fault = faultOf(row, entries, game, current ? stored.referee : null);
      if (fault) problems.push(`Game ${id}: ${fault}.`);
    } catch {
      problems.push(`Game ${id}: its journal cannot be read.`);
    }
  }
  return { ok: problems.length === 0, games: ids.length, answers, notReplayed, problems };
}
