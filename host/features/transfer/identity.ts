import { rowsIn } from '../../../db/packing';
import type { Store } from '../../../db/store';
import type { WholeGame } from '../../../db/transfer';
import { same } from '../../../engine/json';
import { assertDefined } from '../../../engine/refusal';
import type { Clash } from '../../../protocol/transfer';
import { hasReadableJournal, parsed } from '../../match/stored';
import { filedCampaign, filedGame } from './format';
import type { CheckedBundle, CheckedGame } from './checked';

/** What a file is called: by its campaign, or else by its one game. */
export function identityOf({ campaign, games }: CheckedBundle): Pick<Clash, 'is' | 'id' | 'name'> {
  const { id, name } = assertDefined(campaign ?? games[0], 'a campaign or a game');
  return { is: campaign ? 'campaign' : 'game', id, name };
}

/** What is already stored under a file's ids, not counting the bin. Null if nothing is. */
export function counterpartOf(
  store: Store,
  file: CheckedBundle,
): { campaign: boolean; games: string[] } | null {
  const row = file.campaign && store.campaigns.find(file.campaign.id);
  const campaign = Boolean(row && !row.binnedAt);
  const own = row && campaign ? store.campaigns.gamesOf(row.id).map(({ id }) => id) : [];
  const stored = file.games.map(({ id }) => id).filter((id) => store.games.find(id) && !store.isBinned(id));
  return campaign || stored.length > 0 ? { campaign, games: [...new Set([...own, ...stored])] } : null;
}

const inFull = (game: WholeGame) => ({
  ...filedGame(game),
  entries: rowsIn(game.journal).map((row) => ({
    ...row,
    input: parsed(row.input),
    events: parsed(row.events),
    patch: parsed(row.patch),
  })),
});

/** Without what a new state version rewrites, all of which follows from the rest. */
const asPlayed = (game: ReturnType<typeof inFull>) => ({
  ...game,
  ...{ stateVersion: null, setup: null, position: null },
  entries: game.entries.map((entry) => ({ ...entry, events: null, patch: null })),
});

/**
 * Ignores what moves even when play does not: an undo and a redo, or an earlier import, raise a game's numbers, and
 * opening an older game upgrades it.
 */
function isSameGame(here: WholeGame, other: CheckedGame): boolean {
  const { revision, askings, playedAt, versions } = here;
  const [ours, theirs] = [inFull(here), inFull({ ...other, revision, askings, playedAt, versions })];
  return ours.stateVersion > theirs.stateVersion
    ? same(asPlayed(ours), asPlayed(theirs))
    : same(ours, theirs);
}

/** Whether replacing what is here with a file would change nothing. */
export function isIdentical(store: Store, { campaign, games }: CheckedBundle): boolean {
  const { campaigns, transfer } = store;
  const row = campaign && campaigns.find(campaign.id);
  const places = campaign ? campaigns.gamesOf(campaign.id) : [];
  if (campaign) {
    const isSamePlan =
      row && same(filedCampaign({ ...row, versions: campaign.versions }), filedCampaign(campaign));
    if (!isSamePlan || row.binnedAt || places.length !== games.length) return false;
  }
  return games.every((game, i) => {
    const place = places[i];
    const booking = place ? { season: place.season, slot: place.slot, members: place.members } : null;
    const here = transfer.game(place?.id ?? game.id);
    return here && hasReadableJournal(store, here.id) && isSameGame({ ...here, booking }, game);
  });
}
