import type { Command } from 'commander';
import { StorageError } from '../../db/problems';
import type { Store } from '../../db/store';
import { faultsOfCampaigns } from '../features/campaigns/audit';
import { catalogue } from '../catalogue';
import { type Audit, audit } from '../match/audit';
import { dataFlag, print, printable, warn } from './flags';
import { addTransfer } from './transfer';
import { reading } from './reading';

function auditAll(store: Store): Audit {
  const games = audit(store, catalogue);
  const problems = [...games.problems, ...faultsOfCampaigns(store, catalogue)];
  return { ...games, ok: problems.length === 0, problems };
}

export function check(chosen: string | undefined): Audit {
  const nothing = { ok: true, games: 0, answers: 0, notReplayed: 0, problems: [] };
  try {
    return reading(chosen, nothing, auditAll);
  } catch (error) {
    if (error instanceof StorageError) return { ...nothing, ok: false, problems: [error.message] };
    throw error;
  }
}

interface Listed {
  id: string;
  name: string;
  game: string;
  playedAt: string;
  /** Only a game has one. */
  begunAt?: string;
}

const gamesIn = (store: Store) =>
  store.games.list(false).flatMap(({ id, name, kind, createdAt: begunAt, playedAt }) => {
    const campaign = store.campaigns.of(id);
    return campaign?.binnedAt
      ? []
      : [{ id, name, game: kind, begunAt, playedAt, campaign: campaign?.id ?? null }];
  });

const campaignsIn = (store: Store, games: ReturnType<typeof gamesIn>): Listed[] =>
  store.campaigns
    .list(false)
    .map(({ id, name, kind, createdAt }) => {
      const playedAt = games.find(({ campaign }) => campaign === id)?.playedAt ?? createdAt;
      return { id, name, game: kind, playedAt };
    })
    .sort((a, b) => b.playedAt.localeCompare(a.playedAt));

const lineOf = ({ id, name, game, playedAt, begunAt = playedAt }: Listed) =>
  `${id}  ${begunAt.slice(0, 10)}  ${game}  ${printable(name)}`;

function list(flags: { data?: string; campaigns?: true }, command: Command): void {
  const { games, campaigns } = reading(flags.data, { games: [], campaigns: [] }, (store) => {
    const games = gamesIn(store);
    return { games, campaigns: campaignsIn(store, games) };
  });
  const linesOf = (rows: Listed[], what: string) =>
    rows.length > 0 ? rows.map(lineOf) : [`No ${what} are stored yet.`];
  if (flags.campaigns) return print(command, campaigns, linesOf(campaigns, 'campaigns'));
  const above = campaigns.length > 0 ? ['Campaigns', ...campaigns.map(lineOf), '', 'Games'] : [];
  print(command, games, [...above, ...linesOf(games, 'games')]);
}

export function addStoredCommands(program: Command): void {
  program
    .command('list')
    .description('list the stored campaigns and games, last played first')
    .option('--campaigns', 'list the campaigns alone (otherwise --json lists the games)')
    .addOption(dataFlag())
    .action(list);

  addTransfer(program);

  program
    .command('check')
    .description('verify the database and its campaigns, and replay every game against its stored state')
    .addOption(dataFlag())
    .action(({ data }: { data?: string }, command: Command) => {
      const result = check(data);
      const { ok, games, answers, notReplayed, problems } = result;
      print(command, result, [
        `${ok ? 'All is well' : 'The check failed'}. Games: ${games}. Answers: ${answers}. Not replayed: ${notReplayed}.`,
      ]);
      problems.map(printable).forEach(warn);
      if (!ok) process.exitCode = 1;
    });
}
