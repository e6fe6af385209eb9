import { randomUUID } from 'node:crypto';
import type { Store } from '../../../db/store';
import type { GameModule } from '../../../engine/bots';
import { assertDefined } from '../../../engine/refusal';
import { Match } from '../../match/match';
import type { TaskResult } from '../../workers/tasks';
import type { Thread, WorkerSetup } from '../../workers/thread';
import { runInOrder, type Spread } from './in-order';

interface Report extends Record<string, number | number[]> {
  seasons: number;
  /** The seasons that ended with a champion. */
  finished: number;
  /** By seat. A shared title counts for each who shares it. */
  titles: number[];
  firstWinnerTitles: number;
  games: number;
  answers: number;
}

interface Simulation extends Spread {
  title: GameModule;
  /** The choices for `begin` of the season with this seed. */
  choicesFor(seed: string): unknown;
  seasons: number;
  seed: string;
  /** If it is given, each season is stored in it as a campaign. */
  store?: Store;
}

function keep(store: Store, title: GameModule, name: string, { plan, kept }: TaskResult<'season'>): void {
  const { planVersion } = assertDefined(title.game.series, 'a series');
  const id = randomUUID();
  store.atomically(() => {
    store.campaigns.add({ id, kind: title.game.id, name, planVersion }, plan);
    for (const { booking, state, entries, ...game } of kept) {
      const match = Match.begin(store, title, game);
      match.commit({ position: { ...match.position, state }, entries });
      store.campaigns.addGame(id, match.id, booking);
      match.journal.pack();
    }
  });
}

/** Bots play the first season of many campaigns. A season's seed goes by its number, whichever thread plays it. */
export async function simulateSeasons(workerSetup: WorkerSetup, simulation: Simulation): Promise<Report> {
  const { title, seasons, seed, store } = simulation;
  const report: Report = { seasons, finished: 0, titles: [], firstWinnerTitles: 0, games: 0, answers: 0 };
  const summaries: unknown[] = [];

  const play = (thread: Thread, number: number) =>
    thread.run({
      task: 'season',
      game: title.game.id,
      choices: simulation.choicesFor(`${seed}/${number}`),
      seed: `${seed}/${number}`,
      withGames: store !== undefined,
    });

  await runInOrder(workerSetup, simulation, seasons, play, (season, number) => {
    const { champions, firstWinners } = season;
    for (const { id } of title.game.series?.rosters(season.plan)[0] ?? [])
      report.titles[id] = (report.titles[id] ?? 0) + Number(champions.includes(id));
    report.finished += Number(champions.length > 0);
    report.firstWinnerTitles += Number(champions.some((id) => firstWinners.includes(id)));
    report.games += season.summaries.length;
    report.answers += season.answers;
    summaries.push(...season.summaries);
    if (store) keep(store, title, `Simulation ${seed.slice(0, 30)}, season ${number}`, season);
  });
  return { ...report, ...title.bots.figures(summaries) };
}
