import { z } from 'zod';
import type { History } from '../../../db/versions';
import { fromFile, toFile } from '../../../engine/format';
import { isContainer } from '../../../engine/json';
import { isRefusal, type Refusal, refuse } from '../../../engine/refusal';
import type { Series } from '../../../engine/series';
import { type Catalogue, formatIn } from '../../catalogue';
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

  /** For a file that has no shelf. The last of each name is taken for an edit of the earlier ones. */
  forShelf(series: Series, plan: unknown): ForShelf[] {
    const last = new Map(
      series
        .assets(plan, this.setups)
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
