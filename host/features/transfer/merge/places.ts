import type { CampaignGameRow, SlotRow } from '../../../../db/campaigns';
import { same } from '../../../../engine/json';
import type { CampaignSlot } from '../../../../engine/series';
import { listed } from '../../../../engine/words';
import type { Side } from '../../../../protocol/transfer';
import { slotOf, leftKey, placeKey } from '../../versions/campaign';
import { sideAhead, type Term, termOf } from '../../versions/term';
import type { CheckedGame } from '../checked';
import { type CampaignCopies, type Merge, otherThan } from './merge';

/** One game of either copy of a campaign, and its place in the merged campaign. */
export interface Place {
  id: string;
  name: string;
  createdAt: string;
  /** Its slot in each copy, and how long its journal is there. */
  copies: Record<Side, Term<CampaignSlot> & { head: number }>;
  /** The file's copy of the game, if it has one. */
  filed?: CheckedGame;
  /** Its slot in the merged campaign. It has none if it is to be left out. */
  newSlot?: CampaignSlot;
  /** Whether that was decided here, and is not simply what the copy that is ahead has. */
  decided: boolean;
}

/** Joins two orders of games, keeping both. Where they leave a choice, the game that was begun first comes first on every machine. */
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

function placesOf(
  { histories, newId }: CampaignCopies,
  rows: CampaignGameRow[],
  games: CheckedGame[],
): Place[] {
  const termIn = (side: Side, id: string, slot?: SlotRow | null) =>
    termOf(slot ? slotOf(slot) : undefined, histories[side][placeKey(id)]);
  const places = new Map<string, Place>();
  function placeOf({ id, name, createdAt }: CampaignGameRow | CheckedGame): Place {
    const copies = { here: { ...termIn('here', id), head: 0 }, file: { ...termIn('file', id), head: 0 } };
    const place = places.get(id) ?? { id, name, createdAt, copies, decided: false };
    places.set(id, place);
    return place;
  }
  const here = rows.map((row) => {
    const place = placeOf(row);
    const term = termIn('here', row.id, row);
    // A game that an old release deleted has no version to show for that, so one is made up.
    const versions = histories.here[placeKey(row.id)] ?? [...term.versions, 'deleted'];
    place.copies.here = { ...(row.binnedAt ? { value: undefined, versions } : term), head: row.head };
    return place;
  });
  const file = games.map((game) => {
    const place = Object.assign(placeOf(game), { filed: game });
    const { value, versions } = termIn('file', game.id, game.booking);
    const slot = value && { ...value, members: value.members.map(newId) };
    place.copies.file = { value: slot, versions, head: game.head };
    return place;
  });
  return interleave(here, file);
}

function decide(merge: Merge, place: Place, { filed, series, plans, histories }: CampaignCopies): void {
  const { id, name, copies } = place;
  function ask(cause: string, whenOut = 'It is out of the campaign.'): void {
    function describe(side: Side): string {
      if (!copies[side].value) return whenOut;
      const { season, members } = copies[side].value;
      const roster = series.rosters(plans[side])[season - 1] ?? [];
      const names = members.flatMap((member) => roster.find((each) => each.id === member)?.name ?? []);
      return `It counts in season ${season} of "${filed.name}", for ${listed(names)}.`;
    }
    const conflict = {
      about: `The place of "${name}"`,
      cause,
      here: describe('here'),
      file: describe('file'),
    };
    const side = merge.choose({ ...conflict, afterwards: 'The game itself is kept either way.' }, copies);
    Object.assign(place, { newSlot: copies[side].value, decided: true });
  }

  const ahead = sideAhead(copies.here, copies.file);
  const owner = merge.store.isBinned(id) ? undefined : merge.store.campaigns.of(id);
  if (ahead !== 'here' && copies.file.value && owner && owner.id !== filed.id)
    return ask('It was added to two campaigns.', `It is part of "${owner.name}".`);
  if (!ahead) return ask('Its place in the campaign was changed on both machines.');
  const behind = copies[otherThan(ahead)];
  const known = Math.max(copies[ahead].head, ...(histories[ahead][leftKey(id)] ?? []).map(Number));
  if (!copies[ahead].value && behind.value && behind.head > known)
    return ask('It was taken out of the campaign on one machine, and played on in the other.');

  place.newSlot = copies[ahead].value;
  if (same(copies.here.value, copies.file.value)) return;
  const moved = copies.here.value && copies.file.value;
  merge.changes[ahead].add(`"${name}"${moved ? ', in another place' : place.newSlot ? '' : ', taken out'}`);
  if (place.newSlot) return;
  merge.notes.push(
    ahead === 'file'
      ? `"${name}" was taken out of the campaign on the other machine. It is kept as a one-off game.`
      : `"${name}" was taken out of the campaign here, and stays out. It is among the one-off games, or in the bin.`,
  );
}

/** Every game of either copy, in the merged order and with its slot. `rows` are the games here, with those in the bin. */
export function mergePlaces(
  merge: Merge,
  copies: CampaignCopies,
  rows: CampaignGameRow[],
  games: CheckedGame[],
) {
  const places = placesOf(copies, rows, games);
  for (const place of places) decide(merge, place, copies);
  return places;
}

/** The one copy that has a game in its merged slot. Null if both have. */
export const onlyIn = ({ copies, newSlot }: Place): Side | null =>
  !same(copies.file.value, newSlot) ? 'here' : same(copies.here.value, newSlot) ? null : 'file';
