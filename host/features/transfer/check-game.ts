import type { GameRow } from '../../../db/games';
import type { WholeGame } from '../../../db/transfer';
import { advance } from '../../../engine/patch';
import { isRefusal, type Refusal } from '../../../engine/refusal';
import { type Catalogue, titleIn } from '../../catalogue';
import { entriesBetweenReports, faultOf, standingOf, startOf } from '../../match/audit';
import { readPosition, readStored, type Stored } from '../../match/stored';
import { isRecordAtFault } from '../../unreadable';
import { refuse } from '../../refusals';
import { type FiledGame, packedGame, rowOf } from './format';
import { fileLimits } from './limits';

interface SoundGame {
  /** Its rows are made only if they are wanted, which an export's check does not. */
  game(): WholeGame;
  setup: unknown;
  /** What it counts for in a campaign. Null until it is over. */
  tally: unknown;
}

/** Whether exactly those entries are struck out that the corrections in force have replaced. */
function strikesAgree({ entries, head }: FiledGame): boolean {
  const unstruck: number[] = [];
  for (const [i, { rewindsTo }] of entries.entries()) {
    if (rewindsTo !== undefined && (rewindsTo < 1 || rewindsTo >= i)) return false;
    while (rewindsTo !== undefined && i < head && (unstruck.at(-1) ?? 0) > rewindsTo) {
      if (entries[(unstruck.pop() ?? 0) - 1]?.struckBy !== i + 1) return false;
    }
    unstruck.push(i + 1);
  }
  return unstruck.every((number) => entries[number - 1]?.struckBy === undefined);
}

function faultOfNumbering(filed: FiledGame): string | null {
  const numbers = Object.values(filed.askings.open);
  if (new Set(numbers).size < numbers.length || numbers.some((number) => number >= filed.askings.next))
    return 'its questions are wrongly numbered';
  if (new Set(filed.clocks.map(({ name }) => name)).size < filed.clocks.length) return 'it has a clock twice';
  if (filed.entries[0]?.by !== 'start') return 'its journal has no start';
  return strikesAgree(filed) ? null : 'its corrections do not match its journal';
}

/** Replays a game, and gives its first fault or else its tally. It throws for what cannot be read at all. */
function replay(
  filed: FiledGame,
  row: GameRow,
  stored: Stored,
  progressed?: () => void,
): string | { tally: unknown } {
  const { title, referee, setup, position } = stored;
  const { game } = title;
  const { head, stateVersion } = filed;
  const entries = filed.entries.map((entry, i) => ({ ...entry, number: i + 1 }));
  const standing = standingOf(entries, head);
  const current = standing.every(({ rulesVersion }) => rulesVersion === game.rulesVersion);
  const fault = faultOf(row, entries, game, current ? referee : null, progressed);
  if (fault) return fault;

  const eventsOf = ({ events }: { events: unknown[] }) =>
    events.map((event) => game.migrate.event(event, stateVersion));
  // Undo and redo also reach the entries that were not replayed.
  const replayed = new Set(current ? standing : []);
  if (replayed.size < entries.length) {
    const then = startOf(filed.position, entries, head);
    for (const entry of entries) {
      if (entry.number % entriesBetweenReports === 1) progressed?.();
      advance(then, entry.patch);
      if (replayed.has(entry)) continue;
      readPosition(title, then, stateVersion);
      eventsOf(entry);
    }
  }
  referee.questions(position.state);
  referee.show.state(position.state, { seats: [] });
  const counts = filed.booking && referee.outcome(position.state);
  return { tally: counts ? game.series?.tally(setup, position.state, standing.flatMap(eventsOf)) : null };
}

/** Checks a game from a file as strictly as `turncard check` checks a stored one. */
export function checkGame(
  catalogue: Catalogue,
  filed: FiledGame,
  progressed?: () => void,
): SoundGame | Refusal {
  const damaged = (fault: string) => refuse('gameInconsistent', filed.name, fault);
  const game = titleIn(catalogue, filed.kind)?.game;
  if (!game) return refuse('unknownKind', filed.name, 'game', filed.kind);
  if (filed.stateVersion > game.stateVersion) return refuse('tooNew', filed.name);
  const row = rowOf(filed);
  const { setup, position, askings, seeds } = row;
  if (setup.length + position.length + askings.length + seeds.length > fileLimits.record)
    return refuse('gameTooBig', filed.name, fileLimits.record / 2 ** 20);
  const stored = readStored(catalogue, row);
  if (isRefusal(stored)) return damaged('its set-up, its seeds or its position cannot be read');
  try {
    const found = faultOfNumbering(filed) ?? replay(filed, row, stored, progressed);
    return typeof found === 'string'
      ? damaged(found)
      : { game: () => packedGame(filed), setup: stored.setup, tally: found.tally };
  } catch (error) {
    return isRecordAtFault(error)
      ? damaged('its journal cannot be read')
      : refuse('replayFailed', filed.name);
  }
}
