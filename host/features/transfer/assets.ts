import { z } from 'zod';
import type { History } from '../../../db/versions';
import { fromFile, toFile } from '../../../engine/format';
import { isContainer } from '../../../engine/json';
import { isRefusal, type Refusal } from '../../../engine/refusal';
import type { Series } from '../../../engine/series';
import { type Catalogue, formatIn } from '../../catalogue';
import { refuse } from '../../refusals';
import { readShelved } from './format';

/** A club's own map, house rules or team that came with a campaign. `format` is the id of its format. */
export interface GameAsset {
  format: string;
  name: string;
  content: unknown;
}

/** An asset that came from the shelf of another machine, with the id and the versions that it had there. */
export interface ShelfAsset extends GameAsset {
  id: string;
  versions: History;
}

/** Collects the set-ups of a campaign's games, with each part that they share, such as a map, kept once. */
export class SharedSetups {
  private readonly parts = new Map<string, unknown>();
  readonly setups: unknown[] = [];

  add(setup: unknown): void {
    this.setups.push(
      isContainer(setup) && !Array.isArray(setup)
        ? Object.fromEntries(Object.entries(setup).map(([key, part]) => [key, this.shared(part)]))
        : setup,
    );
  }

  /** Keeps a copy, because the rules cache what they work out from a map for as long as that very object lives. */
  private shared(part: unknown): unknown {
    if (!isContainer(part)) return part;
    const text = JSON.stringify(part);
    if (!this.parts.has(text)) this.parts.set(text, JSON.parse(text));
    return this.parts.get(text);
  }
}

/** The assets to shelve for a file that has no shelf. Of several with one name, the last is taken to be the newest. */
export function assetsOf(series: Series, plan: unknown, setups: unknown[]): GameAsset[] {
  const last = new Map(
    series
      .assets(plan, setups)
      .map((each) => [`${each.format.id}/${each.format.nameOf(each.content)}`, each]),
  );
  return [...last.values()].flatMap(({ format, content }) => {
    const kept = fromFile(format, toFile(format, content));
    return isRefusal(kept) ? [] : { format: format.id, name: format.nameOf(kept), content: kept };
  });
}

const formatNamed = z.object({ turncard: z.string() });

export function checkShelved(catalogue: Catalogue, json: unknown): ShelfAsset | Refusal {
  const item = readShelved(json);
  if (isRefusal(item)) return item;
  const format = formatIn(catalogue, formatNamed.safeParse(item.file).data?.turncard ?? '');
  if (!format) return refuse('unknownAsset');
  const content = fromFile(format, item.file);
  if (isRefusal(content)) return refuse('assetUnreadable', format.noun, content.refused);
  return { id: item.id, versions: item.versions, format: format.id, name: format.nameOf(content), content };
}
