import { randomUUID } from 'node:crypto';
import type { Store } from '../../../db/store';
import { isRefusal, type Refusal } from '../../../engine/refusal';
import {
  type MergeChoices,
  type Clash,
  type ImportReport,
  noChoices,
  type ConflictChoice,
} from '../../../protocol/transfer';
import type { Catalogue } from '../../catalogue';
import { changeCampaign } from '../versions/campaign';
import { copyName, displaceGame, moveCampaignAside } from './copies';
import { counterpartOf, identityOf, isIdentical } from './identity';
import { mergeCampaign } from './merge/campaign';
import { mergeGame } from './merge/game';
import { Merge } from './merge/merge';
import { mergeShelf } from './merge/shelf';
import { type LazyBundle, unsealed } from './checked';
import type { Unpacked } from './unpack';

/** An import that has been worked out, and has not yet changed anything. */
export interface ImportPlan {
  report: ImportReport;
  /** The stored games that it changes, or sends to the bin. */
  touches: string[];
  /** It belongs inside a transaction. */
  apply(): void;
}

function asCopy(store: Store, { campaign, games }: LazyBundle): LazyBundle {
  const anew = <Thing>(thing: Thing) => ({ ...thing, id: randomUUID(), versions: {} });
  const renamed = <Named extends { name: string }>(named: Named) => ({
    ...anew(named),
    name: copyName(store, named.name, 'imported'),
  });
  return { campaign: campaign && renamed(campaign), games: games.map(campaign ? anew : renamed) };
}

/** Stores a file under its own ids. Whatever had one of them gets another, and goes to the bin or stays there. */
function takeOver({ store, catalogue }: Merge, { campaign, games }: LazyBundle): void {
  if (campaign) moveCampaignAside(store, campaign.id);
  for (const game of games) {
    const owner = store.isBinned(game.id) ? undefined : store.campaigns.of(game.id);
    changeCampaign(store, catalogue, owner?.id, () => {
      const moved = displaceGame(store, game);
      // A campaign's game that was taken away to be finished comes back to its place.
      if (moved && !campaign && owner?.kind === game.kind) store.transfer.passSlot(moved, game.id);
    });
  }
  if (!campaign) return;
  store.transfer.putCampaign(campaign);
  store.transfer.putBookings(
    campaign.id,
    games.flatMap(({ id, booking }) => (booking ? { ...booking, id } : [])),
  );
}

function mergeOf(
  store: Store,
  catalogue: Catalogue,
  file: LazyBundle,
  choices: MergeChoices,
): Merge | Refusal {
  const merge = new Merge(store, catalogue, choices);
  if (file.campaign) return mergeCampaign(merge, file.campaign, file.games) ?? merge;
  for (const game of file.games) {
    const row = store.isBinned(game.id) ? undefined : store.games.find(game.id);
    if (row) mergeGame(merge, row, game);
    else merge.writes.push(() => displaceGame(store, game));
  }
  return merge;
}

function resultOf({ news }: Merge): ImportReport['result'] {
  if (news.file.size > 0) return news.here.size > 0 ? 'merged' : 'updated';
  return news.here.size > 0 ? 'up-to-date' : 'identical';
}

/** Works out what a file does to a store. It is a clash while anything that went two ways has no answer. */
export function planImport(
  store: Store,
  catalogue: Catalogue,
  unpacked: Unpacked,
  choice: ConflictChoice = noChoices,
): ImportPlan | Clash | Refusal {
  let file: LazyBundle = { campaign: unpacked.campaign, games: unpacked.games.map(unsealed) };
  const here = counterpartOf(store, file);
  let result: ImportReport['result'] | undefined =
    here && (here.campaign || !file.campaign) ? undefined : 'imported';
  let merge: Merge | Refusal;
  if (typeof choice !== 'string') merge = mergeOf(store, catalogue, file, choice);
  else {
    const own = (merge = new Merge(store, catalogue, { ...noChoices, rest: 'file' }));
    if (here && choice === 'keep-both') [result, file] = ['kept-both', asCopy(store, file)];
    else if (here && isIdentical(store, file)) result = 'identical';
    else if (here) {
      result = 'replaced';
      const compared = mergeOf(store, catalogue, file, { ...noChoices, rest: 'here' });
      if (!isRefusal(compared)) own.news.here = compared.news.here;
      for (const id of here.games) own.touched.add(id);
    }
    if (result !== 'identical') own.writes.push(() => takeOver(own, file));
  }
  if (isRefusal(merge)) return merge;
  if (result === 'imported') for (const news of Object.values(merge.news)) news.clear();
  const shelved = mergeShelf(merge, unpacked, {
    isCampaignHere: here?.campaign ?? false,
    onlyAdds: choice === 'keep-both',
  });
  const { conflicts, news, notes, touched, writes } = merge;
  if (conflicts.length > 0) return { result: 'clash', ...identityOf(file), conflicts };
  return {
    report: {
      ...{ result: result ?? resultOf(merge), ...identityOf(file), games: file.games.length },
      ...{ shelved, fromFile: [...news.file], fromHere: [...news.here], notes },
    },
    touches: [...touched],
    apply: () => writes.forEach((write) => write()),
  };
}
