import type { PlaceRow } from '../../../../db/transfer';
import type { History } from '../../../../db/versions';
import { same } from '../../../../engine/json';
import type { CampaignSlot } from '../../../../engine/series';
import type { Side } from '../../../../protocol/transfer';
import { bookingOf, leftKey, placeKey } from '../../versions/campaign';
import { leaderOf, type Term, termOf } from '../../versions/term';
import type { LazyGame } from '../checked';
import type { Merge } from './merge';

/** One game of either copy of a campaign, and its place in the merged one. */
export interface Place {
  id: string;
  name: string;
  createdAt: string;
  /** Its place in each copy, and how long its journal is there. */
  copies: Record<Side, Term<CampaignSlot> & { head: number }>;
  filed: LazyGame | undefined;
  /** Undefined if it is to be out of the campaign. */
  booking: CampaignSlot | undefined;
  /** Whether that was decided here, and is not simply what the leading copy has. */
  decided: boolean;
}

export interface PlaceSources {
  campaign: string;
  /** Its games here, those in the bin too. */
  booked: PlaceRow[];
  histories: Record<Side, History>;
  games: LazyGame[];
  newId(id: number): number;
  /** A booking for people to read. */
  describe(side: Side, booking: CampaignSlot): string;
}

/** Both orders are kept. Where they leave a choice, the game that was begun first comes first on every machine. */
function interleave(here: Place[], file: Place[]): Place[] {
  const [inHere, inFile, order] = [new Set(here), new Set(file), new Set<Place>()];
  const key = ({ createdAt, id }: Place) => createdAt + id;
  let next = 0;
  for (const ours of here) {
    for (let theirs; (theirs = file[next]); next++) {
      if (order.has(theirs)) continue;
      if (inHere.has(theirs) || (!inFile.has(ours) && key(ours) < key(theirs))) break;
      order.add(theirs);
    }
    order.add(ours);
  }
  return [...new Set([...order, ...file])];
}

function placesOf({ booked: rows, histories, games, newId }: PlaceSources): Place[] {
  const nowhere = (id: string, side: Side) => ({
    ...termOf<CampaignSlot>(undefined, histories[side][placeKey(id)]),
    head: 0,
  });
  const places = new Map<string, Place>();
  const add = ({ id, name, createdAt }: Pick<Place, 'id' | 'name' | 'createdAt'>): Place => {
    const copies = { here: nowhere(id, 'here'), file: nowhere(id, 'file') };
    const place = places.get(id) ?? {
      id,
      name,
      createdAt,
      copies,
      filed: undefined,
      booking: undefined,
      decided: false,
    };
    places.set(id, place);
    return place;
  };
  const here = rows.map((row) => {
    const place = add(row);
    const stored = histories.here[placeKey(row.id)];
    const booked = termOf(bookingOf(row), stored);
    // A game that was deleted before places had versions has none to show for that.
    const deleted = { value: undefined, versions: stored ?? [...booked.versions, 'deleted'] };
    place.copies.here = { ...(row.binnedAt ? deleted : booked), head: row.head };
    return place;
  });
  const file = games.map((game) => {
    const place = Object.assign(add(game), { filed: game });
    const { value, versions } = termOf(
      game.booking ? bookingOf(game.booking) : undefined,
      histories.file[placeKey(game.id)],
    );
    place.copies.file = {
      value: value && { ...value, members: value.members.map(newId) },
      versions,
      head: game.head,
    };
    return place;
  });
  return interleave(here, file);
}

/** Null where the user must choose. `cause` says why. */
function leaderOfPlace({ store }: Merge, { id, copies }: Place, { campaign, histories }: PlaceSources) {
  const leader = leaderOf(copies.here, copies.file);
  const ask = (cause: string, out = 'It is out of the campaign.') => ({ leader: null, cause, out });
  const owner = store.isBinned(id) ? undefined : store.campaigns.of(id);
  if (leader !== 'here' && copies.file.value && owner && owner.id !== campaign)
    return ask('It was added to two campaigns.', `It is part of "${owner.name}".`);
  if (!leader) return ask('Its place in the campaign was changed on both machines.');
  const behind = leader === 'here' ? copies.file : copies.here;
  const known = Math.max(copies[leader].head, ...(histories[leader][leftKey(id)] ?? []).map(Number));
  if (!copies[leader].value && behind.value && behind.head > known)
    return ask('It was taken out of the campaign on one machine, and played on in the other.');
  return { leader };
}

function decide(merge: Merge, place: Place, sources: PlaceSources): void {
  const { name, copies } = place;
  const found = leaderOfPlace(merge, place, sources);
  if (found.leader === null) {
    const words = (side: Side) =>
      copies[side].value ? sources.describe(side, copies[side].value) : found.out;
    const afterwards = 'The game itself is kept either way.';
    const about = `The place of "${name}"`;
    const side = merge.choose(
      { about, cause: found.cause, here: words('here'), file: words('file'), afterwards },
      copies,
    );
    Object.assign(place, { booking: copies[side].value, decided: true });
    return;
  }
  const { leader } = found;
  place.booking = copies[leader].value;
  if (same(copies.here.value, copies.file.value)) return;
  const moved = copies.here.value && copies.file.value;
  merge.news[leader].add(`"${name}"${moved ? ', in another place' : place.booking ? '' : ', taken out'}`);
  if (place.booking) return;
  merge.notes.push(
    leader === 'file'
      ? `"${name}" was taken out of the campaign on the other machine. It is kept as a one-off game.`
      : `"${name}" was taken out of the campaign here, and stays out. It is among the one-off games, or in the bin.`,
  );
}

/** Every game of either copy in the merged order, each with its place. */
export function mergePlaces(merge: Merge, sources: PlaceSources): Place[] {
  const places = placesOf(sources);
  for (const place of places) decide(merge, place, sources);
  return places;
}

/** The one copy that has a game in this place. Null if both have. */
export const onlyIn = ({ copies, booking }: Place): Side | null =>
  !same(copies.file.value, booking) ? 'here' : same(copies.here.value, booking) ? null : 'file';
