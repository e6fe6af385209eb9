import { randomUUID } from 'node:crypto';
import { guided, onceGuided } from '../../../db/games';
import type { Store } from '../../../db/store';
import { nameSchema } from '../../../engine/game';
import { isRefusal, type Refusal } from '../../../engine/refusal';
import type { ResultOf } from '../../../protocol/messages';
import { noAskings } from '../../match/askings';
import { Match, seedsFrom } from '../../match/match';
import { isOver } from '../../match/stored';
import { refuse } from '../../refusals';
import type { Writer } from '../../session/session';
import { markAttempt } from '../solo/attempt';
import { ReplayCursor } from './replay-cursor';

/** A binary search for the first whole number of a range that passes a test. It gives `to` if none does. */
function firstPassing(test: (step: number) => boolean, from: number, to: number): number {
  while (from < to) {
    const middle = Math.floor((from + to) / 2);
    if (test(middle)) to = middle;
    else from = middle + 1;
  }
  return from;
}

/** When a step was played is not stored, so the time that the clock ran is shared evenly among its steps. */
function setClock(store: Store, cursor: ReplayCursor, step: number, copy: string): void {
  const clockAt = (at: number) => cursor.stored.referee.clock?.(cursor.stateAt(at))?.name;
  const { name, isBrief } = cursor.stored.referee.clock?.(cursor.stateAt(step)) ?? {};
  if (name === undefined || isBrief) return;
  const first = firstPassing((at) => clockAt(at) === name, 0, step);
  const end = firstPassing((at) => clockAt(at) !== name, step, cursor.info.steps);
  const share = end === step ? 1 : (step - first) / (end - first);
  store.clocks.set(copy, name, store.clocks.elapsed(cursor.stored.row.id, name) * share);
}

function nameOfCopy(name: string): string {
  const marked = `${name.replace(/ \(copy\)$/, '')} (copy)`;
  return nameSchema.safeParse(marked).success ? marked : nameOfCopy([...name].slice(0, -1).join(''));
}

function storeCopy(store: Store, cursor: ReplayCursor, step: number, line: number): string {
  const { stored } = cursor;
  const { row } = stored;
  const id = randomUUID();
  store.games.add({
    id,
    kind: row.kind,
    name: nameOfCopy(row.name),
    stateVersion: row.stateVersion,
    // A copy of a game in play keeps the deal. New bots' seeds stop it from revealing the original's seed when it ends.
    seeds: isOver(stored) ? stored.seeds : { ...stored.seeds, bots: seedsFrom().bots },
    setup: JSON.parse(row.setup),
    challenge: row.challenge === guided ? onceGuided : row.challenge,
  });
  markAttempt(store, id, 'repeat');
  // To try a deal of the day out in a copy is as good as an undo.
  if (!isOver(stored)) markAttempt(store, row.id, 'undo');
  const position = cursor.storedPositionAt(step);
  store.journal(id).copyFrom(row.id, { revision: 1, head: line, askings: noAskings, position });
  setClock(store, cursor, step, id);
  return id;
}

/** Opens a one-off copy of a game as it was after one of its entries, with all its history up to there. */
export function playOnFrom(session: Writer, game: string, line: number): ResultOf<'play-on-from'> | Refusal {
  const { store, catalogue } = session;
  const cursor = ReplayCursor.load(session, game);
  if (isRefusal(cursor)) return cursor;
  const step = cursor.stepOf(line);
  if (step === undefined) return refuse('notAMoment');
  const outdated = cursor.stored.row.stateVersion < cursor.stored.title.game.stateVersion;
  if (outdated && store.whyNoBackup) return refuse('upgradeNeedsBackup', null, store.whyNoBackup);

  return session.begin(() => {
    const match = Match.open(store, catalogue, storeCopy(store, cursor, step, line));
    // Only a throw takes the copy back out of the file.
    if (isRefusal(match)) throw new Error(match.refused);
    return match;
  });
}
