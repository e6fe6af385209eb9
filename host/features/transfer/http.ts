import { createHash } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import { Readable } from 'node:stream';
import { setTimeout as pause } from 'node:timers/promises';
import { isRefusal, type Refusal } from '../../../engine/refusal';
import { bundleFile } from '../../../protocol/bundle';
import type { ConflictChoice, ImportResult } from '../../../protocol/transfer';
import { refuse } from '../../refusals';
import { receiveParts, type Reply, replyWith } from '../../server/body';
import type { SessionWith, Writer } from '../../session/session';
import { Cancelled, type WorkerSetup } from '../../workers/thread';
import { openGame } from '../library';
import { checkOnThread, faultOfExport } from './check-on-thread';
import { type ImportPlan, planImport } from './import-plan';
import { gather, pack } from './pack';
import { Cutter } from './splitting';
import { type FileBytes, NoRoom, partsOf, Spool } from './spool';
import { bundleOf, type CheckedShares, type Progress } from './unpack';

/** Milliseconds for which a checked file is kept while the user answers its conflicts. */
const answerWait = 10 * 60_000;

/** A file of so many bytes is slow enough to be cancelled, and a Cancel takes this many milliseconds to arrive. */
const [slowToImport, lastChance] = [2 ** 20, 100];

function choiceIn(last = 'merge'): ConflictChoice | null {
  const [way, query] = last.split('?');
  if (way === 'replace' || way === 'keep-both') return way;
  const keys = (side: string) => new URLSearchParams(query).get(side)?.split(',') ?? [];
  return way === 'merge' ? { here: keys('here'), file: keys('file') } : null;
}

function* copiesOf(parts: Iterable<Buffer>): Generator<Buffer> {
  for (const part of parts) yield Buffer.from(part);
}

function applyImport(session: Writer, plan: ImportPlan, choice: ConflictChoice): ImportResult | Refusal {
  // A game stores its clock as it closes, so close it before another game takes its id.
  const displaced = session.match && plan.touches.includes(session.match.id) ? session.match : null;
  const stillOpen = displaced && session.change(() => session.present(null));
  if (stillOpen) return stillOpen;
  const refusal = session.change(() => {
    plan.apply();
    // The open game shows its campaign's name, which may have changed.
    return session.match ? 'rewritten' : null;
  });
  if (displaced && (refusal || choice !== 'replace')) openGame(session, displaced.id);
  return refusal ?? plan.report;
}

/** Serves `/files/campaign/LAST`, where `LAST` is the id to export, or what an import is to do about conflicts. */
export function bundleRoute(session: Writer & SessionWith<'clients'>, workers: WorkerSetup) {
  /** A file that clashes is sent again with the user's answer, and a big one is too slow to check twice. */
  let awaitingAnswer: { digest: string; file: CheckedShares } | undefined;

  function check(bytes: FileBytes, signal: AbortSignal) {
    let told = -1;
    const tell = ({ done, total }: Progress) => {
      if (done > told) session.clients.tell({ type: 'import-progress', done, total }, 'console');
      told = done;
    };
    return checkOnThread(workers, bytes, { keepsGames: true, progressed: tell, signal });
  }

  async function importFile(
    bytes: FileBytes,
    digest: string,
    choice: ConflictChoice,
    signal: AbortSignal,
  ): Promise<ImportResult | Refusal> {
    const checked = awaitingAnswer;
    awaitingAnswer = undefined;
    const file = checked?.digest === digest ? checked.file : await check(bytes, signal);
    // From here on it cannot be cancelled. The pause lets in a Cancel that was pressed before the Console knew that.
    session.clients.tell({ type: 'import-progress', done: 1, total: 1 }, 'console');
    if (!isRefusal(file) && bytes.length > slowToImport) await pause(lastChance);
    if (signal.aborted) throw new Cancelled();
    if (isRefusal(file)) return file;
    const plan = planImport(session, bundleOf(bytes, file), choice);
    if (isRefusal(plan)) return plan;
    if (!('conflicts' in plan)) return applyImport(session, plan, choice);
    awaitingAnswer = { digest, file };
    setTimeout(forgetChecked, answerWait).unref();
    return plan;
  }
  const forgetChecked = () => (awaitingAnswer = undefined);

  async function receiveFile(request: IncomingMessage, choice: ConflictChoice, signal: AbortSignal) {
    const [spool, cutter, hash] = [new Spool(), new Cutter(), createHash('sha256')];
    try {
      const refused = await receiveParts(request, bundleFile, (part) => {
        hash.update(part);
        spool.add(part);
        // A file that is past a limit is refused as soon as that shows.
        return cutter.add(part);
      });
      return refused ?? replyWith(await importFile(spool.bytes, hash.digest('hex'), choice, signal));
    } finally {
      spool.close();
    }
  }

  async function exportFile(id: string, signal: AbortSignal): Promise<Readable | Refusal> {
    const spool = new Spool();
    let file: Readable | undefined;
    try {
      const bundle = gather(session, id);
      const packed = isRefusal(bundle) ? bundle : pack(bundle, (part) => spool.add(part));
      if (isRefusal(packed)) return packed;
      const { bytes } = spool;
      const fault = await faultOfExport(workers, bytes, signal);
      if (fault) return fault;
      return (file = Readable.from(copiesOf(partsOf(bytes)), { objectMode: false }).once('close', () =>
        spool.close(),
      ));
    } finally {
      if (!file) spool.close();
    }
  }

  return async (request: IncomingMessage, last?: string): Promise<Reply> => {
    // The Console cancels by hanging up, and the host does the same as it closes.
    const gone = new AbortController();
    const hangUp = () => gone.abort();
    const { socket } = request;
    socket.once('close', hangUp);
    try {
      if (request.method === 'GET' && last) return replyWith(await exportFile(last, gone.signal));
      const choice = choiceIn(request.method === 'POST' ? last : undefined);
      return choice ? await receiveFile(request, choice, gone.signal) : [404, refuse('unknownImportChoice')];
    } catch (error) {
      if (error instanceof NoRoom) return replyWith(error.refusal);
      throw error;
    } finally {
      socket.off('close', hangUp);
    }
  };
}
