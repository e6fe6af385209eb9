import type { CampaignRow } from '../../../db/campaigns';
import type { Store } from '../../../db/store';
import type { History } from '../../../db/versions';
import { same } from '../../../engine/json';
import { memberKey } from '../../../engine/merging';
import { isRefusal } from '../../../engine/refusal';
import type { CampaignSlot, Series } from '../../../engine/series';
import { type Catalogue, titleIn } from '../../catalogue';
import { parsed } from '../../match/stored';
import { afterChange, newVersion, termOf } from './term';

/** The term whose value is a game's booking. It has none while the game is out of the campaign, or in the bin. */
export const placeKey = (game: string): string => `game/${game}`;
/** In the place of versions, it holds how long the game's journal was each time that the game left the campaign. */
export const leftKey = (game: string): string => `left/${game}`;
/** Each machine numbers newcomers by itself, so a newcomer is given one version here to be known by on all. */
export const joinedKey = (member: number): string => memberKey(member, 'joined');

export const bookingOf = ({
  season,
  slot,
  members,
}: {
  season: number;
  slot: string;
  members: string;
}): CampaignSlot => ({
  season,
  slot,
  members: parsed(members),
});

/** Null if it cannot be read. */
export function planIn(
  catalogue: Catalogue,
  { kind, plan: stored, planVersion }: Pick<CampaignRow, 'kind' | 'plan' | 'planVersion'>,
): { series: Series; plan: unknown } | null {
  const series = titleIn(catalogue, kind)?.game.series;
  if (!series || planVersion > series.planVersion) return null;
  const plan = series.readPlan(parsed(stored), planVersion);
  return isRefusal(plan) ? null : { series, plan };
}

function readTerms(store: Store, catalogue: Catalogue, id: string) {
  const row = store.campaigns.find(id);
  const read = row && planIn(catalogue, row);
  const booked = store.campaigns.gamesOf(id, 0);
  const terms = read?.series.merging.terms(read.plan) ?? [];
  return {
    games: booked.map(({ game }) => game),
    members: read?.series.merging.members(read.plan).map((member) => member.id) ?? [],
    values: new Map<string, unknown>([
      ['name', row?.name],
      ...terms.map(({ key, value }) => [key, value] as const),
      ...booked.map((each) => [placeKey(each.game), bookingOf(each)] as const),
    ]),
  };
}

/**
 * Every change to a campaign's name, plan or list of games goes through this, which gives each term that it changes a
 * new version. With no campaign, it only does the work. It belongs inside a transaction.
 */
export function changeCampaign(
  store: Store,
  catalogue: Catalogue,
  id: string | undefined,
  work: () => void,
): void {
  if (id === undefined) return work();
  const before = readTerms(store, catalogue, id);
  work();
  const after = readTerms(store, catalogue, id);
  const stored = store.versions.of(id);
  const added: History = {};
  for (const key of new Set([...before.values.keys(), ...after.values.keys()])) {
    const was = termOf(before.values.get(key), stored[key]);
    if (was.versions.length > 0 && !same(was.value, after.values.get(key))) added[key] = afterChange(was);
  }
  for (const member of after.members)
    if (!before.members.includes(member)) added[joinedKey(member)] = [newVersion()];
  for (const game of before.games)
    if (!after.values.has(placeKey(game))) added[leftKey(game)] = [String(store.games.find(game)?.head ?? 0)];
  store.versions.add(id, added);
}
