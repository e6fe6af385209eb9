import { type Command, Option } from 'commander';
import { causeOf, remedyFor } from '../../db/problems';
import { Store } from '../../db/store';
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
import { checkOnThread } from '../features/transfer/check-on-thread';
import { planImport } from '../features/transfer/import-plan';
import { gather, pack } from '../features/transfer/pack';
import type { CheckedBundle } from '../features/transfer/checked';
import { builtWorker } from '../workers/thread';
import { checkTarget, readFile, writeFile } from './files';
import { dataFlag, fail, orFail, print, printable, warn } from './flags';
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

function exportFrom(store: Store, id: string, file: string, force?: true) {
  const bundle = orFail(gather({ store, catalogue }, id));
  const { games, bytes } = writeFile(file, (write) => {
    const written = orFail(pack(catalogue, bundle, write));
    // Packing can take a minute, in which the file may have appeared.
    checkTarget(file, force);
    return written;
  });
  return { is: bundle.campaign ? 'campaign' : 'game', id, name: bundle.name, games, file, bytes };
}

async function checkFile(file: string): Promise<CheckedBundle> {
  const bytes = await readFile(file, bundleFile.mostBytes);
  let bar: { draw(done: number): void; total: number } | undefined;
  const checked = await checkOnThread({ catalogue, workerFile: builtWorker }, bytes, ({ done, total }) =>
    (bar ??= { draw: progressBar(total), total }).draw(done),
  );
  bar?.draw(bar.total);
  return orFail(checked);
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
    .action((id: string, file: string, flags: { data?: string; force?: true }, command: Command) => {
      checkTarget(file, flags.force);
      const done =
        reading(flags.data, null, (store) => exportFrom(store, id, file, flags.force)) ??
        fail('Nothing is stored yet, so there is no such campaign or game.');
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
      const unpacked = await checkFile(file);
      const merge = { here: [], file: [], rest: flags.prefer };
      const choice = flags.replace ? 'replace' : flags.keepBoth ? 'keep-both' : merge;
      const report = await importInto(dataFolder(flags.data), unpacked, choice);
      print(command, report, linesOf(report).map(printable));
    });
}
