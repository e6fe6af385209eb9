import type { Picture } from '../picture';
import type { Sight } from '../reader';
import type { Changes } from './motion';
import type { Sighting } from './sighting';

/** A frame in which something was moving. */
export interface Glimpse {
  picture: Picture;
  cards: Sighting[];
}

/** One reading of the zone, and what led up to it. */
export interface Look {
  picture: Picture;
  time: number;
  sight: Sight;
  changes: Changes;
  /** Reads a few of the frames in which things were moving. */
  inPassing(): Promise<Glimpse[]>;
}
