import type { ExportBundle } from '../../../db/transfer';
import { fromFile, refuseSize } from '../../../engine/format';
import { isRefusal, type Refusal, refuse } from '../../../engine/refusal';
import type { Played } from '../../../engine/series';
import { type Catalogue, titleIn } from '../../catalogue';
import { tooNew } from '../../refusals';
import { checkGame, mostOfRecord } from './check-game';
import { type Content, type FiledGame, bundleFormat } from './format';
import { type Carried, checkShelved, type ForShelf, SharedSetups } from './assets';
import type { SealedGame } from './checked';
import { type Split, split } from './splitting';
import { unzipper } from './zipping';

/** A file that has been checked whole, as the rows to store. */
export interface Unpacked extends Pick<ExportBundle, 'campaign'> {
  games: SealedGame[];
  shelf: Carried[];
  /** In the place of the shelf, for a file of version 1: its games' own copies. */
  gameAssets: ForShelf[];
}

const twice = (id: string) => refuse(`That file is damaged: it has the id ${id} twice.`);

/** Each is parsed and unzipped only when it is wanted. */
function* gamesOf(file: Split, stubs: unknown[]): Generator<FiledGame | Refusal> {
  const unzip = unzipper();
  for (const stub of stubs) {
    const packed = file.itemAt(stub);
    yield isRefusal(packed) ? packed : unzip(packed);
  }
}

function shelfOf(catalogue: Catalogue, file: Split, stubs: unknown[]): Carried[] | Refusal {
  const things = new Map<string, Carried>();
  for (const stub of stubs) {
    const found = file.itemAt(stub);
    const thing = isRefusal(found) ? found : checkShelved(catalogue, found.json);
    if (isRefusal(thing)) return thing;
    if (things.has(thing.id)) return twice(thing.id);
    things.set(thing.id, thing);
  }
  return [...things.values()];
}

function unpackCampaign(
  catalogue: Catalogue,
  campaign: NonNullable<Content['campaign']>,
  games: Iterable<FiledGame | Refusal>,
  shelf: Carried[] | null,
  progressed?: () => void,
): Unpacked | Refusal {
  const { name, kind, planVersion, versions = {} } = campaign;
  const damaged = (fault: string) => refuse(`The campaign "${name}" is damaged: ${fault}.`);
  const series = titleIn(catalogue, kind)?.game.series;
  if (!series) return refuse(`"${name}" is a campaign of "${kind}", which this release does not play.`);
  if (planVersion > series.planVersion) return tooNew(campaign);
  const planText = JSON.stringify(campaign.plan);
  if (planText.length > mostOfRecord)
    return refuse(
      `The campaign "${name}" is too big: without its games, it can take ${mostOfRecord / 2 ** 20} MB at most.`,
    );
  const plan = series.readPlan(campaign.plan, planVersion);
  if (isRefusal(plan)) return refuse(`The campaign "${name}" is damaged. ${plan.refused}`);

  const sealed: SealedGame[] = [];
  const shared = new SharedSetups();
  const ids = new Set([campaign.id, ...(shelf ?? []).map(({ id }) => id)]);
  const played: Played[] = [];
  for (const game of games) {
    if (isRefusal(game)) return game;
    if (ids.has(game.id)) return twice(game.id);
    ids.add(game.id);
    const checked = checkGame(catalogue, game, progressed);
    if (isRefusal(checked)) return checked;
    if (game.kind !== kind || game.challenge || !game.booking || !series.fits(plan, game.booking))
      return damaged(`the game "${game.name}" has no place in it`);
    sealed.push({ ...checked.sealed, tally: { version: series.tallyVersion, value: checked.tally } });
    if (!shelf) shared.add(checked.setup);
    played.push({
      ...game.booking,
      game: game.id,
      name: game.name,
      playedAt: game.playedAt,
      tally: checked.tally,
    });
  }
  try {
    series.headline({ plan, played });
  } catch {
    return refuse(
      `The standings of "${name}" cannot be worked out. Either the file is damaged, or Turncard has a fault.`,
    );
  }
  return {
    campaign: { ...campaign, plan: planText, versions },
    games: sealed,
    shelf: shelf ?? [],
    gameAssets: shelf ? [] : shared.forShelf(series, plan),
  };
}

/** Reads a file and checks all of it. It touches no database, so any thread can do it. It calls `progressed` as it goes. */
export function unpack(catalogue: Catalogue, bytes: Uint8Array, progressed?: () => void): Unpacked | Refusal {
  if (bytes.length > bundleFormat.mostBytes) return refuseSize(bundleFormat);
  const file = split(bytes);
  if (isRefusal(file)) return file;
  const content = fromFile(bundleFormat, file.json);
  if (isRefusal(content)) return content;
  const games = gamesOf(file, content.games);
  const shelf = content.shelf ? shelfOf(catalogue, file, content.shelf) : null;
  if (isRefusal(shelf)) return shelf;
  if (content.campaign) return unpackCampaign(catalogue, content.campaign, games, shelf, progressed);

  const [game] = content.games.length === 1 ? games : [];
  if (isRefusal(game)) return game;
  if (!game || game.booking)
    return refuse('That file is damaged: it holds neither a campaign nor a single game.');
  const checked = checkGame(catalogue, game, progressed);
  return isRefusal(checked)
    ? checked
    : { campaign: null, games: [checked.sealed], shelf: [], gameAssets: [] };
}
