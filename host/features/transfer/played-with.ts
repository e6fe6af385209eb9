import type { CampaignRow } from '../../../db/campaigns';
import type { GameRow } from '../../../db/games';
import type { ShelfItem } from '../../../db/transfer';
import { toFile } from '../../../engine/format';
import { isRefusal } from '../../../engine/refusal';
import type { BundledAsset } from '../../../engine/series';
import type { Catalogue } from '../../catalogue';
import type { Reader } from '../../session/session';
import { readPlanOf } from '../campaigns/read';
import { everShelved, fingerprintOf, shelfIdOf, shelvedContent } from '../versions/shelf';
import { union } from '../versions/term';
import { SharedSetups } from './assets';

/** The games' own copies of maps, house rules and teams, by fingerprint, in the order in which they were first used. */
function copiesIn(catalogue: Catalogue, campaign: CampaignRow, games: GameRow[]): Map<string, BundledAsset> {
  const read = readPlanOf(catalogue, campaign);
  if (isRefusal(read)) return new Map();
  const { migrate } = read.title.game;
  const shared = new SharedSetups();
  try {
    for (const [setup, version] of new Map(games.map((game) => [game.setup, game.stateVersion])))
      shared.add(migrate.setup(JSON.parse(setup), version));
  } catch {
    // The check that follows an export names the damaged game.
    return new Map();
  }
  const copies = read.series.assets(read.plan, shared.setups);
  return new Map(copies.map((each) => [fingerprintOf(each.format, each.content), each]));
}

const titleOf = ({ format, content }: BundledAsset) => `${format.id}/${format.nameOf(content)}`;

/**
 * The items on the shelf that a campaign has been played with, as they are now. Old releases did not record edits, so
 * a game's copy that the shelf has never had is taken to be an earlier state of the next copy with the same name.
 */
export function shelfFor({ store, catalogue }: Reader, campaign: CampaignRow, games: GameRow[]): ShelfItem[] {
  const items = new Map<string, ShelfItem>();
  const untraced = new Map<string, string[]>();
  for (const [print, copy] of copiesIn(catalogue, campaign, games)) {
    const { format } = copy;
    const earlier = untraced.get(titleOf(copy)) ?? [];
    const id = shelfIdOf(store, copy);
    const content = id === null ? undefined : shelvedContent(store, format, id);
    if (id === null || content === undefined) {
      if (everShelved(store, format, [print]).length === 0) untraced.set(titleOf(copy), [...earlier, print]);
      continue;
    }
    untraced.delete(titleOf(copy));
    const versions = items.get(id)?.versions ?? store.versions.of(id);
    const fingerprint = union(versions.fingerprint ?? [], earlier, [fingerprintOf(format, content)]);
    items.set(id, { id, file: toFile(format, content), versions: { ...versions, fingerprint } });
  }
  return [...items.values()];
}

/** For each of those items, by its id, every fingerprint that it is known to have had. */
export function fingerprintsFor({ store, catalogue }: Reader, id: string): Map<string, string[]> {
  const campaign = store.campaigns.find(id);
  const games = store.campaigns.gamesOf(id).flatMap((game) => store.games.find(game.id) ?? []);
  const items = campaign ? shelfFor({ store, catalogue }, campaign, games) : [];
  return new Map(items.map((item) => [item.id, item.versions.fingerprint ?? []]));
}
