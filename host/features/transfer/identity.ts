import type { Store } from '../../../db/store';
import type { WholeGame } from '../../../db/transfer';
import { same } from '../../../engine/json';
import { assertDefined } from '../../../engine/refusal';
import type { Clash } from '../../../protocol/transfer';
import { filedCampaign, filedGame } from './format';
import { type LazyGame, type LazyBundle, whole } from './checked';

interface Named {
  id: string;
  name: string;
}

export const identityOf = ({
  campaign,
  games,
}: {
  campaign: Named | null;
  games: Named[];
}): Pick<Clash, 'is' | 'id' | 'name'> => {
  const { id, name } = assertDefined(campaign ?? games[0], 'a campaign or a game');
  return { is: campaign ? 'campaign' : 'game', id, name };
};

/** What is stored under a file's ids. What is in the bin is in nobody's way. */
export function counterpartOf(store: Store, file: LazyBundle): { campaign: boolean; games: string[] } | null {
  const row = file.campaign && store.campaigns.find(file.campaign.id);
  const campaign = Boolean(row && !row.binnedAt);
  const booked = row && campaign ? store.campaigns.gamesOf(row.id, 0).map(({ game }) => game) : [];
  const stored = file.games.map(({ id }) => id).filter((id) => store.games.find(id) && !store.isBinned(id));
  return campaign || stored.length > 0 ? { campaign, games: [...new Set([...booked, ...stored])] } : null;
}

/** Replacing a game raises its revision and its askings, and so do an undo and a redo, which change nothing. */
function isSameGame(here: WholeGame, other: LazyGame): boolean {
  const { revision, askings, playedAt, versions } = here;
  return same(filedGame(here), filedGame({ ...whole(other), revision, askings, playedAt, versions }));
}

/** Whether replacing what is here with a file would change nothing. */
export function isIdentical({ campaigns, transfer }: Store, { campaign, games }: LazyBundle): boolean {
  const row = campaign && campaigns.find(campaign.id);
  const places = campaign ? transfer.placesIn(campaign.id).filter(({ binnedAt }) => !binnedAt) : [];
  if (campaign) {
    const isSamePlan =
      row && same(filedCampaign({ ...row, versions: campaign.versions }), filedCampaign(campaign));
    if (!isSamePlan || row.binnedAt || places.length !== games.length) return false;
  }
  return games.every((game, i) => {
    const place = places[i];
    const booking = place ? { season: place.season, slot: place.slot, members: place.members } : null;
    const here = transfer.game(place?.id ?? game.id);
    return here && isSameGame({ ...here, booking }, game);
  });
}
