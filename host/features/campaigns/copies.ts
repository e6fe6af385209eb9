import { isRefusal, type Refusal } from '../../../engine/refusal';
import type { ResultOf } from '../../../protocol/messages';
import { readStored, type Stored } from '../../match/stored';
import type { Handlers } from '../../session/handlers';
import type { Reader } from '../../session/session';
import { refuse } from '../../refusals';
import { findFormat } from '../shelf/shelf';
import { fingerprintOf, shelfIdOf, shelvedFingerprint } from '../versions/shelf';
import { findCampaign } from './library';

function readGame({ store, catalogue }: Reader, id: string): Stored | Refusal {
  const row = store.games.find(id);
  return row ? readStored(catalogue, row) : refuse('noSuch', 'game');
}

/** A campaign game's own copy of the map, house rules or team that it was played with. */
export function copyIn(session: Reader, game: string, format: string): { content: unknown } | Refusal {
  const campaign = findCampaign(session, session.store.campaigns.of(game)?.id ?? '');
  if (isRefusal(campaign)) return campaign;
  const stored = readGame(session, game);
  if (isRefusal(stored)) return stored;
  const assets = campaign.series.assets(campaign.plan, [stored.setup]);
  return assets.find((each) => each.format.id === format) ?? refuse('notPlayedWith');
}

/** The requests that trace a campaign's own copies of things back to the shelf. */
export const assetHandlers = (session: Reader): Handlers<'origin' | 'last-game' | 'campaign-copies'> => ({
  origin(request) {
    const format = findFormat(session, request.format);
    if (isRefusal(format)) return format;
    const content = format.read(request.copy, format.version);
    return isRefusal(content) ? null : shelfIdOf(session.store, { format, content });
  },

  'last-game'(request) {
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
  },

  /** Newest first. A copy's id is its fingerprint, so one that several games have is listed once. */
  'campaign-copies'(request) {
    const { store } = session;
    const format = findFormat(session, request.format);
    if (isRefusal(format)) return format;
    const listed = new Set(
      store.shelf.list(format.id).map(({ id }) => shelvedFingerprint(store, format, id)),
    );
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
        const name = format.nameOf(content);
        copies.push({ id, name, campaign: row.name, ...(id === request.wanted && { content }) });
      }
    }
    return copies;
  },
});
