import { createHash } from 'node:crypto';
import { isRefusal, type Refusal } from '../../../engine/refusal';
import type { ImportResult, ConflictChoice } from '../../../protocol/transfer';
import { openGame } from '../library';
import type { Reader, Writer } from '../../session/session';
import type { Thread } from '../../workers/thread';
import { checkOnThread } from './examine';
import { planImport } from './import-plan';
import { gather } from './pack';
import type { CheckedBundle } from './checked';

/** A file that clashes is sent again with the user's answer, and a big one is too slow to check twice. */
const awaitingAnswer = new WeakMap<Writer, { digest: string; file: CheckedBundle }>();
const answerWait = 10 * 60_000;

function keepChecked(session: Writer, digest: string, file: CheckedBundle): void {
  awaitingAnswer.set(session, { digest, file });
  setTimeout(() => awaitingAnswer.delete(session), answerWait).unref();
}

export async function exportFrom(
  session: Reader,
  jobThread: Thread,
  id: string,
): Promise<{ bytes: Uint8Array } | Refusal> {
  const bundle = gather(session.store, session.catalogue, id);
  return isRefusal(bundle) ? bundle : jobThread.run({ task: 'pack', bundle });
}

export async function importInto(
  session: Writer,
  jobThread: Thread,
  bytes: Uint8Array,
  choice: ConflictChoice,
): Promise<ImportResult | Refusal> {
  const digest = createHash('sha256').update(bytes).digest('hex');
  const checked = awaitingAnswer.get(session);
  awaitingAnswer.delete(session);
  const file = checked?.digest === digest ? checked.file : await checkOnThread(jobThread, bytes);
  if (isRefusal(file)) return file;
  const plan = planImport(session.store, session.catalogue, file, choice);
  if (isRefusal(plan)) return plan;
  if ('conflicts' in plan) {
    keepChecked(session, digest, file);
    return plan;
  }

  // A game stores its clock as it is closed, which must not land on the game that takes its id.
  const displaced = session.match && plan.touches.includes(session.match.id) ? session.match : null;
  const stillOpen = displaced && session.change(() => session.present(null));
  if (stillOpen) return stillOpen;
  const refusal = session.change(() => {
    plan.apply();
    // The open game shows its campaign's name.
    return session.match ? 'rewritten' : null;
  });
  if (displaced && (refusal || choice !== 'replace')) openGame(session, displaced.id);
  return refusal ?? plan.report;
}
