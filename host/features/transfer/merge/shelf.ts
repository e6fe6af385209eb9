import { randomUUID } from 'node:crypto';
import type { Store } from '../../../../db/store';
import type { Format } from '../../../../engine/format';
import { same } from '../../../../engine/json';
import { assertDefined } from '../../../../engine/refusal';
import { capital } from '../../../../engine/words';
import type { Side } from '../../../../protocol/transfer';
import { formatIn } from '../../../catalogue';
import {
  contentTerm,
  everShelved,
  fingerprintOf,
  putOnShelf,
  saveVersion,
  shelvedContent,
} from '../../versions/shelf';
import { sideAhead, union } from '../../versions/term';
import { copyName, lostMarks } from '../copies';
import type { ShelfAsset, GameAsset } from '../assets';
import { fingerprintsFor } from '../played-with';
import type { CheckedBundle } from '../checked';
import { differenceOf } from './difference';
import { type Merge, otherThan } from './merge';

function binCopy(store: Store, format: Format, content: unknown, from: Side): void {
  const id = randomUUID();
  putOnShelf(
    store,
    format,
    id,
    format.withName(content, copyName(store, format.nameOf(content), lostMarks[from])),
  );
  store.shelf.setBinned(id, true);
}

function mergeAsset(merge: Merge, format: Format, id: string, item: ShelfAsset, traced: string[]): void {
  const { store } = merge;
  const history = store.versions.of(id);
  const contents = { here: shelvedContent(store, format, id), file: item.content };
  if (contents.here === undefined) return;
  const prints = { here: fingerprintOf(format, contents.here), file: fingerprintOf(format, contents.file) };
  const here = contentTerm(format, contents.here, history.content);
  const file = contentTerm(format, contents.file, item.versions.content);
  // An item with another id here came by a file of version 1, so only its fingerprints can be compared.
  const isCopy = id !== item.id;
  const ahead = isCopy
    ? sideAhead(
        { value: prints.here, versions: union(history.fingerprint ?? [], traced, [prints.here]) },
        { value: prints.file, versions: union(item.versions.fingerprint ?? [], [prints.file]) },
      )
    : sideAhead(here, file);
  const about = `${capital(format.noun.replace(/^an? /, 'the '))} "${format.nameOf(contents.here)}"`;
  const afterwards = 'The other is in the bin.';
  const side =
    ahead ??
    merge.choose({ about, cause: 'It was edited on both machines.', ...differenceOf(contents), afterwards }, [
      here,
      file,
    ]);
  const differs = isCopy ? prints.here !== prints.file : !same(contents.here, contents.file);
  if (ahead && differs) merge.changes[side].add(`${about}, edited`);
  const loser = otherThan(side);
  merge.writes.push(() => {
    if (!ahead || (isCopy && side === 'file')) binCopy(store, format, contents[loser], loser);
    if (side === 'file') (isCopy ? saveVersion : putOnShelf)(store, format, id, contents.file);
    store.versions.add(id, { fingerprint: union(item.versions.fingerprint ?? [], Object.values(prints)) });
  });
  if (!isCopy) merge.keepVersions(id, 'content', [here, file], contents[side], ahead === null);
}

/**
 * Brings a file's maps, house rules and teams to the shelf, and gives the names of those that it did not have.
 * What has been deleted here does not come back. With `onlyAdds`, the items that it has are left as they are.
 */
export function mergeShelf(merge: Merge, bundle: CheckedBundle, isCampaignHere: boolean, onlyAdds: boolean) {
  const { store, catalogue, writes } = merge;
  const { campaign, shelf, gameAssets } = bundle;
  const formatOf = ({ format }: GameAsset) => assertDefined(formatIn(catalogue, format), 'a checked format');
  const inFile = new Set(shelf.map(({ id }) => id));
  /** For each item here, the fingerprints that the campaign's games show it to have had. */
  const traced = campaign && shelf.length > 0 ? fingerprintsFor(merge, campaign.id) : null;

  /** The ids that a file's item has or had here, likeliest first. */
  function counterpartsOf(item: ShelfAsset, format: Format, print: string): string[] {
    if (store.shelf.find(item.id) ?? store.versions.of(item.id).fingerprint) return [item.id];
    return [
      ...everShelved(store, format, [print]),
      ...everShelved(store, format, item.versions.fingerprint ?? []),
      ...[...(traced ?? [])].flatMap(([id, had]) => (had.includes(print) ? id : [])),
    ].filter((id) => !inFile.has(id));
  }

  const added: string[] = [];
  for (const item of shelf) {
    const format = formatOf(item);
    const print = fingerprintOf(format, item.content);
    const known = counterpartsOf(item, format, print);
    const listed = new Set(store.shelf.list(format.id).map(({ id }) => id));
    const shelved = known.find((id) => listed.has(id));
    if (shelved && !onlyAdds) mergeAsset(merge, format, shelved, item, traced?.get(shelved) ?? []);
    if (known.length > 0) continue;
    const fingerprint = union(item.versions.fingerprint ?? [], [print]);
    added.push(item.name);
    writes.push(() => {
      putOnShelf(store, format, item.id, item.content);
      store.versions.add(item.id, { ...item.versions, fingerprint });
    });
  }
  for (const asset of gameAssets) {
    const format = formatOf(asset);
    if (everShelved(store, format, [fingerprintOf(format, asset.content)]).length > 0) continue;
    // A game's copy has no id. Once its campaign is here, an item of the same name is taken to be the same item.
    const isNamesake = (id: string) => store.shelf.find(id)?.name === asset.name;
    if (isCampaignHere && store.shelf.ids(format.id).some(isNamesake)) continue;
    added.push(asset.name);
    writes.push(() => saveVersion(store, format, randomUUID(), asset.content));
  }
  return added;
}
