import { fromFile, refuseSize } from '../../../engine/format';
import { sumOf } from '../../../engine/lists';
import { isRefusal, type Refusal } from '../../../engine/refusal';
import type { Played } from '../../../engine/series';
import { type Catalogue, titleIn } from '../../catalogue';
import { refuse } from '../../refusals';
import { parseJson } from '../../server/json';
import { checkGame } from './check-game';
import { type Content, type FiledGame, bundleFormat } from './format';
import { type ShelfAsset, checkShelved, SharedSetups } from './assets';
import type { CheckedBundle, CheckedGame } from './checked';
import { fileLimits } from './limits';
import { declaredSize, gameReader } from './read-game';
import { levelOfGames, type Split, split } from './splitting';
import type { FileBytes } from './spool';

/** How many of a file's games have been checked. */
export interface Progress {
  done: number;
  total: number;
}

interface Games {
  each: Iterable<FiledGame | Refusal>;
  areKept: boolean;
  progressed?(): void;
}

/** Parses and unzips each game only when it is wanted, so that one is in memory at a time. */
function* gamesIn(file: Split, stubs: unknown[], begun: (done: number) => void): Generator<FiledGame | Refusal> {
  if (sumOf(stubs, (stub) => declaredSize(file.textOf(stub))) > fileLimits.journals)
    return yield refuse('journalsTooBig', fileLimits.journals / 2 ** 20);
  const read = gameReader();
  for (const [done, stub] of stubs.entries()) {
    begun(done);
    yield read(file.textOf(stub));
  }
}

function shelfOf(catalogue: Catalogue, file: Split, stubs: unknown[]): ShelfAsset[] | Refusal {
  const items = new Map<string, ShelfAsset>();
  for (const stub of stubs) {
    const found = parseJson(file.textOf(stub), 'That file', fileLimits.values, levelOfGames - 1);
    const item = isRefusal(found) ? found : checkShelved(catalogue, found.json);
    if (isRefusal(item)) return item;
    if (items.has(item.id)) return refuse('idTwice', item.id);
    items.set(item.id, item);
  }
  return [...items.values()];
}

function unpackCampaign(
  catalogue: Catalogue,
  campaign: NonNullable<Content['campaign']>,
  { each, areKept, progressed }: Games,
  shelf: ShelfAsset[] | null,
): CheckedBundle | Refusal {
  const { name, kind, planVersion, versions = {} } = campaign;
  const series = titleIn(catalogue, kind)?.game.series;
  if (!series) return refuse('unknownKind', name, 'campaign', kind);
  if (planVersion > series.planVersion) return refuse('tooNew', name);
  const planText = JSON.stringify(campaign.plan);
  if (planText.length > fileLimits.record) return refuse('planTooBig', name, fileLimits.record / 2 ** 20);
  const plan = series.readPlan(campaign.plan, planVersion);
  if (isRefusal(plan)) return refuse('planUnreadable', name, plan.refused);

  const checkedGames: CheckedGame[] = [];
  const shared = new SharedSetups();
  const ids = new Set([campaign.id, ...(shelf ?? []).map(({ id }) => id)]);
  const played: Played[] = [];
  for (const game of each) {
    if (isRefusal(game)) return game;
    if (ids.has(game.id)) return refuse('idTwice', game.id);
    ids.add(game.id);
    const checked = checkGame(catalogue, game, progressed);
    if (isRefusal(checked)) return checked;
    if (game.kind !== kind || game.challenge || !game.booking || !series.fits(plan, game.booking))
      return refuse('gameWithoutSlot', name, game.name);
    if (areKept)
      checkedGames.push({ ...checked.game(), tally: { version: series.tallyVersion, value: checked.tally } });
    if (!shelf) shared.add(checked.setup);
    const { id, playedAt } = game;
    played.push({ ...game.booking, game: id, name: game.name, playedAt, tally: checked.tally });
  }
  try {
    series.headline({ plan, played });
  } catch {
    return refuse('standingsFailed', name);
  }
  return {
    campaign: { ...campaign, plan: planText, versions },
    games: checkedGames,
    shelf: shelf ?? [],
    gameAssets: shelf ? [] : shared.forShelf(series, plan),
  };
}

/** Reads a file and checks all of it. It touches no database, so any thread can do it. It calls `progressed` as it goes. */
export function unpack(
  catalogue: Catalogue,
  bytes: FileBytes,
  progressed?: (progress: Progress) => void,
  areKept = true,
): CheckedBundle | Refusal {
  if (bytes.length > bundleFormat.mostBytes) return refuseSize(bundleFormat);
  const file = split(bytes);
  if (isRefusal(file)) return file;
  const content = fromFile(bundleFormat, file.json);
  if (isRefusal(content)) return content;
  const progress = { done: 0, total: content.games.length };
  const each = gamesIn(file, content.games, (done) => (progress.done = done));
  const games = { each, areKept, progressed: () => progressed?.({ ...progress }) };
  const shelf = content.shelf ? shelfOf(catalogue, file, content.shelf) : null;
  if (isRefusal(shelf)) return shelf;
  if (content.campaign) return unpackCampaign(catalogue, content.campaign, games, shelf);

  const [game] = content.games.length > 1 ? [] : games.each;
  if (isRefusal(game)) return game;
  if (!game || game.booking) return refuse('nothingToImport');
  const checked = checkGame(catalogue, game, games.progressed);
  if (isRefusal(checked)) return checked;
  return { campaign: null, games: games.areKept ? [checked.game()] : [], shelf: [], gameAssets: [] };
}
