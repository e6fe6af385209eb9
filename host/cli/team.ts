import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { type Command, Option } from 'commander';
import { isRefusal, type Refusal, refuse } from '../../engine/refusal';
import { catalogue } from '../catalogue';
import { print } from './flags';

/** One byte past the limit is enough to refuse a file, however big it is. */
async function startOf(file: string, mostBytes: number): Promise<Uint8Array | Refusal> {
  try {
    return await buffer(createReadStream(file, { end: mostBytes }));
  } catch (error) {
    const code = error instanceof Error && 'code' in error ? String(error.code) : 'unknown cause';
    if (code === 'ENOENT') return refuse(`There is no file ${file}.`);
    return refuse(
      code === 'EISDIR' ? `${file} is a folder, and not a file.` : `${file} cannot be read (${code}).`,
    );
  }
}

export function addTeam(program: Command): void {
  const [sheets] = catalogue.flatMap(({ troupe }) => troupe.teamSheets ?? []);
  if (!sheets) return;
  const leagueFlag = new Option('--league <league>', 'whose budget to check it against');
  const command: Command = program
    .command('team')
    .description('work with team sheets')
    .command('check')
    .description('read a team sheet, price it, and say whether it is legal')
    .argument('<file>', 'a sheet saved as CSV or as text with tabs')
    .addOption(leagueFlag.choices(sheets.leagues).default(sheets.leagues[0]))
    .action(async (file: string, { league }: { league: string }) => {
      const bytes = await startOf(file, sheets.mostBytes);
      const report = isRefusal(bytes) ? bytes : sheets.check(bytes, league);
      if (isRefusal(report)) command.error(report.refused);
      print(command, report.json, report.words);
    });
}
