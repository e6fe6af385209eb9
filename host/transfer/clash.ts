import type { Store } from '../../db/store';
import type { BookingRow } from '../../db/transfer';
import { same } from '../../engine/json';
import { sure } from '../../engine/refusal';
import type { Clash, Copy } from '../../protocol/transfer';
import { filedCampaign, filedGame } from './format';
import { type LazyGame, type LazyParcel, whole } from './sealing';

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
  const { id, name } = sure(campaign ?? games[0], 'a campaign or a game');
  return { is: campaign ? 'campaign' : 'game', id, name };
};

function lookUp({ transfer }: Store, id: string, booking: BookingRow | null): LazyGame[] {
  const game = transfer.game(id);
  return game ? [{ ...game, booking, entries: () => sure(transfer.game(id), 'a stored game').entries }] : [];
}

/** All that a file would replace, or null if there is nothing. What is in the bin is in nobody's way. */
export function counterpartOf(store: Store, file: LazyParcel): LazyParcel | null {
  const row = file.campaign && store.campaigns.find(file.campaign.id);
  const campaign = row && !row.binnedAt ? row : null;
  const games = (campaign ? store.campaigns.booked(campaign.id, 0) : []).flatMap(
    ({ game, season, slot, members }) => lookUp(store, game, { season, slot, members }),
  );
  const booked = new Set(games.map(({ id }) => id));
  for (const { id } of file.games)
    if (!booked.has(id) && !store.isBinned(id)) games.push(...lookUp(store, id, null));
  return campaign || games.length > 0 ? { campaign, games } : null;
}

/** Replacing a game raises its revision and its askings, and so do an undo and a redo, which change nothing. */
function isSameGame(here: LazyGame, other: LazyGame | undefined): boolean {
  if (!other) return false;
  const one = { ...whole(here) };
  const alike = { ...whole(other), revision: one.revision, askings: one.askings, playedAt: one.playedAt };
  return same(one, alike) || same(filedGame(one), filedGame(alike));
}

export const isIdentical = (here: LazyParcel, file: LazyParcel): boolean =>
  same(filedCampaign(here.campaign), filedCampaign(file.campaign)) &&
  here.games.length === file.games.length &&
  here.games.every((game, i) => isSameGame(game, file.games[i]));

const copyOf = (parcel: LazyParcel): Copy => ({
  name: identityOf(parcel).name,
  games: parcel.games.length,
  entries: parcel.games.reduce((sum, { head }) => sum + head, 0),
  playedAt:
    parcel.games
      .map(({ playedAt }) => playedAt)
      .sort()
      .at(-1) ??
    parcel.campaign?.createdAt ??
    '',
});

export function clashOf(store: Store, here: LazyParcel, file: LazyParcel): Clash {
  const inFile = new Map(file.games.map(({ id, playedAt }) => [id, playedAt]));
  const owners = here.games.flatMap(({ id }) => store.campaigns.of(id) ?? []);
  const others = owners.filter(({ id }) => file.campaign && id !== file.campaign.id);
  return {
    result: 'clash',
    ...identityOf(file),
    here: copyOf(here),
    file: copyOf(file),
    onlyGames: file.campaign !== null && here.campaign === null,
    onlyHere: here.games.filter(({ id }) => !inFile.has(id)).map(({ name }) => name),
    newerHere: here.games
      .filter(({ id, playedAt }) => playedAt > (inFile.get(id) ?? playedAt))
      .map(({ name }) => name),
    takenFrom: [...new Set(others.map(({ name }) => name))],
  };
}
