import { existsSync, statSync } from 'node:fs';
import type { Command } from 'commander';
import { StorageError } from '../../db/problems';
import { Store } from '../../db/store';
import { catalogue } from '../catalogue';
import { dataFolder } from '../data-folder';
import { type Audit, audit } from '../match/audit';
import { dataFlag, print } from './flags';

function reading<T>(chosen: string | undefined, whenEmpty: T, look: (store: Store) => T): T {
  const folder = dataFolder(chosen);
  if (chosen && !(existsSync(folder) && statSync(folder).isDirectory()))
    throw new Error(`There is no folder ${folder}.`);
  const store = Store.read(folder);
  try {
    return store ? look(store) : whenEmpty;
  } finally {
    store?.close();
  }
}

function check(chosen: string | undefined): Audit {
  const nothing = { ok: true, games: 0, answers: 0, notReplayed: 0, problems: [] };
  try {
    return reading(chosen, nothing, (store) => audit(store, catalogue));
  } catch (error) {
    if (error instanceof StorageError) return { ...nothing, ok: false, problems: [error.message] };
    throw error;
  }
}

/** A name must not be able to move a terminal's cursor. */
const printable = (name: string) => name.replace(/\p{Cc}/gu, ' ');

export function addStoredCommands(program: Command): void {
  program
    .command('list')
    .description('list the stored games, last played first')
    .addOption(dataFlag())
    .action(({ data }: { data?: string }, command: Command) => {
      const games = reading(data, [], (store) =>
        store.games.list(false).map(({ id, name, kind, playedAt }) => ({ id, name, game: kind, playedAt })),
      );
      const lines = games.map(
        ({ id, name, game, playedAt }) => `${id}  ${playedAt.slice(0, 10)}  ${game}  ${printable(name)}`,
      );
      print(command, games, games.length > 0 ? lines : ['No games are stored yet.']);
    });

  program
    .command('check')
    .description('verify the database, and replay every game against its stored state')
    .addOption(dataFlag())
    .action(({ data }: { data?: string }, command: Command) => {
      const result = check(data);
      const { ok, games, answers, notReplayed, problems } = result;
      print(command, result, [
        `${ok ? 'All is well' : 'The check failed'}. Games: ${games}. Answers: ${answers}. Not replayed: ${notReplayed}.`,
      ]);
      for (const problem of problems) console.error(`turncard: ${printable(problem)}`);
      if (!ok) process.exitCode = 1;
    });
}
