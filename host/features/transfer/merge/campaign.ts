import type { CampaignRow } from '../../../../db/campaigns';
import type { WholeCampaign } from '../../../../db/transfer';
import type { History } from '../../../../db/versions';
import { same } from '../../../../engine/json';
import { isRefusal, type Refusal, refuse, assertDefined } from '../../../../engine/refusal';
import type { CampaignSlot, Series } from '../../../../engine/series';
import { listed } from '../../../../engine/words';
import type { Side } from '../../../../protocol/transfer';
import { describeStanding } from '../../../match/standing';
import { changeCampaign, leftKey, placeKey, planIn } from '../../versions/campaign';
import { termOf } from '../../versions/term';
import { binPlan, displaceGame, moveCampaignAside, storeGame } from '../copies';
import type { LazyGame } from '../checked';
import { makeRoom, renumber } from './fixtures';
import { mergeGame } from './game';
import { matchMembers, renumberedKey } from './members';
import { mergePlaces, type Place } from './places';
import { mergePlans, type PlanSources } from './plan';
import type { Merge } from './merge';

/** The file's plan and history, with this machine's ids for their members. */
function alignMembers({ merging }: Series, plans: Record<Side, unknown>, histories: Record<Side, History>) {
  const rollOf = (side: Side) => ({ members: merging.members(plans[side]), history: histories[side] });
  const newId = matchMembers(rollOf('here'), rollOf('file'));
  // A version that is only a digest must be taken before the ids in its value change.
  const implied = merging
    .terms(plans.file)
    .map(({ key, value }) => [key, termOf(value, histories.file[key]).versions] as const);
  const translated = (terms: (readonly [string, string[]])[]): History =>
    Object.fromEntries(terms.map(([key, versions]) => [renumberedKey(key, newId), versions]));
  const stored = translated(Object.entries(histories.file));
  return {
    newId,
    plan: merging.renumbered(plans.file, newId),
    stored,
    history: { ...stored, ...translated(implied) },
  };
}

/** Stores one game where the merge has put it. Its booking is written later, with the others. */
function landGame(merge: Merge, campaign: string, place: Place): void {
  const { store, catalogue } = merge;
  const { id, filed, booking, copies, decided } = place;
  const row = store.games.find(id);
  const owner = store.campaigns.of(id);
  merge.keepVersions(campaign, placeKey(id), [copies.here, copies.file], booking, decided);
  if (!same(booking, copies.here.value)) merge.touched.add(id);
  if (decided && !booking) {
    const head = Math.max(copies.here.head, copies.file.head);
    merge.writes.push(() => store.versions.add(campaign, { [leftKey(id)]: [String(head)] }));
  }
  if (!filed) return;
  if (row && owner?.binnedAt) merge.writes.push(() => displaceGame(store, filed));
  else if (row) place.name = mergeGame(merge, row, filed);
  else merge.writes.push(() => storeGame(store, filed));
  merge.writes.push(() => {
    if (booking && owner && owner.id !== campaign && !owner.binnedAt)
      changeCampaign(store, catalogue, owner.id, () => store.campaigns.removeGame(id));
    if (booking) store.games.setBinned(id, false);
    // It was deleted for good here, but the file may have been imported to get it back.
    else if (!row && copies.here.versions.length > 0) store.games.setBinned(id, true);
  });
}

/** A game in the bin keeps its place, so that it can be restored to it. */
function writeBookings({ store }: Merge, campaign: string, places: Place[]): void {
  const stored = new Map(store.transfer.placesIn(campaign).map((row) => [row.id, row]));
  const rows = places.flatMap(({ id, booking, copies }) => {
    const isBinned = store.games.find(id)?.binnedAt;
    const place = booking ?? (isBinned && !store.campaigns.of(id) ? copies.file.value : undefined);
    if (place) return [{ ...place, id, members: JSON.stringify(place.members) }];
    return isBinned ? (stored.get(id) ?? []) : [];
  });
  store.transfer.putBookings(campaign, rows);
}

function mergeTerms(
  merge: Merge,
  row: CampaignRow,
  filed: WholeCampaign,
  sources: PlanSources,
  series: Series,
) {
  const { store, catalogue } = merge;
  const { plan: joined, losers } = mergePlans(merge, sources);
  const plan = series.readPlan(JSON.parse(JSON.stringify(joined)), series.planVersion);
  if (isRefusal(plan))
    return refuse(
      `The two copies of "${row.name}" cannot be merged. ${plan.refused} Import it as a separate copy.`,
    );
  makeRoom(merge, series, plan, sources.places, ({ id, filed: game, copies }) =>
    describeStanding(catalogue, assertDefined(copies.here.value ? store.games.find(id) : game, 'a game')),
  );
  const name = merge.name(row.id, { here: row.name, file: filed.name }, sources.histories);
  merge.writes.push(() => {
    for (const side of losers) binPlan(store, side === 'here' ? { ...row, versions: {} } : filed, side);
    if (!same(plan, sources.plans.here)) store.campaigns.replan(row.id, series.planVersion, plan);
    store.campaigns.rename(row.id, name);
  });
  return null;
}

/** Merges a file's campaign with the stored one of its id. One that is in the bin stays there, and is in nobody's way. */
export function mergeCampaign(merge: Merge, filed: WholeCampaign, games: LazyGame[]): Refusal | null {
  const { store, catalogue } = merge;
  const { id } = filed;
  const found = store.campaigns.find(id);
  const row = found?.binnedAt ? undefined : found;
  const theirs = assertDefined(planIn(catalogue, filed), 'a plan that has been checked');
  const ours = row ? planIn(catalogue, row) : theirs;
  const { series } = theirs;
  if (ours?.series !== series)
    return refuse(
      `The copy of "${filed.name}" that is here cannot be read, so the file cannot be merged with it. Delete that copy, and import again.`,
    );
  const here = row ? store.versions.of(id) : {};
  const aligned = alignMembers(
    series,
    { here: ours.plan, file: theirs.plan },
    { here: row ? here : filed.versions, file: filed.versions },
  );
  const plans = { here: ours.plan, file: aligned.plan };
  const histories = { here, file: aligned.history };
  function describe(side: Side, { season, members }: CampaignSlot): string {
    const roster = series.rosters(plans[side])[season - 1] ?? [];
    const names = members.flatMap((member) => roster.find((each) => each.id === member)?.name ?? []);
    return `It counts in season ${season} of "${filed.name}", for ${listed(names)}.`;
  }
  const booked = row ? store.transfer.placesIn(id) : [];
  const places = mergePlaces(merge, {
    campaign: id,
    booked,
    histories,
    games,
    newId: aligned.newId,
    describe,
  });
  if (row) {
    const refusal = mergeTerms(
      merge,
      row,
      filed,
      { campaign: id, merging: series.merging, plans, histories, places },
      series,
    );
    if (refusal) return refusal;
    merge.writes.push(() => store.versions.add(id, aligned.stored));
  } else {
    merge.writes.push(() => {
      moveCampaignAside(store, id);
      store.transfer.putCampaign(filed);
    });
  }
  for (const place of places) landGame(merge, id, place);
  if (row) renumber(merge, series, places);
  merge.writes.push(() => writeBookings(merge, id, places));
  return null;
}
