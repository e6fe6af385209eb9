import type { SlotRow } from '../../../db/campaigns';
import type { History } from '../../../db/versions';
import { same } from '../../../engine/json';
import { memberKey } from '../../../engine/merging';
import { isRefusal } from '../../../engine/refusal';
import type { CampaignSlot } from '../../../engine/series';
import { parsed } from '../../match/stored';
import type { Reader } from '../../session/session';
import { readPlanOf } from '../campaigns/read';
import { afterChange, newVersion, termOf } from './term';

/** The key of the term whose value is a game's slot. It has no value while the game is out of the campaign, or in the bin. */
export const placeKey = (game: string): string => `game/${game}`;
/** Under this key are stored not versions, but the length of a game's journal each time that it left the campaign. */
export const leftKey = (game: string): string => `left/${game}`;
/** Each machine numbers newcomers by itself, so a newcomer gets one random version under this key, as an id for all. */
export const joinedKey = (member: number): string => memberKey(member, 'joined');

export const slotOf = ({ season, slot, members }: SlotRow): CampaignSlot => ({
  season,
  slot,
  members: parsed(members),
});

function readTerms({ store, catalogue }: Reader, id: string) {
  const row = store.campaigns.find(id);
  const found = row && readPlanOf(catalogue, row);
  const read = isRefusal(found) ? undefined : found;
  const games = store.campaigns.gamesOf(id);
  const terms = read?.series.merging.terms(read.plan) ?? [];
  return {
    games: games.map((game) => game.id),
    members: read?.series.merging.members(read.plan).map((member) => member.id) ?? [],
    values: new Map<string, unknown>([
      ['name', row?.name],
      ...terms.map(({ key, value }) => [key, value] as const),
      ...games.map((game) => [placeKey(game.id), slotOf(game)] as const),
    ]),
  };
}

/**
 * Every change to a campaign's name, plan or list of games goes through this, which gives each term that it changes a
 * new version. With no campaign, it only does the work. Call it inside a transaction.
 */
export function changeCampaign(reader: Reader, id: string | undefined, work: () => void): void {
  if (id === undefined) return work();
  const { store } = reader;
  const before = readTerms(reader, id);
  work();
  const after = readTerms(reader, id);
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
