import type { WholeEntry } from '../../../db/journal';
import { packText } from '../../../db/packing';
import { isRefusal, type Refusal } from '../../../engine/refusal';
import type { Parsed } from '../../server/json';
import { type FiledEntry, type FiledGame, readEntry, readList } from './format';
import type { Place } from './spool';

/** Parses a list of entries anew at each call, as several short lists. */
export type Parts = () => Iterable<Parsed | Refusal>;

/** A game's journal in a file. Its entries are read as they are wanted, so that each is garbage while that is still cheap. */
export class FiledJournal {
  /** Why the entries came to an early end, if they did. */
  refusal: Refusal | undefined;

  /** `zipped` is where the file has the journal in base64, if that could be stored as it is. */
  constructor(
    private readonly game: FiledGame,
    private readonly parts: Parts,
    private zipped?: Place,
  ) {}

  *entries(): Generator<WholeEntry> {
    let number = 0;
    for (const entry of this.asFiled()) yield Object.assign(entry, { number: ++number });
  }

  /** Call it once all the entries have been read. Zipping them again is slow, and seldom needed. */
  packed(): Uint8Array | Place {
    return this.zipped ?? packText(JSON.stringify([...this.asFiled()]));
  }

  private *asFiled(): Generator<FiledEntry> {
    let index = 0;
    for (const part of this.parts()) {
      if (isRefusal(part)) return void (this.refusal = part);
      if (part.isMended) this.zipped = undefined;
      const items = readList(this.game, part.json);
      if (isRefusal(items)) return void (this.refusal = items);
      for (const item of items) {
        const entry = readEntry(this.game, item, index++);
        if (isRefusal(entry)) return void (this.refusal = entry);
        yield entry;
      }
    }
  }
}
