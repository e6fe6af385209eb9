import type { WholeEntry } from '../../../db/journal';
import { isRefusal, type Refusal } from '../../../engine/refusal';
import { type Catalogue, titleIn } from '../../catalogue';
import { readProposals } from '../../match/askings';
import { checkJournal, stands } from '../../match/journal-check';
import { readPosition, readStored, type Stored } from '../../match/stored';
import { isRecordAtFault } from '../../unreadable';
import { refuse } from '../../refusals';
import type { GameInShare } from './checked';
import { type FiledGame, rowOf, withoutJournal } from './format';
import { fileLimits } from './limits';
import type { GameInFile } from './read-game';

/** What is remembered of an entry once it has been replayed. */
type Mark = Pick<WholeEntry, 'by' | 'struckBy' | 'rewindsTo'>;

interface SoundGame {
  /** Its rows are made only if they are wanted, which an export's check does not. */
  game(): GameInShare;
  setup: unknown;
  /** What it counts for in a campaign. Null until it is over. */
  tally: unknown;
}

/** Whether exactly those entries are struck out that the corrections in force have replaced. */
function strikesAgree(entries: Mark[], head: number): boolean {
  const unstruck: number[] = [];
  for (const [i, { rewindsTo = null }] of entries.entries()) {
    if (rewindsTo !== null && (rewindsTo < 1 || rewindsTo >= i)) return false;
    while (rewindsTo !== null && i < head && (unstruck.at(-1) ?? 0) > rewindsTo) {
      if (entries[(unstruck.pop() ?? 0) - 1]?.struckBy !== i + 1) return false;
    }
    unstruck.push(i + 1);
  }
  return unstruck.every((number) => entries[number - 1]?.struckBy === undefined);
}

function faultOfNumbering(filed: FiledGame, entries: Mark[]): string | null {
  const numbers = Object.values(filed.askings.open);
  if (new Set(numbers).size < numbers.length || numbers.some((number) => number >= filed.askings.next))
    return 'its questions are wrongly numbered';
  if (new Set(filed.clocks.map(({ name }) => name)).size < filed.clocks.length) return 'it has a clock twice';
  if (entries[0]?.by !== 'start') return 'its journal has no start';
  return strikesAgree(entries, filed.head) ? null : 'its corrections do not match its journal';
}

/** Replays a game, and gives its first fault or else what it found. It throws for what cannot be read at all. */
function replay({ game: filed, journal }: GameInFile, stored: Stored, progressed?: () => void) {
  const { title, referee, setup, position } = stored;
  const { head, stateVersion } = filed;
  const eventsOf = ({ events }: WholeEntry) =>
    events.map((event) => title.game.migrate.event(event, stateVersion));
  const counts = filed.booking && referee.outcome(position.state);
  let [marks, events]: [Mark[], ReturnType<typeof eventsOf>] = [[], []];

  function* entries(): Generator<WholeEntry> {
    [marks, events] = [[], []];
    for (const entry of journal.entries()) {
      const { by, struckBy, rewindsTo } = entry;
      marks.push({ by, struckBy, rewindsTo });
      if (counts && stands(entry, head)) for (const event of eventsOf(entry)) events.push(event);
      yield entry;
    }
  }
  // Undo and redo also reach these.
  function notPlayed(entry: WholeEntry, then: unknown): void {
    readPosition(title, then, stateVersion);
    eventsOf(entry);
  }

  const replayed = checkJournal(stored, { entries, notPlayed, progressed });
  const fault = faultOfNumbering(filed, marks) ?? replayed.fault;
  if (fault) return fault;
  readProposals(referee.questions(position.state));
  referee.show.state(position.state, { seats: [] });
  return {
    tally: counts ? title.game.series?.tally(setup, position.state, events) : null,
    entriesByPeople: marks.filter(({ by }) => by === 'person').length,
  };
}

/** Checks a game from a file as strictly as `turncard check` checks a stored one. */
export function checkGame(
  catalogue: Catalogue,
  inFile: GameInFile,
  progressed?: () => void,
): SoundGame | Refusal {
  const { game: filed, journal } = inFile;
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
    const found = replay(inFile, stored, progressed);
    if (journal.refusal) return journal.refusal;
    if (typeof found === 'string') return damaged(found);
    const whole = () => ({ ...withoutJournal(filed, found.entriesByPeople), journal: journal.packed() });
    return { game: whole, setup: stored.setup, tally: found.tally };
  } catch (error) {
    if (journal.refusal) return journal.refusal;
    return isRecordAtFault(error)
      ? damaged('its journal cannot be read')
      : refuse('replayFailed', filed.name);
  }
}
