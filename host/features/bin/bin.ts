import type { BinRow } from '../../../db/bin';
import { isRefusal, type Refusal, refuse } from '../../../engine/refusal';
import { capital } from '../../../engine/words';
import type { Binned, MaintenanceResults } from '../../../protocol/maintenance';
import type { RequestOf } from '../../../protocol/requests';
import { cardOf, findCampaign } from '../campaigns/library';
import { formatIn, titleIn } from '../../catalogue';
import { describeStanding } from '../../match/standing';
import type { Session } from '../../session/session';
import { findFormat } from '../shelf/shelf';
import { changeCampaign } from '../versions/campaign';
import { rememberFingerprint } from '../versions/shelf';
import { turnAwayStrays } from './strays';

type Named = Omit<RequestOf<'restore-binned'>, 'type'>;

function whatIs(room: Session, { is, kind }: BinRow): string {
  if (is === 'shelved') {
    const format = findFormat(room, kind);
    return capital(isRefusal(format) ? kind : format.noun.replace(/^an? /, ''));
  }
  const title = titleIn(room.options.catalogue, kind)?.game.title;
  return title ? `${title} ${is}` : capital(is);
}

function detailsOf(room: Session, { is, id, binnedAt }: BinRow): Pick<Binned, 'standing' | 'changedAt'> {
  const { campaigns, games, shelf } = room.store;
  const campaign = is === 'campaign' && campaigns.find(id);
  if (campaign) {
    const { headline, playedAt } = cardOf(room, campaign);
    return { standing: headline, changedAt: playedAt };
  }
  const game = is === 'game' && games.find(id);
  if (game) return { standing: describeStanding(room.options.catalogue, game), changedAt: game.playedAt };
  return { standing: '', changedAt: shelf.find(id)?.savedAt ?? binnedAt };
}

export const listBinned = (room: Session): Binned[] =>
  room.store.bin.list().map((row) => ({ ...row, ...detailsOf(room, row), what: whatIs(room, row) }));

const findBinned = ({ store }: Session, { is, thing }: Named): BinRow | Refusal =>
  store.bin.list().find((row) => row.is === is && row.id === thing) ?? refuse('That is not in the bin.');

/** Since a game was deleted, its season may have been taken back or filled, or its fixture played again. */
function hasLostItsPlace(room: Session, campaignId: string, game: string): boolean {
  const campaign = findCampaign(room, campaignId);
  if (isRefusal(campaign)) return false;
  const { series, plan, played } = campaign;
  const own = played.find((each) => each.game === game);
  if (!own) return false;
  const others = played.filter((each) => each !== own);
  return !series.fits(plan, own) || !series.hasRoomFor({ plan, played: others }, own);
}

export function restoreBinned(room: Session, named: Named): MaintenanceResults['restore-binned'] | Refusal {
  const row = findBinned(room, named);
  if (isRefusal(row)) return row;
  const { campaigns, games, shelf } = room.store;
  let released = false;
  const refusal = room.change(() => {
    const campaign = row.is === 'game' ? row.campaign?.id : undefined;
    changeCampaign(room.store, room.options.catalogue, campaign, () => {
      ({ campaign: campaigns, game: games, shelved: shelf })[row.is].setBinned(row.id, false);
      if (!campaign) return;
      campaigns.setBinned(campaign, false);
      released = hasLostItsPlace(room, campaign, row.id);
      if (released) campaigns.removeGame(row.id);
    });
    return null;
  });
  return refusal ?? { released };
}

function destroy(room: Session, rows: BinRow[]): null | Refusal {
  const refusal = room.write(() => {
    for (const { is, id, kind } of rows) {
      const format = is === 'shelved' && formatIn(room.options.catalogue, kind);
      if (format) rememberFingerprint(room.store, format, id);
    }
    room.store.bin.destroy(rows);
  });
  if (!refusal) turnAwayStrays(room);
  return refusal;
}

export function destroyBinned(room: Session, named: Named): null | Refusal {
  const row = findBinned(room, named);
  return isRefusal(row) ? row : destroy(room, [row]);
}

export const emptyBin = (room: Session): null | Refusal => destroy(room, room.store.bin.list());
