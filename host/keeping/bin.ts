import type { BinRow } from '../../db/bin';
import { isRefusal, type Refusal, refuse } from '../../engine/refusal';
import { capital } from '../../engine/words';
import type { Binned } from '../../protocol/keeping';
import type { RequestOf } from '../../protocol/requests';
import { binCampaign } from '../campaigns/library';
import { binGame } from '../library';
import type { Room } from '../room';
import { binShelved, findFormat } from '../shelf';
import { turnAwayStrays } from './strays';

type Named = Omit<RequestOf<'restore-binned'>, 'type'>;

function whatIs(room: Room, { is, kind }: BinRow): string {
  if (is === 'shelved') {
    const format = findFormat(room, kind);
    return capital(isRefusal(format) ? kind : format.noun.replace(/^an? /, ''));
  }
  const title = room.options.catalogue.find(({ game }) => game.id === kind)?.game.title;
  return title ? `${title} ${is}` : capital(is);
}

export const listBinned = (room: Room): Binned[] =>
  room.store.bin.list().map((row) => ({ ...row, what: whatIs(room, row) }));

const findBinned = ({ store }: Room, { is, thing }: Named): BinRow | Refusal =>
  store.bin.list().find((row) => row.is === is && row.id === thing) ?? refuse('That is not in the bin.');

export function restoreBinned(room: Room, named: Named): null | Refusal {
  const row = findBinned(room, named);
  if (isRefusal(row)) return row;
  const restoreCampaign = (campaign: string) =>
    binCampaign(room, { type: 'bin-campaign', campaign, binned: false });
  switch (row.is) {
    case 'shelved':
      return binShelved(room, row.id, false);
    case 'campaign':
      return restoreCampaign(row.id);
    case 'game': {
      const refusal = row.campaign?.binned ? restoreCampaign(row.campaign.id) : null;
      return refusal ?? binGame(room, { type: 'bin', game: row.id, binned: false });
    }
  }
}

function destroy(room: Room, rows: BinRow[]): null | Refusal {
  const refusal = room.change(() => {
    room.store.bin.destroy(rows);
    return null;
  });
  if (!refusal) turnAwayStrays(room);
  return refusal;
}

export function destroyBinned(room: Room, named: Named): null | Refusal {
  const row = findBinned(room, named);
  return isRefusal(row) ? row : destroy(room, [row]);
}

export const emptyBin = (room: Room): null | Refusal => destroy(room, room.store.bin.list());
