import type { GameRow } from '../../../db/games';
import { patched } from '../../../engine/patch';
import { isRefusal, type Refusal, refuse } from '../../../engine/refusal';
import { type Catalogue, titleIn } from '../../catalogue';
import { entriesBetweenReports, faultOf } from '../../match/audit';
import { readPosition, readStored, type Stored } from '../../match/stored';
import { tooNew } from '../../refusals';
import { isRecordAtFault } from '../../unreadable';
import { type FiledGame, storedGame } from './format';
import { sealed, type SealedGame } from './checked';

export interface SoundGame {
  sealed: SealedGame;
  setup: unknown;
  /** What it counts for in a campaign. Null until it is over. */
  tally: unknown;
}

/** Of a game without its journal, or of a plan. The host's own thread reads those whenever it lists them. */
export const mostOfRecord = 8 * 2 ** 20;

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

function faultOfBookkeeping(filed: FiledGame): string | null {
  const numbers = Object.values(filed.askings.open);
  if (new Set(numbers).size < numbers.length || numbers.some((number) => number >= filed.askings.next))
    return 'its questions are wrongly numbered';
  if (new Set(filed.clocks.map(({ name }) => name)).size < filed.clocks.length) return 'it has a clock twice';
  if (filed.entries[0]?.by !== 'start') return 'its journal has no start';
  return strikesAgree(filed) ? null : 'its corrections do not match its journal';
}

/** It throws for what cannot be read at all. */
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
  const journal = {
    everything: () => entries,
    patches: (after: number, upTo: number) => entries.slice(after, upTo).map(({ patch }) => patch),
  };
  const standing = entries.slice(0, head).filter((each) => (each.struckBy ?? each.rewindsTo) === undefined);
  const current = standing.every(({ rulesVersion }) => rulesVersion === game.rulesVersion);
  const fault = faultOf(row, journal, standing, game, current ? referee : null, progressed);
  if (fault) return fault;

  const eventsOf = ({ events }: { events: unknown[] }) =>
    events.map((event) => game.migrate.event(event, stateVersion));
  // Undo and redo also reach the entries that were not replayed.
  const replayed = new Set(current ? standing : []);
  if (replayed.size < entries.length) {
    let then = patched(filed.position, journal.patches(0, head).reverse(), 'was');
    for (const entry of entries) {
      if (entry.number % entriesBetweenReports === 1) progressed?.();
      then = patched(then, [entry.patch], 'now');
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

/** Holds a game of a file to all that `turncard check` asks of a stored one. */
export function checkGame(
  catalogue: Catalogue,
  filed: FiledGame,
  progressed?: () => void,
): SoundGame | Refusal {
  const damaged = (fault: string) => refuse(`The game "${filed.name}" is damaged: ${fault}.`);
  const game = titleIn(catalogue, filed.kind)?.game;
  if (!game) return refuse(`"${filed.name}" is a game of "${filed.kind}", which this release does not play.`);
  if (filed.stateVersion > game.stateVersion) return tooNew(filed);
  const whole = storedGame(filed);
  const { setup, position, askings, seeds } = whole;
  if (setup.length + position.length + askings.length + seeds.length > mostOfRecord)
    return refuse(
      `The game "${filed.name}" is too big: without its journal, a game can take ${mostOfRecord / 2 ** 20} MB at most.`,
    );
  const row = { ...whole, binnedAt: null };
  const stored = readStored(catalogue, row);
  if (isRefusal(stored)) return damaged('its set-up, its seeds or its position cannot be read');
  try {
    const found = faultOfBookkeeping(filed) ?? replay(filed, row, stored, progressed);
    return typeof found === 'string'
      ? damaged(found)
      : { sealed: sealed(whole), setup: stored.setup, tally: found.tally };
  } catch (error) {
    return isRecordAtFault(error)
      ? damaged('its journal cannot be read')
      : refuse(
          `The game "${filed.name}" cannot be replayed. Either its journal is damaged, or Turncard has a fault.`,
        );
  }
}
