import { randomUUID } from 'node:crypto';
import type { Store } from '../../../db/store';
import { isRefusal, type Refusal } from '../../../engine/refusal';
import type { Clash, ConflictChoice, ImportReport, MergeChoices, Side } from '../../../protocol/transfer';
import type { Reader } from '../../session/session';
import { changeCampaign } from '../versions/campaign';
import type { CheckedBundle } from './checked';
import { copyName, displaceGame, displaceCampaign } from './copies';
import { counterpartOf, identityOf, isIdentical } from './identity';
import { mergeCampaign } from './merge/campaign';
import { mergeGame } from './merge/game';
import { Merge } from './merge/merge';
import { mergeShelf } from './merge/shelf';

/** An import that has been worked out, and has not yet changed anything. */
export interface ImportPlan {
  report: ImportReport;
  /** The stored games that it changes, or sends to the bin. */
  touches: string[];
  /** Call it inside a transaction. */
  apply(): void;
}

/** The file under new ids and a new name, so that it can be stored beside what it was exported from. */
function asCopy(store: Store, file: CheckedBundle): CheckedBundle {
  const { campaign, games } = file;
  const anew = <Row>(row: Row) => ({ ...row, id: randomUUID(), versions: {} });
  const renamed = <Named extends { name: string }>(named: Named) => ({
    ...anew(named),
    name: copyName(store, named.name, 'imported'),
  });
  return { ...file, campaign: campaign && renamed(campaign), games: games.map(campaign ? anew : renamed) };
}

/** Stores a file under its own ids. Whatever had one of them gets another, and goes to the bin or stays there. */
export function takeOver(reader: Reader, { campaign, games }: CheckedBundle): void {
  const { store } = reader;
  if (campaign) displaceCampaign(store, campaign.id);
  for (const game of games) {
    const owner = store.isBinned(game.id) ? undefined : store.campaigns.of(game.id);
    changeCampaign(reader, owner?.id, () => {
      const moved = displaceGame(store, game);
      // A campaign's game that was taken away to be finished comes back to its place.
      if (moved && !campaign && owner?.kind === game.kind) store.campaigns.passSlot(moved, game.id);
    });
  }
  if (!campaign) return;
  store.transfer.putCampaign(campaign);
  const slots = games.flatMap(({ id, booking }) => (booking ? { ...booking, id } : []));
  store.campaigns.setGames(campaign.id, slots);
}

function mergeOf({ store, catalogue }: Reader, file: CheckedBundle, choices: MergeChoices): Merge | Refusal {
  const merge = new Merge(store, catalogue, choices);
  if (file.campaign) return mergeCampaign(merge, file.campaign, file.games) ?? merge;
  for (const game of file.games) {
    const row = store.isBinned(game.id) ? undefined : store.games.find(game.id);
    if (row) mergeGame(merge, row, game);
    else merge.writes.push(() => displaceGame(store, game));
  }
  return merge;
}

function resultOf({ changes }: Merge): ImportReport['result'] {
  if (changes.file.size > 0) return changes.here.size > 0 ? 'merged' : 'updated';
  return changes.here.size > 0 ? 'up-to-date' : 'identical';
}

/** Works out what a file does to a store. The result is a clash while any conflict has no answer. */
export function planImport(
  reader: Reader,
  bundle: CheckedBundle,
  choice: ConflictChoice,
): ImportPlan | Clash | Refusal {
  const { store, catalogue } = reader;
  const here = counterpartOf(store, bundle);
  const file = here && choice === 'keep-both' ? asCopy(store, bundle) : bundle;
  const always = (rest: Side) => ({ here: [], file: [], rest });
  const isMerge = typeof choice !== 'string';
  const merge = isMerge ? mergeOf(reader, file, choice) : new Merge(store, catalogue, always('file'));
  if (isRefusal(merge)) return merge;
  const { conflicts, changes, notes, touched, writes } = merge;

  let result: ImportReport['result'] | undefined;
  if (!here || (isMerge && file.campaign && !here.campaign)) {
    result = 'imported';
    for (const side of Object.values(changes)) side.clear();
  } else if (choice === 'keep-both') result = 'kept-both';
  else if (choice === 'replace' && isIdentical(store, file)) result = 'identical';
  else if (choice === 'replace') {
    result = 'replaced';
    // This merge is never applied. It only finds what the user is about to lose to the bin.
    const compared = mergeOf(reader, file, always('here'));
    if (!isRefusal(compared)) for (const change of compared.changes.here) changes.here.add(change);
    for (const id of here.games) touched.add(id);
  }
  if (!isMerge && result !== 'identical') writes.push(() => takeOver(reader, file));

  const shelved = mergeShelf(merge, bundle, here?.campaign ?? false, choice === 'keep-both');
  if (conflicts.length > 0) return { result: 'clash', ...identityOf(file), conflicts };
  return {
    report: {
      ...{ result: result ?? resultOf(merge), ...identityOf(file), games: file.games.length },
      ...{ shelved, fromFile: [...changes.file], fromHere: [...changes.here], notes },
    },
    touches: [...touched],
    apply: () => writes.forEach((write) => write()),
  };
}
