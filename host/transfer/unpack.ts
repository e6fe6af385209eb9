import type { Parcel } from '../../db/transfer';
import { fromFile, refuseSize, toFile } from '../../engine/format';
import { isRefusal, type Refusal, refuse } from '../../engine/refusal';
import type { Keepsake, Played } from '../../engine/series';
import type { Catalogue } from '../catalogue';
import { parseJson } from '../server/json';
import { checkGame, mostOfRecord, type SoundGame } from './check-game';
import { type Content, type PackedGame, parcelFormat } from './format';
import type { SealedGame } from './sealing';
import { mostValues, type Unzip, unzipper } from './zipping';

/** A file that has been checked whole, as the rows to store. */
export interface Unpacked extends Pick<Parcel, 'campaign'> {
  games: SealedGame[];
  /** What each of a campaign's games counts for, in their order. */
  tallies: { version: number; tally: unknown }[];
  keepsakes: { format: string; name: string; file: { content: unknown } }[];
}

/** In the shape that the shelf would give it. One that the shelf would refuse stays in its games alone. */
function forShelf({ format, content }: Keepsake): Unpacked['keepsakes'] {
  const kept = fromFile(format, toFile(format, content));
  return isRefusal(kept)
    ? []
    : [{ format: format.id, name: format.nameOf(kept), file: toFile(format, kept) }];
}

function unpackCampaign(
  catalogue: Catalogue,
  campaign: NonNullable<Content['campaign']>,
  games: PackedGame[],
  unzip: Unzip,
): Unpacked | Refusal {
  const { name, kind, planVersion } = campaign;
  const damaged = (fault: string) => refuse(`The campaign "${name}" is damaged: ${fault}.`);
  const series = catalogue.find(({ game }) => game.id === kind)?.game.series;
  if (!series) return refuse(`"${name}" is a campaign of "${kind}", which this release does not play.`);
  if (planVersion > series.planVersion)
    return refuse(`"${name}" was made by a newer release of Turncard. Upgrade to open it.`);
  const planText = JSON.stringify(campaign.plan);
  if (planText.length > mostOfRecord)
    return refuse(
      `The campaign "${name}" is too big: without its games, it can take ${mostOfRecord / 2 ** 20} MB at most.`,
    );
  const plan = series.readPlan(campaign.plan, planVersion);
  if (isRefusal(plan)) return refuse(`The campaign "${name}" is damaged. ${plan.refused}`);

  const sound: SoundGame[] = [];
  const played: Played[] = [];
  for (const packed of games) {
    const game = unzip(packed);
    if (isRefusal(game)) return game;
    const checked = checkGame(catalogue, game);
    if (isRefusal(checked)) return checked;
    if (game.kind !== kind || game.challenge || !game.booking || !series.fits(plan, game.booking))
      return damaged(`the game "${game.name}" has no place in it`);
    sound.push(checked);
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
  const setups = sound.map(({ setup }) => setup);
  return {
    campaign: { ...campaign, plan: planText },
    games: sound.map(({ sealed }) => sealed),
    tallies: sound.map(({ tally }) => ({ version: series.tallyVersion, tally })),
    keepsakes: series.keepsakes(plan, setups).flatMap(forShelf),
  };
}

/** Reads a file and checks all of it. It touches no database, so any thread can do it. */
export function unpack(catalogue: Catalogue, bytes: Uint8Array): Unpacked | Refusal {
  if (bytes.length > parcelFormat.mostBytes) return refuseSize(parcelFormat);
  const parsed = parseJson(bytes, 'That file', mostValues);
  if (isRefusal(parsed)) return parsed;
  const unzip = unzipper(parsed.values);
  const content = fromFile(parcelFormat, parsed.json);
  if (isRefusal(content)) return content;
  const { campaign, games } = content;

  const ids = new Set([campaign?.id]);
  for (const { id } of games) {
    if (ids.has(id)) return refuse(`That file is damaged: it has the id ${id} twice.`);
    ids.add(id);
  }
  if (campaign) return unpackCampaign(catalogue, campaign, games, unzip);
  const [game, ...more] = games;
  if (!game || game.booking || more.length > 0)
    return refuse('That file is damaged: it holds neither a campaign nor a single game.');
  const filed = unzip(game);
  const checked = isRefusal(filed) ? filed : checkGame(catalogue, filed);
  return isRefusal(checked)
    ? checked
    : { campaign: null, games: [checked.sealed], tallies: [], keepsakes: [] };
}
