import type { BinRow } from '../../db/bin';
import { isRefusal, type Refusal, refuse } from '../../engine/refusal';
import { capital } from '../../engine/words';
import type { Binned, KeepingResults } from '../../protocol/keeping';
import type { RequestOf } from '../../protocol/requests';
import { findCampaign } from '../campaigns/library';
import { titleIn } from '../catalogue';
import type { Room } from '../room';
import { findFormat } from '../shelf';
import { turnAwayStrays } from './strays';

type Named = Omit<RequestOf<'restore-binned'>, 'type'>;

function whatIs(room: Room, { is, kind }: BinRow): string {
  if (is === 'shelved') {
    const format = findFormat(room, kind);
    return capital(isRefusal(format) ? kind : format.noun.replace(/^an? /, ''));
  }
  const title = titleIn(room.options.catalogue, kind)?.game.title;
  return title ? `${title} ${is}` : capital(is);
}

export const listBinned = (room: Room): Binned[] =>
  room.store.bin.list().map((row) => ({ ...row, what: whatIs(room, row) }));

const findBinned = ({ store }: Room, { is, thing }: Named): BinRow | Refusal =>
  store.bin.list().find((row) => row.is === is && row.id === thing) ?? refuse('That is not in the bin.');

/** Since a game was deleted, its season may have been taken back or filled, or its fixture played again. */
function hasLostItsPlace(room: Room, campaignId: string, game: string): boolean {
  const campaign = findCampaign(room, campaignId);
  if (isRefusal(campaign)) return false;
  const { series, plan, played } = campaign;
  const own = played.find((each) => each.game === game);
  if (!own) return false;
  const others = played.filter((each) => each !== own);
  return !series.fits(plan, own) || !series.hasRoomFor({ plan, played: others }, own);
}

export function restoreBinned(room: Room, named: Named): KeepingResults['restore-binned'] | Refusal {
  const row = findBinned(room, named);
  if (isRefusal(row)) return row;
  const { campaigns, games, shelf } = room.store;
  let released = false;
  const refusal = room.change(() => {
    ({ campaign: campaigns, game: games, shelved: shelf })[row.is].setBinned(row.id, false);
    if (row.is !== 'game' || !row.campaign) return null;
    campaigns.setBinned(row.campaign.id, false);
    released = hasLostItsPlace(room, row.campaign.id, row.id);
    if (released) campaigns.unbook(row.id);
    return null;
  });
  return refusal ?? { released };
}

function destroy(room: Room, rows: BinRow[]): null | Refusal {
  const refusal = room.write(() => room.store.bin.destroy(rows));
  if (!refusal) turnAwayStrays(room);
  return refusal;
}

export function destroyBinned(room: Room, named: Named): null | Refusal {
  const row = findBinned(room, named);
  return isRefusal(row) ? row : destroy(room, [row]);
}

export const emptyBin = (room: Room): null | Refusal => destroy(room, room.store.bin.list());
