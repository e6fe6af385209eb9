import { gunzipSync } from 'node:zlib';
import type { CampaignGameRow } from '../../../db/campaigns';
import { unpackedSize, worthPacking } from '../../../db/packing';
import type { Store } from '../../../db/store';
import type { ExportBundle, WholeGame } from '../../../db/transfer';
import { toFile } from '../../../engine/format';
import type { Refusal } from '../../../engine/refusal';
import { parsed } from '../../match/stored';
import { refuse } from '../../refusals';
import type { Reader } from '../../session/session';
import { bundleFormat, filedCampaign, filedGame, type FiledGame } from './format';
import { fileLimits } from './limits';
import { shelfFor } from './played-with';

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

/** A game as a file has it. Its journal stays zipped if it is long, since a league's bouts would not fit otherwise. */
export function zipped(game: WholeGame, always: boolean): FiledGame {
  const { journal } = game;
  const isPlain = unpackedSize(journal) < worthPacking && !always;
  const entries = isPlain
    ? parsed(gunzipSync(journal).toString())
    : Buffer.from(journal.buffer, journal.byteOffset, journal.length).toString('base64');
  return { ...filedGame(game), entries };
}

/** Writes a file a game at a time. `write` must not keep what it is given. After a refusal, what has been written is no file. */
export function pack(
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
  let journals = 0;
  write(start);
  for (const game of games) {
    journals += unpackedSize(game.journal);
    // Thousands of short journals, left as they are, would not fit either.
    const text = JSON.stringify(zipped(game, journals > fileLimits.journal / 2));
    const part = Buffer.from(written.games++ === 0 ? text : `,${text}`);
    written.bytes += part.length;
    if (journals > fileLimits.journals || written.bytes > mostBytes) return tooBig;
    write(part);
    // The garbage collector would first let a hundred of these gather.
    if (part.length > Buffer.poolSize) part.buffer.transfer(0);
  }
  write(end);
  return written;
}
