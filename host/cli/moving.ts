import { type Command, Option } from 'commander';
import { causeOf, remedyFor } from '../../db/problems';
import { Store } from '../../db/store';
import { isRefusal, type Refusal, refuse } from '../../engine/refusal';
import { count } from '../../engine/words';
import { changesBySide, bundleFile, describeImport } from '../../protocol/bundle';
import {
  type ImportResult,
  type Clash,
  type ImportReport,
  noChoices,
  type ConflictChoice,
  type Side,
  sides,
} from '../../protocol/transfer';
import { catalogue } from '../catalogue';
import { dataFolder } from '../data-folder';
import { warningsOf } from '../features/backups/warnings';
import { identityOf } from '../features/transfer/identity';
import { checkOnThread } from '../features/transfer/examine';
import { planImport } from '../features/transfer/import-plan';
import { gather, pack } from '../features/transfer/pack';
import type { CheckedBundle } from '../features/transfer/checked';
import { builtWorker, Thread } from '../workers/thread';
import { readFile, refuseTarget, writeFile } from './files';
import { dataFlag, print, warn } from './flags';
import { printable, reading } from './reading';

function granted<T>(result: T | Refusal): T {
  if (isRefusal(result)) throw new Error(printable(result.refused));
  return result;
}

async function land(
  folder: string,
  file: CheckedBundle,
  choice: ConflictChoice,
): Promise<ImportResult | Refusal> {
  const store = await Store.open(folder);
  try {
    warningsOf(store).forEach(warn);
    return store.atomically(() => {
      const plan = planImport(store, catalogue, file, choice);
      if (isRefusal(plan) || 'conflicts' in plan) return plan;
      if (choice === 'replace' && plan.touches.includes(store.settings.all().openGame ?? ''))
        store.settings.set('openGame', undefined);
      plan.apply();
      return plan.report;
    });
  } catch (error) {
    const cause = causeOf(error);
    if (!cause) throw error;
    return refuse(`Nothing was imported, because ${cause}. ${remedyFor(error)}`);
  } finally {
    store.close();
  }
}

function refuseClash({ name, conflicts }: Clash): Refusal {
  const each = conflicts.map(
    ({ about, cause, here, file }) => `${about}: ${cause} [Here: ${here}] [File: ${file}]`,
  );
  return refuse(
    `"${name}" is already here, and ${count(conflicts.length, 'thing')} went two ways. ${each.join(' ').replaceAll('\n', ' ')} ` +
      'Give --prefer here or --prefer file to merge the two copies, --replace, which puts what is here in the bin, or --keep-both.',
  );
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

export function addMoving(program: Command): void {
  program
    .command('export')
    .description('write a campaign with all its games, or one game, to a file')
    .argument('<id>', 'a campaign or a game, as "turncard list" shows it')
    .argument('<file>', 'the file to write, such as season.turncard')
    .option('--force', 'write over the file if it exists')
    .addOption(dataFlag())
    .action((id: string, file: string, flags: { data?: string; force?: true }, command: Command) => {
      const force = flags.force ?? false;
      granted(refuseTarget(file, force));
      const nothing = refuse('Nothing is stored yet, so there is no such campaign or game.');
      const bundle = granted(reading(flags.data, nothing, (store) => gather(store, catalogue, id)));
      const { bytes } = granted(pack(catalogue, bundle));
      granted(refuseTarget(file, force) ?? writeFile(file, bytes));
      const done = { ...identityOf(bundle), games: bundle.games.length, file, bytes: bytes.length };
      const games = bundle.campaign ? `, with ${count(done.games, 'game')},` : '';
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
      const bytes = granted(await readFile(file, bundleFile.mostBytes));
      const thread = new Thread({ catalogue, workerFile: builtWorker });
      const unpacked = granted(await checkOnThread(thread, bytes).finally(() => thread.close()));
      const choice = flags.replace
        ? 'replace'
        : flags.keepBoth
          ? 'keep-both'
          : { ...noChoices, rest: flags.prefer };
      const outcome = granted(await land(dataFolder(flags.data), unpacked, choice));
      const report = granted(outcome.result === 'clash' ? refuseClash(outcome) : outcome);
      print(command, report, linesOf(report).map(printable));
    });
}
