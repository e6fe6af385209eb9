import { randomUUID } from 'node:crypto';
import type { Store } from '../../../db/store';
import type { WholeCampaign, WholeGame } from '../../../db/transfer';
import { marked } from '../../../engine/words';
import type { Side } from '../../../protocol/transfer';
import { askingsSchema } from '../../match/askings';
import { parsed } from '../../match/stored';
import type { CheckedGame } from './checked';

/** What is added to the name of the copy that the user did not choose. */
export const lostMarks: Record<Side, string> = { here: 'replaced', file: 'from a file' };

/** No two copies get the same name, in the bin or out of it. */
export const copyName = (store: Store, name: string, mark: string): string =>
  marked(name, mark, (each) => store.transfer.hasName(each));

/** Numbers a game on from the one whose id it takes, so that no answer meant for that one is taken for its own. */
function numberedAfter(game: CheckedGame, old: { revision: number; askings: string }): CheckedGame {
  const filed = askingsSchema.parse(JSON.parse(game.askings));
  let next = Math.max(filed.next, askingsSchema.safeParse(parsed(old.askings)).data?.next ?? 0);
  const open = Object.fromEntries(Object.keys(filed.open).map((key) => [key, next++]));
  const revision = Math.max(game.revision, old.revision) + 1;
  return { ...game, revision, askings: JSON.stringify({ next, open }) };
}

/** Stores a file's game, over any with its id. `old` is the game that has had that id, even if it has been moved. */
export function storeGame(store: Store, game: CheckedGame, old = store.games.find(game.id)): void {
  const stored = old ? numberedAfter(game, old) : game;
  store.transfer.putGame(stored);
  if (game.tally) store.campaigns.keepTally(game.id, stored.revision, game.tally.version, game.tally.value);
}

/** Keeps the copy of a game that was not chosen, as a one-off in the bin. */
export function binCopy(store: Store, game: WholeGame, from: Side): void {
  const id = randomUUID();
  store.transfer.putGame({ ...game, id, name: copyName(store, game.name, lostMarks[from]), versions: {} });
  store.games.setBinned(id, true);
}

/** Keeps the copy of a plan that was not chosen, as a campaign with no games in the bin. */
export function binPlan(store: Store, campaign: WholeCampaign, from: Side): void {
  const id = randomUUID();
  const name = copyName(store, campaign.name, `terms ${lostMarks[from]}`);
  store.transfer.putCampaign({ ...campaign, id, name, versions: {} });
  store.campaigns.setBinned(id, true);
}

/** Frees a campaign's id. The campaign goes to the bin, or stays there, under a name of its own. */
export function displaceCampaign(store: Store, id: string): void {
  const old = store.campaigns.find(id);
  if (!old) return;
  store.campaigns.rename(id, copyName(store, old.name, old.binnedAt ? 'deleted' : 'replaced'));
  if (!old.binnedAt) store.campaigns.setBinned(id, true);
  store.transfer.moveCampaign(id, randomUUID());
}

/** Stores a file's game under its own id, and gives the new id of any game that had it. That one ends in the bin. */
export function displaceGame(store: Store, game: CheckedGame): string | null {
  const old = store.games.find(game.id);
  const id = randomUUID();
  if (old) store.transfer.moveGame(game.id, id);
  if (old?.binnedAt) store.games.rename(id, copyName(store, old.name, 'deleted'));
  else if (old && !store.isBinned(id)) {
    store.games.rename(id, copyName(store, old.name, 'replaced'));
    store.games.setBinned(id, true);
  }
  storeGame(store, game, old);
  return old ? id : null;
}
