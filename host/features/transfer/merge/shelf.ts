import { randomUUID } from 'node:crypto';
import type { Store } from '../../../../db/store';
import { type Format, toFile } from '../../../../engine/format';
import { same } from '../../../../engine/json';
import { assertDefined } from '../../../../engine/refusal';
import { capital } from '../../../../engine/words';
import type { Side } from '../../../../protocol/transfer';
import { formatIn } from '../../../catalogue';
import { everShelved, fingerprintOf, saveVersion, shelvedContent } from '../../versions/shelf';
import { leaderOf, termOf, union } from '../../versions/term';
import { copyName, lostMarks } from '../copies';
import type { Carried, ForShelf } from '../assets';
import { fingerprintsFor } from '../played-with';
import type { Unpacked } from '../unpack';
import { differenceOf } from './difference';
import { type Merge, otherThan } from './merge';

function put(store: Store, format: Format, id: string, content: unknown): void {
  store.shelf.put({ id, format: format.id, name: format.nameOf(content) }, toFile(format, content));
}

function binCopy(store: Store, format: Format, content: unknown, from: Side): void {
  const id = randomUUID();
  put(store, format, id, format.withName(content, copyName(store, format.nameOf(content), lostMarks[from])));
  store.shelf.setBinned(id, true);
}

function mergeThing(merge: Merge, format: Format, id: string, thing: Carried, traced: string[]): void {
  const { store } = merge;
  const history = store.versions.of(id);
  const contents = { here: shelvedContent(store, format, id), file: thing.content };
  if (contents.here === undefined) return;
  const prints = { here: fingerprintOf(format, contents.here), file: fingerprintOf(format, contents.file) };
  const here = termOf(contents.here, history.content);
  const file = termOf(contents.file, thing.versions.content);
  // Under another id it came by a file that had no versions, so only what games have kept of it can be compared.
  const isCopy = id !== thing.id;
  const leader = isCopy
    ? leaderOf(
        { value: prints.here, versions: union(history.fingerprint ?? [], traced, [prints.here]) },
        { value: prints.file, versions: union(thing.versions.fingerprint ?? [], [prints.file]) },
      )
    : leaderOf(here, file);
  const about = `${capital(format.noun.replace(/^an? /, 'the '))} "${format.nameOf(contents.here)}"`;
  const afterwards = 'The other is in the bin.';
  const side =
    leader ??
    merge.choose({ about, cause: 'It was edited on both machines.', ...differenceOf(contents), afterwards }, [
      here,
      file,
    ]);
  const differs = isCopy ? prints.here !== prints.file : !same(contents.here, contents.file);
  if (leader && differs) merge.news[side].add(`${about}, edited`);
  const loser = otherThan(side);
  merge.writes.push(() => {
    if (!leader || (isCopy && side === 'file')) binCopy(store, format, contents[loser], loser);
    if (side === 'file') (isCopy ? saveVersion : put)(store, format, id, contents.file);
    store.versions.add(id, { fingerprint: union(thing.versions.fingerprint ?? [], Object.values(prints)) });
  });
  if (!isCopy) merge.keepVersions(id, 'content', [here, file], contents[side], leader === null);
}

/** The ids that a file's thing has or had here, likeliest first. `traced` has the fingerprints that games show them to have had. */
function counterpartsOf(
  store: Store,
  format: Format,
  thing: Carried,
  traced: Map<string, string[]>,
): string[] {
  const print = fingerprintOf(format, thing.content);
  return [
    ...everShelved(store, format, [print]),
    ...everShelved(store, format, thing.versions.fingerprint ?? []),
    ...[...traced].flatMap(([id, had]) => (had.includes(print) ? id : [])),
  ];
}

interface Surroundings {
  inFile: Set<string>;
  traced: Map<string, string[]>;
  onlyAdds: boolean;
}

/** Whether it is new to the shelf. What has been deleted here does not come back. */
function landThing(merge: Merge, thing: Carried, { inFile, traced, onlyAdds }: Surroundings): boolean {
  const { store, catalogue } = merge;
  const format = assertDefined(formatIn(catalogue, thing.format), 'a format that has been checked');
  const isKnown = store.shelf.find(thing.id) ?? store.versions.of(thing.id).fingerprint;
  const known = isKnown
    ? [thing.id]
    : counterpartsOf(store, format, thing, traced).filter((id) => !inFile.has(id));
  const listed = new Set(store.shelf.list(format.id).map(({ id }) => id));
  const shelved = known.find((id) => listed.has(id));
  if (shelved && !onlyAdds) mergeThing(merge, format, shelved, thing, traced.get(shelved) ?? []);
  if (known.length > 0) return false;
  const fingerprint = union(thing.versions.fingerprint ?? [], [fingerprintOf(format, thing.content)]);
  merge.writes.push(() => {
    put(store, format, thing.id, thing.content);
    store.versions.add(thing.id, { ...thing.versions, fingerprint });
  });
  return true;
}

/** A game's own copy has no id. Once its campaign is here, one of a name that the shelf has is taken for an edit of that. */
function landKeepsake(
  { store, catalogue, writes }: Merge,
  asset: ForShelf,
  isCampaignHere: boolean,
): boolean {
  const format = assertDefined(formatIn(catalogue, asset.format), 'a format that has been checked');
  if (everShelved(store, format, [fingerprintOf(format, asset.content)]).length > 0) return false;
  const namesakes = store.shelf.ids(format.id).filter((id) => store.shelf.find(id)?.name === asset.name);
  if (isCampaignHere && namesakes.length > 0) return false;
  writes.push(() => saveVersion(store, format, randomUUID(), asset.content));
  return true;
}

/**
 * Brings a file's lagoons, house rules and teams to the shelf, and gives the names of those that it did not have.
 * With `onlyAdds`, those that it has are left as they are.
 */
export function mergeShelf(
  merge: Merge,
  { campaign, shelf, gameAssets }: Unpacked,
  { isCampaignHere, onlyAdds }: { isCampaignHere: boolean; onlyAdds: boolean },
): string[] {
  const inFile = new Set(shelf.map(({ id }) => id));
  const traced =
    campaign && shelf.length > 0
      ? fingerprintsFor(merge.store, merge.catalogue, campaign.id)
      : new Map<string, string[]>();
  return [
    ...shelf.filter((thing) => landThing(merge, thing, { inFile, traced, onlyAdds })),
    ...gameAssets.filter((asset) => landKeepsake(merge, asset, isCampaignHere)),
  ].map(({ name }) => name);
}
