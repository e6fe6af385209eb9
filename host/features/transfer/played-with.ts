import type { CampaignRow } from '../../../db/campaigns';
import type { GameRow } from '../../../db/games';
import type { Store } from '../../../db/store';
import type { ShelvedThing } from '../../../db/transfer';
import { toFile } from '../../../engine/format';
import type { BundledAsset } from '../../../engine/series';
import { type Catalogue, titleIn } from '../../catalogue';
import { planIn } from '../versions/campaign';
import { everShelved, fingerprintOf, shelfIdOf, shelvedContent } from '../versions/shelf';
import { union } from '../versions/term';
import { SharedSetups } from './assets';

type Planned = Pick<CampaignRow, 'kind' | 'plan' | 'planVersion'>;
type SetUp = Pick<GameRow, 'setup' | 'stateVersion'>;

/** By fingerprint, in the order in which they were first played with. */
function copiesIn(catalogue: Catalogue, campaign: Planned, games: SetUp[]): Map<string, BundledAsset> {
  const read = planIn(catalogue, campaign);
  const migrate = titleIn(catalogue, campaign.kind)?.game.migrate;
  if (!read || !migrate) return new Map();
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
 * The things on the shelf that a campaign has been played with, as they are now. A release without versions kept no
 * trace of an edit. So a copy that the shelf has never had is taken for an earlier state of the next of its name.
 */
export function shelfFor(
  store: Store,
  catalogue: Catalogue,
  campaign: Planned,
  games: SetUp[],
): ShelvedThing[] {
  const things = new Map<string, ShelvedThing>();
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
    const versions = things.get(id)?.versions ?? store.versions.of(id);
    const fingerprint = union(versions.fingerprint ?? [], earlier, [fingerprintOf(format, content)]);
    things.set(id, { id, file: toFile(format, content), versions: { ...versions, fingerprint } });
  }
  return [...things.values()];
}

/** For each of those things, by its id, every fingerprint that it is known to have had. */
export function fingerprintsFor(store: Store, catalogue: Catalogue, id: string): Map<string, string[]> {
  const campaign = store.campaigns.find(id);
  const games = store.campaigns.gamesOf(id, 0).flatMap(({ game }) => store.games.find(game) ?? []);
  const things = campaign ? shelfFor(store, catalogue, campaign, games) : [];
  return new Map(things.map((thing) => [thing.id, thing.versions.fingerprint ?? []]));
}
