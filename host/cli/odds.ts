import type { Command } from 'commander';
import { sure } from '../../engine/refusal';
import { catalogue } from '../catalogue';
import { print, wholeNumber } from './flags';

export function addOdds(program: Command): void {
  const parent = program.command('odds').description('work out exact odds');
  for (const odds of catalogue.flatMap(({ troupe }) => troupe.odds)) {
    const command = parent.command(odds.name).description(odds.about);
    for (const [name, { about, least, most }] of Object.entries(odds.flags)) {
      command.requiredOption(`--${name} <n>`, about, wholeNumber(least, most));
    }
    command.action((flags: Record<string, number>) => {
      const result = odds.compute((name) => sure(flags[name], `--${name}`));
      print(command, result, [`${(100 * result.probability).toFixed(4)}%`]);
    });
  }
}
