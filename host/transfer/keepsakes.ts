import { z } from 'zod';
import type { Store } from '../../db/store';
import type { ShelvedThing, WholeCampaign, WholeGame } from '../../db/transfer';
import type { History } from '../../db/versions';
import { fromFile, toFile } from '../../engine/format';
import { isContainer } from '../../engine/json';
import { isRefusal, type Refusal, refuse } from '../../engine/refusal';
import type { Series } from '../../engine/series';
import { type Catalogue, formatIn, titleIn } from '../catalogue';
import { planIn } from '../versions/campaign';
import { fingerprintOf, shelfIdOf, shelvedContent } from '../versions/shelf';
import { union } from '../versions/term';
import { readShelved } from './format';

/** Something of a club's own that came with a campaign. */
export interface ForShelf {
  format: string;
  name: string;
  content: unknown;
}

/** One that came from the shelf of another machine, with the id and the versions that it had there. */
export interface Carried extends ForShelf {
  id: string;
  versions: History;
}

/** Collects the set-ups of a campaign's games, with each part that they share, such as a map, kept once. */
export class Keepsakes {
  private readonly parts = new Map<string, unknown>();
  readonly setups: unknown[] = [];

  add(setup: unknown): void {
    this.setups.push(
      isContainer(setup) && !Array.isArray(setup)
        ? Object.fromEntries(Object.entries(setup).map(([key, part]) => [key, this.shared(part)]))
        : setup,
    );
  }

  /** For a file that has no shelf. The last of each name is taken for an edit of the earlier ones. */
  forShelf(series: Series, plan: unknown): ForShelf[] {
    const last = new Map(
      series
        .keepsakes(plan, this.setups)
        .map((each) => [`${each.format.id}/${each.format.nameOf(each.content)}`, each]),
    );
    return [...last.values()].flatMap(({ format, content }) => {
      const kept = fromFile(format, toFile(format, content));
      return isRefusal(kept) ? [] : { format: format.id, name: format.nameOf(kept), content: kept };
    });
  }

  /** It is a copy, because all that the rules have worked out from a map lives as long as that very object. */
  private shared(part: unknown): unknown {
    if (!isContainer(part)) return part;
    const text = JSON.stringify(part);
    if (!this.parts.has(text)) this.parts.set(text, JSON.parse(text));
    return this.parts.get(text);
  }
}

/** The things on the shelf that a campaign has been played with, as they are now. */
export function shelfFor(
  store: Store,
  catalogue: Catalogue,
  campaign: WholeCampaign,
  games: WholeGame[],
): ShelvedThing[] {
  const read = planIn(catalogue, campaign);
  const migrate = titleIn(catalogue, campaign.kind)?.game.migrate;
  if (!read || !migrate) return [];
  const keepsakes = new Keepsakes();
  try {
    for (const [setup, version] of new Map(games.map((game) => [game.setup, game.stateVersion])))
      keepsakes.add(migrate.setup(JSON.parse(setup), version));
  } catch {
    // The check that follows an export names the damaged game.
    return [];
  }
  const copies = new Map(
    read.series
      .keepsakes(read.plan, keepsakes.setups)
      .map((each) => [fingerprintOf(each.format, each.content), each]),
  );
  const origins = new Map([...copies.values()].map((copy) => [shelfIdOf(store, copy), copy.format]));
  return [...origins].flatMap(([id, format]) => {
    const content = id === null ? undefined : shelvedContent(store, format, id);
    if (id === null || content === undefined) return [];
    const versions = store.versions.of(id);
    const fingerprint = union(versions.fingerprint ?? [], [fingerprintOf(format, content)]);
    return { id, file: toFile(format, content), versions: { ...versions, fingerprint } };
  });
}

const formatNamed = z.object({ turncard: z.string() });

export function checkShelved(catalogue: Catalogue, json: unknown): Carried | Refusal {
  const thing = readShelved(json);
  if (isRefusal(thing)) return thing;
  const format = formatIn(catalogue, formatNamed.safeParse(thing.file).data?.turncard ?? '');
  if (!format) return refuse('That file has something for the shelf which this release does not know.');
  const content = fromFile(format, thing.file);
  if (isRefusal(content))
    return refuse(`That file carries ${format.noun} which cannot be read. ${content.refused}`);
  return { id: thing.id, versions: thing.versions, format: format.id, name: format.nameOf(content), content };
}
