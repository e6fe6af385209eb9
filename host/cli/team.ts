import { type Command, Option } from 'commander';
import { isRefusal } from '../../engine/refusal';
import { catalogue } from '../catalogue';
import { readFile } from './files';
import { print } from './flags';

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
      const bytes = await readFile(file, sheets.mostBytes);
      const report = isRefusal(bytes) ? bytes : sheets.check(bytes, league);
      if (isRefusal(report)) command.error(report.refused);
      print(command, report.json, report.words);
    });
}
