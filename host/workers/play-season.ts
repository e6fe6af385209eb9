import type { GameModule } from '../../engine/bots';
import { Loop, type Seeds } from '../../engine/loop';
import { begin, type Entry } from '../../engine/position';
import { assertDefined, isRefusal, type Refusal } from '../../engine/refusal';
import type { CampaignRecord, CampaignSlot, SeriesTypes } from '../../engine/series';
import { seedsFrom } from '../match/match';
import { playOut } from './play-out';

/** A season that has not ended after so many games never will. */
const mostGames = 500;

/**
 * Called before each game, with what `series.next` would have staged. It may give another `plan`, as by `series.amend`,
 * and other choices for `stage`.
 */
export type BeforeGame<C extends SeriesTypes = SeriesTypes> = (
  record: CampaignRecord<C>,
  chosen: unknown,
) => { plan?: C['plan']; chosen?: unknown } | undefined;

/** All that is needed to store one of a season's games. `entries` are those after its start. */
export interface SeasonGame {
  name: string;
  booking: CampaignSlot;
  setup: unknown;
  seeds: Seeds;
  state: unknown;
  entries: Entry[];
}

export interface PlayedSeason<C extends SeriesTypes = SeriesTypes> {
  record: CampaignRecord<C>;
  /** None if the season did not finish. */
  champions: number[];
  /** The members who won its first game. */
  firstWinners: number[];
  games: SeasonGame[];
  answers: number;
  summaries: unknown[];
}

function orThrow<T>(result: T | Refusal): T {
  if (isRefusal(result)) throw new Error(result.refused);
  return result;
}

/** Bots play a campaign's first season from the choices for `begin`. Nothing is stored. */
export function playSeason<C extends SeriesTypes = SeriesTypes>(
  title: GameModule,
  choices: unknown,
  seed: string,
  hook?: BeforeGame<C>,
): PlayedSeason<C>;
export function playSeason(
  title: GameModule,
  choices: unknown,
  seed: string,
  hook?: BeforeGame,
): PlayedSeason {
  const series = assertDefined(title.game.series, `campaigns of ${title.game.title}`);
  const nextIn = (record: CampaignRecord) => series.next?.(record) ?? null;
  let record: CampaignRecord = { plan: orThrow(series.begin(choices)), played: [] };
  const games: SeasonGame[] = [];
  const summaries: unknown[] = [];
  let answers = 0;

  for (let usual; games.length < mostGames && (usual = nextIn(record)) !== null;) {
    const hooked = hook?.(record, usual);
    const before = { ...record, plan: hooked?.plan ?? record.plan };
    const chosen = hooked?.chosen ?? (hooked?.plan ? nextIn(before) : usual);
    const { plan, booking, name, choices: table } = orThrow(series.stage(before, chosen, true));
    const setup = orThrow(title.game.setUp(table));
    const referee = title.game.referee(setup);
    const game = `${seed}/${games.length + 1}`;
    const seeds = seedsFrom(game);
    const entries: Entry[] = [];
    const { state, ...counted } = playOut(new Loop(referee, seeds, title.bots.levels), title, (step) =>
      entries.push(...step.entries),
    );
    const events = [...begin(referee).entries, ...entries].flatMap((entry) => entry.events);
    const tally = referee.outcome(state) ? series.tally(setup, state, events) : null;
    const playedAt = new Date(games.length).toISOString();
    record = { plan, played: [...record.played, { ...booking, game, name, playedAt, tally }] };
    games.push({ name, booking, setup, seeds, state, entries });
    summaries.push(counted.summary);
    answers += counted.answers;
    if (tally === null) break;
  }

  const [first] = record.played;
  return {
    ...{ record, games, answers, summaries },
    champions: series.champions?.(record, 1) ?? [],
    firstWinners: first && first.tally !== null ? (series.winners?.(first) ?? []) : [],
  };
}
