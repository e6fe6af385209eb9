import { hash } from 'node:crypto';
import { availableParallelism } from 'node:os';
import { type Command, InvalidArgumentError, Option } from 'commander';
import type { GameModule, SimulationRequest } from '../../engine/bots';
import { explained } from '../../db/problems';
import { Store } from '../../db/store';
import { type BotLevel, playerSchema } from '../../engine/game';
import { type Catalogue, catalogue, offeredIn, titleIn } from '../catalogue';
import { dataFolder } from '../data-folder';
import { warningsOf } from '../features/backups/warnings';
import { simulateSeasons } from '../features/simulation/seasons';
import { simulate } from '../features/simulation/simulation';
import { builtWorker } from '../workers/thread';
import { dataFlag, exampleFlag, fail, orFail, print, warn, wholeNumber } from './flags';
import { progressBar } from './progress';

const levelSchema = playerSchema.exclude(['person']);

const levels = (text: string): BotLevel[] =>
  text.split(',').map((word) => {
    const level = levelSchema.safeParse(word.trim().toLowerCase()).data;
    if (!level) throw new InvalidArgumentError(`The levels are ${levelSchema.options.join(', ')}.`);
    return level;
  });

interface Flags {
  bots: BotLevel[];
  games: number;
  seasons?: number;
  seed: string;
  workers?: number;
  data?: string;
  example?: boolean;
}

const spaced = (name: string) => name.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);

const idsOf = (titles: Catalogue) => titles.map(({ game }) => game.id).join(', ');

type Run = (spread: { seed: string; workers: number; store?: Store }) => Promise<object>;

const workerSetup = { catalogue, workerFile: builtWorker };

/** This and `seasonsRun` check what was asked for, before any data folder is made. */
function gamesRun(title: GameModule, request: SimulationRequest, games: number): Run {
  const setup = orFail(title.game.setUp(orFail(title.bots.choices(request))));
  return async (spread) =>
    (await simulate(workerSetup, { ...spread, title, setup, games, progress: progressBar(games) })).report;
}

function seasonsRun(title: GameModule, request: SimulationRequest, seasons: number): Run {
  const { game, bots } = title;
  if (!game.series || !bots.campaignChoices) fail(`${game.title} has no campaigns to simulate.`);
  // A plan's seed is short, and one that is typed may be any length.
  const choicesFor = (seed: string) =>
    orFail(bots.campaignChoices?.(request, hash('sha256', seed).slice(0, 16)));
  orFail(game.series.begin(choicesFor('')));
  const progress = progressBar(seasons, process.stderr, 'seasons');
  return (spread) => simulateSeasons(workerSetup, { ...spread, title, choicesFor, seasons, progress });
}

export function addSimulate(program: Command): void {
  const command = program
    .command('simulate')
    .description('have bots play whole games')
    .argument('<game>', idsOf(offeredIn(catalogue)))
    .option('--games <n>', 'how many games', wholeNumber(1, 100_000), 100)
    .addOption(
      new Option('--seasons <n>', 'play this many whole campaigns, in place of single games')
        .argParser(wholeNumber(1, 10_000))
        .conflicts('games'),
    )
    .option('--seed <s>', 'the same seed gives the same games', '1')
    .option(
      '--bots <levels>',
      'the level of each seat, such as novice,random; a short list repeats',
      levels,
      ['novice'],
    )
    .option(
      '--workers <n>',
      'how many threads; the result is the same (default: one for each core)',
      wholeNumber(1, 256),
    )
    .addOption(dataFlag('store the games or campaigns in this data folder'))
    .addOption(exampleFlag());
  const own = [...new Set(catalogue.flatMap(({ bots }) => Object.keys(bots.flags)))].map((name) => {
    const takers = catalogue.filter(({ bots }) => name in bots.flags);
    const help = offeredIn(takers).map(({ game, bots }) => `${game.id}: ${bots.flags[name]}`);
    return {
      name,
      takers,
      option: new Option(`--${name} <value>`, help.join('; ')).hideHelp(help.length === 0),
    };
  });
  for (const { option } of own) command.addOption(option);

  command.action(async (id: string, options: Flags) => {
    const { bots, games, seasons, seed, data, example, workers = availableParallelism() } = options;
    const offered = offeredIn(catalogue, example);
    const title = titleIn(offered, id);
    if (!title) throw new Error(`There is no game "${id}". Choose from: ${idsOf(offered)}.`);
    const flags: SimulationRequest['flags'] = {};
    for (const { takers, name, option } of own) {
      flags[name] = command.getOptionValue(option.attributeName());
      if (flags[name] !== undefined && !takers.includes(title))
        throw new Error(`--${name} is for ${idsOf(takers)}, not ${id}.`);
    }
    const request = { bots, flags };
    const run = seasons ? seasonsRun(title, request, seasons) : gamesRun(title, request, games);
    const store = data ? await Store.open(dataFolder(data)) : undefined;
    try {
      if (store) warningsOf(store).forEach(warn);
      const report = await run({ seed, workers, store });
      const lines = Object.entries(report).map(
        ([name, value]) => `${spaced(name)}: ${[value].flat().join(', ')}`,
      );
      print(command, report, lines);
    } catch (error) {
      throw store ? explained(error, store.folder) : error;
    } finally {
      store?.close();
    }
  });
}
