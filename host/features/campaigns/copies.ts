import { isRefusal, type Refusal, refuse } from '../../../engine/refusal';
import type { LastGame } from '../../../protocol/campaigns';
import type { ResultOf } from '../../../protocol/messages';
import type { RequestOf } from '../../../protocol/requests';
import { readStored, type Stored } from '../../match/stored';
import { noSuchGame } from '../../refusals';
import type { Reader } from '../../session/session';
import { findFormat } from '../shelf/shelf';
import { fingerprintOf, shelfIdOf, shelvedFingerprint } from '../versions/shelf';
import { findCampaign } from './library';

function readGame({ store, catalogue }: Reader, id: string): Stored | Refusal {
  const row = store.games.find(id);
  return row ? readStored(catalogue, row) : noSuchGame;
}

export function findOrigin(session: Reader, request: RequestOf<'origin'>): string | null | Refusal {
  const format = findFormat(session, request.format);
  if (isRefusal(format)) return format;
  const copy = format.read(request.copy, format.version);
  return isRefusal(copy) ? null : shelfIdOf(session.store, { format, content: copy });
}

export function lastGame(session: Reader, request: RequestOf<'last-game'>): LastGame | null | Refusal {
  const campaign = findCampaign(session, request.campaign);
  if (isRefusal(campaign)) return campaign;
  const id = campaign.played.at(-1)?.game;
  const stored = id && readGame(session, id);
  if (!stored || isRefusal(stored)) return null;
  const { setup, referee, position } = stored;
  const origins = campaign.series.assets(campaign.plan, [setup]).flatMap((asset) => {
    const origin = shelfIdOf(session.store, asset);
    return origin ? [[asset.format.id, origin] as const] : [];
  });
  const seated = referee.seats(position.state).map(({ name }) => name);
  return { id, setup, seated, shelved: Object.fromEntries(origins) };
}

/** The own copy that a campaign's game has of something in one format. */
export function copyIn(session: Reader, game: string, format: string): { content: unknown } | Refusal {
  const campaign = findCampaign(session, session.store.campaigns.of(game)?.id ?? '');
  if (isRefusal(campaign)) return campaign;
  const stored = readGame(session, game);
  if (isRefusal(stored)) return stored;
  return (
    campaign.series.assets(campaign.plan, [stored.setup]).find((each) => each.format.id === format) ??
    refuse('That game was not played with one of those.')
  );
}

/** Newest first. Each goes by its fingerprint, so one that several games have is listed once. */
export function listCopies(
  session: Reader,
  request: RequestOf<'campaign-copies'>,
): ResultOf<'campaign-copies'> | Refusal {
  const { store } = session;
  const format = findFormat(session, request.format);
  if (isRefusal(format)) return format;
  const listed = new Set(store.shelf.list(format.id).map(({ id }) => shelvedFingerprint(store, format, id)));
  const copies: ResultOf<'campaign-copies'> = [];
  for (const row of store.campaigns.list(false)) {
    const campaign = findCampaign(session, row.id);
    if (isRefusal(campaign) || !campaign.title.game.formats?.includes(format)) continue;
    const games = campaign.played.map(({ game }) => readGame(session, game));
    const setups = games.flatMap((stored) => (isRefusal(stored) ? [] : [stored.setup]));
    const assets = campaign.series.assets(campaign.plan, setups.toReversed());
    for (const { content } of assets.filter((each) => each.format === format)) {
      const id = fingerprintOf(format, content);
      if (listed.has(id)) continue;
      listed.add(id);
      copies.push({
        id,
        name: format.nameOf(content),
        campaign: row.name,
        ...(id === request.wanted && { content }),
      });
    }
  }
  return copies;
}
