import type { Parcel } from '../../db/transfer';
import { fromFile, refuseSize } from '../../engine/format';
import { isRefusal, type Refusal, refuse } from '../../engine/refusal';
import type { Played } from '../../engine/series';
import { type Catalogue, titleIn } from '../catalogue';
import { tooNew } from '../refusals';
import { checkGame, mostOfRecord } from './check-game';
import { type Content, type FiledGame, parcelFormat } from './format';
import { type ForShelf, Keepsakes } from './keepsakes';
import type { SealedGame } from './sealing';
import { type Split, split } from './splitting';
import { unzipper } from './zipping';

/** A file that has been checked whole, as the rows to store. */
export interface Unpacked extends Pick<Parcel, 'campaign'> {
  games: SealedGame[];
  /** What each of a campaign's games counts for, in their order. */
  tallies: { version: number; tally: unknown }[];
  keepsakes: ForShelf[];
}

/** Each is parsed and unzipped only when it is wanted. */
function* gamesOf(file: Split, stubs: unknown[]): Generator<FiledGame | Refusal> {
  const unzip = unzipper();
  for (const stub of stubs) {
    const packed = file.gameAt(stub);
    yield isRefusal(packed) ? packed : unzip(packed);
  }
}

function unpackCampaign(
  catalogue: Catalogue,
  campaign: NonNullable<Content['campaign']>,
  games: Iterable<FiledGame | Refusal>,
): Unpacked | Refusal {
  const { name, kind, planVersion } = campaign;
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
  const keepsakes = new Keepsakes();
  const ids = new Set([campaign.id]);
  const played: Played[] = [];
  for (const game of games) {
    if (isRefusal(game)) return game;
    if (ids.has(game.id)) return refuse(`That file is damaged: it has the id ${game.id} twice.`);
    ids.add(game.id);
    const checked = checkGame(catalogue, game);
    if (isRefusal(checked)) return checked;
    if (game.kind !== kind || game.challenge || !game.booking || !series.fits(plan, game.booking))
      return damaged(`the game "${game.name}" has no place in it`);
    sealed.push(checked.sealed);
    keepsakes.add(checked.setup);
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
    return damaged('its standings cannot be worked out');
  }
  return {
    campaign: { ...campaign, plan: planText },
    games: sealed,
    tallies: played.map(({ tally }) => ({ version: series.tallyVersion, tally })),
    keepsakes: keepsakes.forShelf(series, plan),
  };
}

/** Reads a file and checks all of it. It touches no database, so any thread can do it. */
export function unpack(catalogue: Catalogue, bytes: Uint8Array): Unpacked | Refusal {
  if (bytes.length > parcelFormat.mostBytes) return refuseSize(parcelFormat);
  const file = split(bytes);
  if (isRefusal(file)) return file;
  const content = fromFile(parcelFormat, file.json);
  if (isRefusal(content)) return content;
  const games = gamesOf(file, content.games);
  if (content.campaign) return unpackCampaign(catalogue, content.campaign, games);

  const [game] = content.games.length === 1 ? games : [];
  if (isRefusal(game)) return game;
  if (!game || game.booking)
    return refuse('That file is damaged: it holds neither a campaign nor a single game.');
  const checked = checkGame(catalogue, game);
  return isRefusal(checked)
    ? checked
    : { campaign: null, games: [checked.sealed], tallies: [], keepsakes: [] };
}
