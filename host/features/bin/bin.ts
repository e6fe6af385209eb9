import type { BinRow } from '../../../db/bin';
import { isRefusal, type Refusal } from '../../../engine/refusal';
import { capital } from '../../../engine/words';
import type { Binned, MaintenanceResults } from '../../../protocol/maintenance';
import type { RequestOf } from '../../../protocol/requests';
import { formatIn, titleIn } from '../../catalogue';
import { describeStanding } from '../../match/standing';
import { refuse } from '../../refusals';
import type { Handlers } from '../../session/handlers';
import type { Reader, SessionWith, Writer } from '../../session/session';
import { cardOf, findCampaign } from '../campaigns/library';
import { changeCampaign } from '../versions/campaign';
import { rememberFingerprint } from '../versions/shelf';

type Named = Omit<RequestOf<'restore-binned'>, 'type'>;

function whatIs(session: Reader, { is, kind }: BinRow): string {
  if (is === 'shelved') return capital(formatIn(session.catalogue, kind)?.noun.replace(/^an? /, '') ?? kind);
  const title = titleIn(session.catalogue, kind)?.game.title;
  return title ? `${title} ${is}` : capital(is);
}

function detailsOf(session: Reader, { is, id, binnedAt }: BinRow): Pick<Binned, 'standing' | 'changedAt'> {
  const { campaigns, games, shelf } = session.store;
  const campaign = is === 'campaign' && campaigns.find(id);
  if (campaign) {
    const { headline, playedAt } = cardOf(session, campaign);
    return { standing: headline, changedAt: playedAt };
  }
  const game = is === 'game' && games.find(id);
  if (game) return { standing: describeStanding(session.catalogue, game), changedAt: game.playedAt };
  return { standing: '', changedAt: shelf.find(id)?.savedAt ?? binnedAt };
}

const findBinned = ({ store }: Reader, { is, thing }: Named): BinRow | Refusal =>
  store.bin.list().find((row) => row.is === is && row.id === thing) ?? refuse('notInBin');

/** Since a game was deleted, its season may have been taken back or filled, or its fixture played again. */
function hasLostItsPlace(session: Reader, campaignId: string, game: string): boolean {
  const campaign = findCampaign(session, campaignId);
  if (isRefusal(campaign)) return false;
  const { series, plan, played } = campaign;
  const own = played.find((each) => each.game === game);
  if (!own) return false;
  const others = played.filter((each) => each !== own);
  return !series.fits(plan, own) || !series.hasRoomFor({ plan, played: others }, own);
}

export function restoreBinned(session: Writer, named: Named): MaintenanceResults['restore-binned'] | Refusal {
  const row = findBinned(session, named);
  if (isRefusal(row)) return row;
  const { campaigns, games, shelf } = session.store;
  let released = false;
  const refusal = session.change(() => {
    const campaign = row.is === 'game' ? row.campaign?.id : undefined;
    changeCampaign(session, campaign, () => {
      ({ campaign: campaigns, game: games, shelved: shelf })[row.is].setBinned(row.id, false);
      if (!campaign) return;
      campaigns.setBinned(campaign, false);
      released = hasLostItsPlace(session, campaign, row.id);
      if (released) campaigns.removeGame(row.id);
    });
    return null;
  });
  return refusal ?? { released };
}

export function binHandlers(
  session: Writer & SessionWith<'dropRevoked'>,
): Handlers<'binned' | 'restore-binned' | 'destroy-binned' | 'empty-bin'> {
  const { store, catalogue } = session;
  function destroy(rows: BinRow[]): null | Refusal {
    const refusal = session.write(() => {
      for (const { is, id, kind } of rows) {
        const format = is === 'shelved' && formatIn(catalogue, kind);
        if (format) rememberFingerprint(store, format, id);
      }
      store.bin.destroy(rows);
    });
    if (!refusal) session.dropRevoked();
    return refusal;
  }

  return {
    binned: () =>
      store.bin.list().map((row) => ({ ...row, ...detailsOf(session, row), what: whatIs(session, row) })),
    'restore-binned': (named) => restoreBinned(session, named),
    'destroy-binned'(named) {
      const row = findBinned(session, named);
      return isRefusal(row) ? row : destroy([row]);
    },
    'empty-bin': () => destroy(store.bin.list()),
  };
}
