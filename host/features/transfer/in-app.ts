import { createHash } from 'node:crypto';
import { isRefusal, type Refusal } from '../../../engine/refusal';
import type { ImportResult, ConflictChoice } from '../../../protocol/transfer';
import { openGame } from '../library';
import type { Session } from '../../session/session';
import { checkOnThread } from './examine';
import { planImport } from './import-plan';
import { gather } from './pack';
import type { Unpacked } from './unpack';

/** A file that clashes is sent again with the user's answer, and a big one is too slow to check twice. */
const awaitingAnswer = new WeakMap<Session, { digest: string; file: Unpacked }>();
const answerWait = 10 * 60_000;

function keepChecked(room: Session, digest: string, file: Unpacked): void {
  awaitingAnswer.set(room, { digest, file });
  setTimeout(() => awaitingAnswer.delete(room), answerWait).unref();
}

export async function exportFrom(room: Session, id: string): Promise<{ bytes: Uint8Array } | Refusal> {
  const bundle = gather(room.store, room.options.catalogue, id);
  return isRefusal(bundle) ? bundle : room.errands.run({ task: 'pack', bundle });
}

export async function importInto(
  room: Session,
  bytes: Uint8Array,
  choice: ConflictChoice,
): Promise<ImportResult | Refusal> {
  const digest = createHash('sha256').update(bytes).digest('hex');
  const checked = awaitingAnswer.get(room);
  awaitingAnswer.delete(room);
  const file = checked?.digest === digest ? checked.file : await checkOnThread(room.errands, bytes);
  if (isRefusal(file)) return file;
  const plan = planImport(room.store, room.options.catalogue, file, choice);
  if (isRefusal(plan)) return plan;
  if ('conflicts' in plan) {
    keepChecked(room, digest, file);
    return plan;
  }

  // A game stores its clock as it is closed, which must not land on the game that takes its id.
  const displaced = room.match && plan.touches.includes(room.match.id) ? room.match : null;
  const stillOpen = displaced && room.change(() => room.present(null));
  if (stillOpen) return stillOpen;
  const refusal = room.change(() => {
    plan.apply();
    // The open game shows its campaign's name.
    return room.match ? 'rewritten' : null;
  });
  if (displaced && (refusal || choice !== 'replace')) openGame(room, displaced.id);
  return refusal ?? plan.report;
}
