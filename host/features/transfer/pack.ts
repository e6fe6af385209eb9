import type { ExportBundle, WholeGame } from '../../../db/transfer';
import { toFile } from '../../../engine/format';
import { isRefusal, type Refusal } from '../../../engine/refusal';
import type { Catalogue } from '../../catalogue';
import { refuse } from '../../refusals';
import type { Reader } from '../../session/session';
import { identityOf } from './identity';
import { filedCampaign, filedGame, bundleFormat } from './format';
import { shelfFor } from './played-with';
import { unpack } from './unpack';
import { journalLimits, zipped } from './zipping';

/** The rows of the campaign, or else of the game, that has this id. */
export function gather({ store, catalogue }: Reader, id: string): ExportBundle | Refusal {
  const row = store.campaigns.find(id);
  if (row?.binnedAt) return refuse('inBin', 'campaign');
  if (row) {
    const campaign = { ...row, versions: store.versions.of(id) };
    const games = store.campaigns.gamesOf(id).flatMap(({ id, season, slot, members }) => {
      const game = store.transfer.game(id);
      return game ? { ...game, booking: { season, slot, members } } : [];
    });
    return { campaign, games, shelf: shelfFor({ store, catalogue }, campaign, games) };
  }
  if (store.isBinned(id)) return refuse('inBin', 'game');
  const game = store.transfer.game(id);
  return game ? { campaign: null, games: [game], shelf: [] } : refuse('noSuch', 'campaign or game');
}

/** A lower bound on a game's bytes before zipping, found without building a text that might not fit in memory. */
const leastSize = ({ setup, entries }: WholeGame): number =>
  entries.reduce((sum, { events, patch }) => sum + events.length + patch.length, setup.length);

/** Builds a file. It is read back as an import would, so that a fault is found while the original is still at hand. */
export function pack(
  catalogue: Catalogue,
  bundle: ExportBundle,
  { mostBytes } = bundleFormat,
): { bytes: Uint8Array } | Refusal {
  const { campaign, games, shelf } = bundle;
  const tooBig = refuse('exportTooBig', identityOf(bundle).name, mostBytes / 2 ** 20);
  const size = games.reduce((sum, game) => sum + leastSize(game), 0);
  if (size > journalLimits.all) return tooBig;
  // Thousands of short journals, left as they are, would not fit either.
  const always = size > journalLimits.each / 2;
  const content = {
    campaign: filedCampaign(campaign),
    games: games.map((game) => zipped(filedGame(game), always)),
    shelf,
  };
  const bytes = new TextEncoder().encode(`${JSON.stringify(toFile(bundleFormat, content))}\n`);
  if (bytes.length > mostBytes) return tooBig;
  const back = unpack(catalogue, bytes);
  return isRefusal(back) ? refuse('exportUnreadable', back.refused) : { bytes };
}
