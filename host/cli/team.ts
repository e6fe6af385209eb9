import { type Command, Option } from 'commander';
import { catalogue } from '../catalogue';
import { readFile } from './files';
import { orFail, print } from './flags';

export function addTeam(program: Command): void {
  const [sheets] = catalogue.flatMap(({ bots }) => bots.teamSheets ?? []);
  if (!sheets) return;
  const leagueFlag = new Option('--league <league>', 'whose budget to check it against');
  const command: Command = program
    .command('team')
    .description('work with team sheets')
    .command('check')
    .description('read a team sheet, price it, and say whether it is legal')
    .argument('<file>', 'a sheet saved as .xlsx, as CSV or as text with tabs')
    .addOption(leagueFlag.choices(sheets.leagues).default(sheets.leagues[0]))
    .option('--encoding <label>', 'what a text file is in if it is not UTF-8, such as windows-1252')
    .option('--team <name>', 'which team to read, where the sheet has several')
    .action(async (file: string, flags: { league: string; encoding?: string; team?: string }) => {
      const report = orFail(await sheets.check(await readFile(file, sheets.mostBytes), flags));
      print(command, report.json, report.words);
    });
}
