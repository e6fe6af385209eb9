import { fromFile, toFile } from '../../engine/format';
import { isContainer } from '../../engine/json';
import { isRefusal } from '../../engine/refusal';
import type { Series } from '../../engine/series';

/** Something of a club's own that came with a campaign, in the shape that the shelf would give it. */
export interface ForShelf {
  format: string;
  name: string;
  file: { content: unknown };
}

/** Collects the set-ups of a campaign's games, with each part that they share, such as a map, kept once. */
export class Keepsakes {
  private readonly parts = new Map<string, unknown>();
  private readonly setups: unknown[] = [];

  add(setup: unknown): void {
    this.setups.push(
      isContainer(setup) && !Array.isArray(setup)
        ? Object.fromEntries(Object.entries(setup).map(([key, part]) => [key, this.shared(part)]))
        : setup,
    );
  }

  /** One that the shelf would refuse stays in its games alone. */
  forShelf(series: Series, plan: unknown): ForShelf[] {
    const seen = new Set<string>();
    return series.keepsakes(plan, this.setups).flatMap(({ format, content }) => {
      const file = toFile(format, content);
      const text = JSON.stringify(file);
      if (seen.has(text)) return [];
      seen.add(text);
      const kept = fromFile(format, file);
      return isRefusal(kept)
        ? []
        : { format: format.id, name: format.nameOf(kept), file: toFile(format, kept) };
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
