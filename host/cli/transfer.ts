import { type Command, Option } from 'commander';
import { causeOf, remedyFor } from '../../db/problems';
import { Store } from '../../db/store';
import { refuseSize } from '../../engine/format';
import { count } from '../../engine/words';
import { changesBySide, bundleFile, describeImport } from '../../protocol/bundle';
import {
  type Clash,
  type ConflictChoice,
  type ImportReport,
  type Side,
  sides,
} from '../../protocol/transfer';
import { catalogue } from '../catalogue';
import { dataFolder } from '../data-folder';
import { warningsOf } from '../features/backups/warnings';
import { checkOnThread, faultOfExport } from '../features/transfer/check-on-thread';
import { planImport } from '../features/transfer/import-plan';
import { gather, pack } from '../features/transfer/pack';
import type { CheckedBundle } from '../features/transfer/checked';
import { Cutter } from '../features/transfer/splitting';
import { Spool } from '../features/transfer/spool';
import { bundleOf, type Progress } from '../features/transfer/unpack';
import { builtWorker } from '../workers/thread';
import { checkTarget, readParts, writeFile } from './files';
import { dataFlag, fail, orFail, print, printable, warn } from './flags';
import { keepHeapsSmall } from './heaps';
import { progressBar } from './progress';
import { reading } from './reading';

function describeClash({ name, conflicts }: Clash): string {
  const each = conflicts.map(
    ({ about, cause, here, file }) => `${about}: ${cause} [Here: ${here}] [File: ${file}]`,
  );
  return (
    `"${name}" is already here, and ${count(conflicts.length, 'thing')} went two ways. ${each.join(' ')} ` +
    'Give --prefer here or --prefer file to merge the two copies, --replace, which puts what is here in the bin, or --keep-both.'
  );
}

const workers = { catalogue, workerFile: builtWorker };

function packFrom(store: Store, id: string, write: (bytes: Uint8Array) => void) {
  const bundle = orFail(gather({ store, catalogue }, id));
  const written = orFail(pack(bundle, write));
  return { is: bundle.campaign ? 'campaign' : 'game', name: bundle.name, ...written };
}

const exportTo = (file: string, id: string, { data, force }: ExportFlags) =>
  writeFile(file, async (write, descriptor) => {
    const { is, name, games, bytes } =
      reading(data, null, (store) => packFrom(store, id, write)) ??
      fail('Nothing is stored yet, so there is no such campaign or game.');
    orFail(await faultOfExport(workers, { descriptor, length: bytes }));
    // The check can take a minute, in which the file may have appeared.
    checkTarget(file, force);
    return { is, id, name, games, file, bytes };
  });

async function importFile(file: string, folder: string, choice: ConflictChoice): Promise<ImportReport> {
  const [spool, cutter] = [new Spool(), new Cutter()];
  let bar: { draw(done: number): void; total: number } | undefined;
  const progressed = ({ done, total }: Progress) => (bar ??= { draw: progressBar(total), total }).draw(done);
  try {
    await readParts(file, bundleFile.mostBytes, (part, size) => {
      orFail(size > bundleFile.mostBytes ? refuseSize(bundleFile) : cutter.add(part));
      spool.add(part);
    });
    const checked = await checkOnThread(workers, spool.bytes, { keepsGames: true, progressed });
    bar?.draw(bar.total);
    return await importInto(folder, bundleOf(spool.bytes, orFail(checked)), choice);
  } finally {
    spool.close();
  }
}

async function importInto(
  folder: string,
  file: CheckedBundle,
  choice: ConflictChoice,
): Promise<ImportReport> {
  const store = await Store.open(folder);
  try {
    warningsOf(store).forEach(warn);
    return store.atomically(() => {
      const plan = orFail(planImport({ store, catalogue }, file, choice));
      if ('conflicts' in plan) fail(describeClash(plan));
      if (choice === 'replace' && plan.touches.includes(store.settings.all().openGame ?? ''))
        store.settings.set('openGame', undefined);
      plan.apply();
      return plan.report;
    });
  } catch (error) {
    const cause = causeOf(error);
    if (!cause) throw error;
    fail(`Nothing was imported, because ${cause}. ${remedyFor(error)}`);
  } finally {
    store.close();
  }
}

const linesOf = (report: ImportReport): string[] => [
  describeImport(report),
  ...changesBySide(report).flatMap(({ heading, items }) => [
    `${heading}:`,
    ...items.map((item) => `  ${item}`),
  ]),
  ...report.notes,
];

interface ExportFlags {
  data?: string;
  force?: true;
}

interface ImportFlags {
  data?: string;
  prefer?: Side;
  replace?: true;
  keepBoth?: true;
}

export function addTransfer(program: Command): void {
  program
    .command('export')
    .description('write a campaign with all its games, or one game, to a file')
    .argument('<id>', 'a campaign or a game, as "turncard list" shows it')
    .argument('<file>', 'the file to write, such as season.turncard')
    .option('--force', 'write over the file if it exists')
    .addOption(dataFlag())
    .action(async (id: string, file: string, flags: ExportFlags, command: Command) => {
      checkTarget(file, flags.force);
      keepHeapsSmall();
      const done = await exportTo(file, id, flags);
      const games = done.is === 'campaign' ? `, with ${count(done.games, 'game')},` : '';
      print(command, done, [printable(`Exported "${done.name}"${games} to ${file}`)]);
    });

  program
    .command('import')
    .description('add the campaign or the game in a file, or merge it with the copy that is here')
    .argument('<file>', 'a file that Turncard exported')
    .addOption(
      new Option('--prefer <copy>', 'the copy to keep where a game or a term went two ways')
        .choices(sides)
        .conflicts(['replace', 'keepBoth']),
    )
    .addOption(new Option('--replace', 'if it is already here, put that in the bin').conflicts('keepBoth'))
    .option('--keep-both', 'if it is already here, add the file as a copy')
    .addOption(dataFlag())
    .action(async (file: string, flags: ImportFlags, command: Command) => {
      keepHeapsSmall();
      const merge = { here: [], file: [], rest: flags.prefer };
      const choice = flags.replace ? 'replace' : flags.keepBoth ? 'keep-both' : merge;
      const report = await importFile(file, dataFolder(flags.data), choice);
      print(command, report, linesOf(report).map(printable));
    });
}
