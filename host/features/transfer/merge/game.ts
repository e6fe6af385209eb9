import type { GameRow } from '../../../../db/games';
import type { StepRow } from '../../../../db/journal';
import { rowsIn } from '../../../../db/packing';
import { same } from '../../../../engine/json';
import { assertDefined } from '../../../../engine/refusal';
import { count } from '../../../../engine/words';
import type { Side } from '../../../../protocol/transfer';
import { titleIn } from '../../../catalogue';
import { chapterOf } from '../../../match/standing';
import { hasReadableJournal, parsed } from '../../../match/stored';
import { digestOf } from '../../versions/term';
import { binCopy, displaceGame, storeGame } from '../copies';
import type { CheckedGame } from '../checked';
import { describeBranch } from './branch';
import { type Merge, otherThan } from './merge';

/** What is compared of an entry. Its events and patch follow from this, and change shape between releases. */
const doneIn = ({ by, input, rewindsTo }: StepRow) => [by, parsed(input), rewindsTo];

const sameJson = (one: string, other: string) => one === other || same(parsed(one), parsed(other));

/** How many entries two copies begin with alike, the undone ones too. */
function sharedBy(row: GameRow, ours: StepRow[], game: CheckedGame, theirs: StepRow[]): number {
  const sameStart =
    row.kind === game.kind &&
    sameJson(row.seeds, game.seeds) &&
    (row.stateVersion !== game.stateVersion || sameJson(row.setup, game.setup));
  if (!sameStart) return 0;
  const first = ours.findIndex((step, i) => !theirs[i] || !same(doneIn(step), doneIn(theirs[i])));
  return first < 0 ? ours.length : first;
}

/** Decides between two copies that have diverged. The choice is stored, so that the other machine need not be asked again. */
function chooseBranch(merge: Merge, row: GameRow, game: CheckedGame, shared: number): Side {
  const { store, catalogue } = merge;
  const ours = assertDefined(store.transfer.game(row.id), 'a stored game');
  const [ourEntries, theirs] = [store.journal(row.id).allRows(), rowsIn(game.journal)];
  const here = digestOf(ourEntries.slice(0, row.head).map(doneIn));
  const file = digestOf(theirs.slice(0, game.head).map(doneIn));
  const rejected = new Set([...(ours.versions.rejected ?? []), ...(game.versions.rejected ?? [])]);
  if (rejected.has(file) && !rejected.has(here)) {
    merge.changes.here.add(`"${row.name}", as it was chosen over the file's copy`);
    return 'here';
  }

  const afterwards = 'The other copy is in the bin.';
  let side: Side = 'file';
  if (rejected.has(here) && !rejected.has(file)) {
    merge.changes.file.add(`"${row.name}", as it was chosen on the other machine`);
    merge.notes.push(
      `"${row.name}" went two ways, and the file's was chosen where it came from. ${afterwards}`,
    );
  } else {
    const chapter = chapterOf(titleIn(catalogue, row.kind)?.game, theirs[shared]?.chapter);
    side = merge.choose(
      {
        about: `"${row.name}"`,
        cause:
          shared > 0 ? `They part in ${chapter}, after ${count(shared, 'step')}.` : 'They began differently.',
        here: describeBranch(catalogue, row, ourEntries, shared),
        file: describeBranch(catalogue, game, theirs, shared),
        afterwards,
      },
      [here, file],
    );
  }
  const loser = otherThan(side);
  merge.writes.push(() => {
    binCopy(store, loser === 'here' ? ours : game, loser);
    store.versions.add(row.id, { rejected: [{ here, file }[loser]] });
  });
  return side;
}

/** The copy whose journal is to be kept. An import never takes back an answer that stands here, unless it has asked. */
function mergeJournals(merge: Merge, row: GameRow, game: CheckedGame): Side {
  const shared = sharedBy(row, merge.store.journal(row.id).steps(), game, rowsIn(game.journal));
  const more = (steps: number) => `${count(steps, 'more step')} of "${row.name}"`;
  if (shared >= game.head) {
    if (row.head > game.head) merge.changes.here.add(more(row.head - game.head));
    if (row.head < game.head) {
      merge.changes.here.add(`An undo in "${row.name}"`);
      merge.notes.push(
        `The file has ${more(game.head - row.head)}, which were undone here. Redo brings them back.`,
      );
    }
    return 'here';
  }
  if (shared < row.head) return chooseBranch(merge, row, game, shared);
  merge.changes.file.add(more(game.head - row.head));
  return 'file';
}

/** The file's copy takes the place of one that cannot be read. That goes to the bin as it is. */
function replaceDamaged({ store, changes, notes, touched, writes }: Merge, game: CheckedGame): string {
  changes.file.add(`"${game.name}"`);
  notes.push(`The copy of "${game.name}" that was here is damaged, and is in the bin.`);
  touched.add(game.id);
  writes.push(() => {
    const moved = displaceGame(store, game);
    if (moved) store.campaigns.passSlot(moved, game.id);
  });
  return game.name;
}

/** Merges a file's game with the stored one of the same id, and gives the name that it is to have. */
export function mergeGame(merge: Merge, row: GameRow, game: CheckedGame): string {
  const { store } = merge;
  if (!hasReadableJournal(store, row.id)) return replaceDamaged(merge, game);
  const histories = { here: store.versions.of(row.id), file: game.versions };
  const side = mergeJournals(merge, row, game);
  const name = merge.name(row.id, { here: row.name.trim(), file: game.name }, histories);
  if (side === 'file' || name !== row.name.trim()) merge.touched.add(row.id);
  merge.writes.push(() => {
    if (side === 'file') storeGame(store, game);
    store.games.rename(row.id, name);
    store.versions.add(row.id, game.versions);
  });
  return name;
}
