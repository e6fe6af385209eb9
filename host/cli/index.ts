import { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { reasonOf } from '../reason';
import { addOdds } from './odds';
import { addReadCards } from './read-cards';
import { addServe } from './serve';
import { addSimulate } from './simulate';
import { addStoredCommands } from './stored';
import { addTeam } from './team';

const oneLine = (text: string) =>
  `turncard: ${text
    .replace(/^error: /, '')
    .trim()
    .replace(/\s*\n\s*/g, ' ')}\n`;

const program = new Command('turncard')
  .description('A referee for tabletop games played with real cards. With no arguments it opens the app.')
  .version(manifest.version)
  .option('--json', 'print one JSON value, and nothing else')
  .configureHelp({ showGlobalOptions: true })
  .configureOutput({ outputError: (text, write) => write(oneLine(text)) });

for (const add of [addServe, addSimulate, addOdds, addTeam, addReadCards, addStoredCommands]) add(program);

// Without this, a missing command gets the whole of the help on standard error.
program.on('beforeAllHelp', ({ error, command }: { error: boolean; command: Command }) => {
  const names = command.commands.map((each) => each.name()).join(', ');
  if (error) command.error(`Choose a command: ${names}.`);
});

// A reader that stops early, such as `head`, is no failure.
process.stdout.on('error', () => process.exit());

program.parseAsync().catch((error: unknown) => {
  process.stderr.write(oneLine(reasonOf(error)));
  process.exitCode = 1;
});
