import type { CampaignGameRow } from '../../../db/campaigns';
import { unpackedSize } from '../../../db/packing';
import type { Store } from '../../../db/store';
import type { ExportBundle, WholeGame } from '../../../db/transfer';
import { toFile } from '../../../engine/format';
import type { Refusal } from '../../../engine/refusal';
import type { Catalogue } from '../../catalogue';
import { refuse } from '../../refusals';
import type { Reader } from '../../session/session';
import { bundleFormat, filedCampaign } from './format';
import { shelfFor } from './played-with';
import { checkApart } from './unpack';
import { journalLimits, zipped } from './zipping';

function* gamesAt({ transfer }: Store, places: CampaignGameRow[]): Generator<WholeGame> {
  for (const { id, season, slot, members } of places) {
    const game = transfer.game(id);
    if (game) yield { ...game, booking: { season, slot, members } };
  }
}

/** The rows of the campaign, or else of the game, that has this id. A campaign's games are read as they are wanted. */
export function gather({ store, catalogue }: Reader, id: string): ExportBundle | Refusal {
  const row = store.campaigns.find(id);
  if (row?.binnedAt) return refuse('inBin', 'campaign');
  if (row) {
    const campaign = { ...row, versions: store.versions.of(id) };
    const places = store.campaigns.gamesOf(id);
    const rows = places.flatMap((place) => store.games.find(place.id) ?? []);
    const shelf = shelfFor({ store, catalogue }, campaign, rows);
    return { name: row.name, campaign, games: gamesAt(store, places), shelf };
  }
  if (store.isBinned(id)) return refuse('inBin', 'game');
  const game = store.transfer.game(id);
  return game
    ? { name: game.name, campaign: null, games: [game], shelf: [] }
    : refuse('noSuch', 'campaign or game');
}

/**
 * Writes a file a game at a time. Each is read back as an import would, so that a fault is found while the original is
 * still at hand. After a refusal, what has been written is no file.
 */
export function pack(
  catalogue: Catalogue,
  { name, campaign, games, shelf }: ExportBundle,
  write: (bytes: Uint8Array) => void,
  { mostBytes } = bundleFormat,
): { games: number; bytes: number } | Refusal {
  const tooBig = refuse('exportTooBig', name, mostBytes / 2 ** 20);
  const bare = JSON.stringify(toFile(bundleFormat, { campaign: filedCampaign(campaign), games: [] }));
  const [start, end] = [
    Buffer.from(bare.slice(0, -']}}'.length)),
    Buffer.from(`],"shelf":${JSON.stringify(shelf)}}}\n`),
  ];
  const written = { games: 0, bytes: start.length + end.length };

  function* each(): Generator<Uint8Array | Refusal> {
    let journals = 0;
    for (const game of games) {
      journals += unpackedSize(game.journal);
      // Thousands of short journals, left as they are, would not fit either.
      const bytes = Buffer.from(`,${JSON.stringify(zipped(game, journals > journalLimits.each / 2))}`);
      const part = bytes.subarray(written.games++ === 0 ? 1 : 0);
      written.bytes += part.length;
      if (journals > journalLimits.all || written.bytes > mostBytes) return yield tooBig;
      write(part);
      yield bytes.subarray(1);
    }
  }

  write(start);
  const fault = checkApart(catalogue, Buffer.concat([start, end]), each());
  if (fault) return fault === tooBig ? fault : refuse('exportUnreadable', fault.refused);
  write(end);
  return written;
}
