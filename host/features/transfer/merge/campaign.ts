import type { CampaignRow } from '../../../../db/campaigns';
import type { WholeCampaign } from '../../../../db/transfer';
import { same } from '../../../../engine/json';
import { isRefusal, type Refusal } from '../../../../engine/refusal';
import { refuse } from '../../../refusals';
import { readPlanOf } from '../../campaigns/read';
import { changeCampaign, leftKey, placeKey } from '../../versions/campaign';
import type { CheckedGame } from '../checked';
import { binPlan, displaceCampaign, displaceGame, storeGame } from '../copies';
import { dropUnfitting, renumber } from './fixtures';
import { mergeGame } from './game';
import { alignMembers } from './members';
import type { CampaignCopies, Merge } from './merge';
import { mergePlaces, type Place } from './places';
import { mergePlans } from './plan';

/** Stores one game where the merge has put it. Its slot is written later, with the others. */
function importGame(merge: Merge, campaign: string, place: Place): void {
  const { store } = merge;
  const { id, filed, newSlot, copies, decided } = place;
  const row = store.games.find(id);
  const owner = store.campaigns.of(id);
  merge.keepVersions(campaign, placeKey(id), [copies.here, copies.file], newSlot, decided);
  if (!same(newSlot, copies.here.value)) merge.touched.add(id);
  if (decided && !newSlot) {
    const head = Math.max(copies.here.head, copies.file.head);
    merge.writes.push(() => store.versions.add(campaign, { [leftKey(id)]: [String(head)] }));
  }
  if (!filed) return;
  if (row && owner?.binnedAt) merge.writes.push(() => displaceGame(store, filed));
  else if (row) place.name = mergeGame(merge, row, filed);
  else merge.writes.push(() => storeGame(store, filed));
  merge.writes.push(() => {
    if (newSlot && owner && owner.id !== campaign && !owner.binnedAt)
      changeCampaign(merge, owner.id, () => store.campaigns.removeGame(id));
    if (newSlot) store.games.setBinned(id, false);
    // It was deleted for good here, but the file may have been imported to get it back.
    else if (!row && copies.here.versions.length > 0) store.games.setBinned(id, true);
  });
}

/** Stores the campaign's list of games. A game in the bin keeps its slot, so that it can be restored to it. */
function writeSlots({ store }: Merge, campaign: string, places: Place[]): void {
  const stored = new Map(store.campaigns.allGamesOf(campaign).map((row) => [row.id, row]));
  const rows = places.flatMap(({ id, newSlot, copies }) => {
    const isBinned = store.games.find(id)?.binnedAt;
    const place = newSlot ?? (isBinned && !store.campaigns.of(id) ? copies.file.value : undefined);
    if (place) return [{ ...place, id, members: JSON.stringify(place.members) }];
    return isBinned ? (stored.get(id) ?? []) : [];
  });
  store.campaigns.setGames(campaign, rows);
}

/** Merges the campaign's plan and its name. */
function mergeTerms(merge: Merge, row: CampaignRow, copies: CampaignCopies, places: Place[]): Refusal | null {
  const { store } = merge;
  const { filed, series, plans, histories } = copies;
  const { plan: joined, losers } = mergePlans(merge, copies, places);
  const plan = series.readPlan(JSON.parse(JSON.stringify(joined)), series.planVersion);
  if (isRefusal(plan)) return refuse('mergeFailed', row.name, plan.refused);
  dropUnfitting(merge, series, plan, places);
  const name = merge.name(row.id, { here: row.name, file: filed.name }, histories);
  merge.writes.push(() => {
    for (const side of losers) binPlan(store, side === 'here' ? { ...row, versions: {} } : filed, side);
    if (!same(plan, plans.here)) store.campaigns.replan(row.id, series.planVersion, plan);
    store.campaigns.rename(row.id, name);
  });
  return null;
}

/** Merges a file's campaign with the stored one of the same id. One that is in the bin stays there, unmerged. */
export function mergeCampaign(merge: Merge, filed: WholeCampaign, games: CheckedGame[]): Refusal | null {
  const { store, catalogue } = merge;
  const { id } = filed;
  const found = store.campaigns.find(id);
  const row = found?.binnedAt ? undefined : found;
  const theirs = readPlanOf(catalogue, filed);
  if (isRefusal(theirs)) return theirs;
  const ours = row ? readPlanOf(catalogue, row) : theirs;
  const { series } = theirs;
  if (isRefusal(ours) || ours.series !== series) return refuse('ownCopyUnreadable', filed.name);
  const here = row ? store.versions.of(id) : {};
  const { newId, plan, history, stored } = alignMembers(
    series,
    { here: ours.plan, file: theirs.plan },
    { here: row ? here : filed.versions, file: filed.versions },
  );
  const plans = { here: ours.plan, file: plan };
  const copies = { filed, series, newId, plans, histories: { here, file: history } };
  const places = mergePlaces(merge, copies, row ? store.campaigns.allGamesOf(id) : [], games);
  const refusal = row && mergeTerms(merge, row, copies, places);
  if (refusal) return refusal;
  merge.writes.push(() => {
    if (row) return store.versions.add(id, stored);
    displaceCampaign(store, id);
    store.transfer.putCampaign(filed);
  });
  for (const place of places) importGame(merge, id, place);
  if (row) renumber(merge, series, places);
  merge.writes.push(() => writeSlots(merge, id, places));
  return null;
}
