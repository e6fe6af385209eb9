import type { Store } from '../../../db/store';
import type { ExportBundle, WholeGame } from '../../../db/transfer';
import { toFile } from '../../../engine/format';
import { isRefusal, type Refusal, refuse } from '../../../engine/refusal';
import type { Catalogue } from '../../catalogue';
import { inBin } from '../../refusals';
import { identityOf } from './identity';
import { filedCampaign, filedGame, bundleFormat } from './format';
import { shelfFor } from './played-with';
import { unpack } from './unpack';
import { journalLimits, zipped } from './zipping';

/** The rows of the campaign, or else of the game, that has this id. */
export function gather(store: Store, catalogue: Catalogue, id: string): ExportBundle | Refusal {
  const row = store.campaigns.find(id);
  if (row?.binnedAt) return inBin('campaign');
  if (row) {
    const campaign = { ...row, versions: store.versions.of(id) };
    const games = store.transfer.gamesOf(id);
    return { campaign, games, shelf: shelfFor(store, catalogue, campaign, games) };
  }
  if (store.isBinned(id)) return inBin('game');
  const game = store.transfer.game(id);
  return game ? { campaign: null, games: [game], shelf: [] } : refuse('There is no such campaign or game.');
}

/** No more than its bytes before zipping, and known without building a text that might not fit in memory. */
const leastSize = ({ setup, entries }: WholeGame): number =>
  entries.reduce((sum, { events, patch }) => sum + events.length + patch.length, setup.length);

/** The file is read back as an import would, so that a fault is found while the original is still at hand. */
export function pack(
  catalogue: Catalogue,
  bundle: ExportBundle,
  { mostBytes } = bundleFormat,
): { bytes: Uint8Array } | Refusal {
  const { campaign, games, shelf } = bundle;
  const tooBig = refuse(
    `"${identityOf(bundle).name}" is too big for one file, which can take ${mostBytes / 2 ** 20} MB at most. ` +
      'To move it, close Turncard and copy the data folder.',
  );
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
  return isRefusal(back)
    ? refuse(`Nothing was exported, because the file could not be imported again. ${back.refused}`)
    : { bytes };
}
