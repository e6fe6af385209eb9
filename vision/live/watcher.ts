import { type Box, cornersOf, grown, length, type Point, upright } from '../geometry';
import { type Index, indexBox } from '../indices';
import type { Networks } from '../networks';
import type { Picture } from '../picture';
import { quickSearch, readPicture, type Sight } from '../reader';
import type { Glimpse } from './look';
import { type Changes, Motion } from './motion';
import { sightingsIn } from './sighting';
import { type Arrival, Tracker } from './tracker';
import { type Trouble, troubleWith } from './trouble';

/** The zone, in one frame of a camera. */
export interface Frame {
  /** In milliseconds, on any steady clock. */
  time: number;
  size: readonly [width: number, height: number];
  thumbnail: Picture;
  /** At full size, which is made only if it is wanted. */
  picture(): Picture;
}

/** What one look at the zone found. It holds no picture. */
export interface Report {
  arrivals: Arrival[];
  /** The corners of the cards on top, as shares of the zone. */
  outlines: Point[][];
  trouble: Trouble | null;
}

interface Reading {
  picture: Picture;
  time: number;
  sight: Sight;
}

const nothing: Sight = { cards: [], outlines: [] };
/** Moving frames are kept at least this many milliseconds apart, and so many of them are kept and read. */
const passing = { gap: 70, kept: 18, read: 4 };

/** Watches the zone, and reads it only when something in it has come to rest. */
export class Watcher {
  private motion: Motion | undefined;
  private readonly tracker = new Tracker();
  private moving: { picture: Picture; time: number }[] = [];
  private settledIndices: Index[] = [];
  private last: Reading | undefined;
  /** In pixels, once a card has been read. */
  private cardLength: number | null = null;

  constructor(private readonly networks: Networks) {}

  /** Whether the next frame can wait a little. */
  get isIdle(): boolean {
    return this.motion?.isStill === true && !this.tracker.isWaiting;
  }

  /** Null if the frame called for no look. */
  async see(frame: Frame): Promise<Report | null> {
    const { thumbnail, time, size } = frame;
    const motion = (this.motion ??= new Motion(thumbnail, size, time));
    if (motion.see(thumbnail, time) && time - (this.moving.at(-1)?.time ?? -Infinity) >= passing.gap)
      this.moving = [...this.moving.slice(1 - passing.kept), { picture: frame.picture(), time }];
    // A card that was read a moment too soon, and has not moved since, need not be read again.
    const again = this.tracker.isWaiting && this.last ? await this.follow(motion, this.last, time) : null;
    if (again?.arrivals.length) return again;
    const isDue = motion.isStill && motion.isUnsettled && !this.tracker.isWaiting;
    if (!isDue && !motion.hasNews()) return null;

    motion.markSeen();
    const picture = frame.picture();
    this.last = { picture, time, sight: await this.read(picture, motion.changesFor(time)) };
    return this.follow(motion, this.last, time);
  }

  private async follow(
    motion: Motion,
    { picture, sight, time: readAt }: Reading,
    time: number,
  ): Promise<Report> {
    const changes = motion.changesFor(readAt);
    let inPassing: Promise<Glimpse[]> | undefined;
    const arrivals = await this.tracker.follow({
      ...{ picture, time, sight, changes },
      // While the hand is still in the zone, its frames are not all in.
      inPassing: () => (inPassing ??= motion.isStill ? this.readMoving() : Promise.resolve([])),
    });
    if (arrivals.length > 0) this.moving = [];
    if (motion.isStill && !this.tracker.isWaiting && readAt === time) {
      motion.settle();
      this.settledIndices = sight.cards.flatMap(({ corners }) => corners);
      this.tracker.settle(picture, time);
      this.moving = [];
    }
    const shareOfZone = ([x, y]: Point): Point => [x / picture.width, y / picture.height];
    const card = sightingsIn(sight).find(({ isClear, box }) => isClear && changes.isChanged(box));
    return {
      arrivals,
      outlines: this.tracker.onTop.map((box) => cornersOf(box).map(shareOfZone)),
      trouble: troubleWith(picture, card),
    };
  }

  /** Reads what has changed, at the scale of the last card. If that shows part of a card at best, it tries every scale. */
  private async read(picture: Picture, changes: Changes): Promise<Sight> {
    const changed = changes.around(0.85 * (this.cardLength ?? picture.width + picture.height));
    if (!changed) return nothing;
    const area = within(picture, changed);
    const wholeIn = ({ cards }: Sight) =>
      cards.find(({ isWhole, sure, box }) => isWhole && sure && changes.isChanged(grown(box, 0.8)));
    const unchanged = this.settledIndices.filter((index) => !changes.isChanged(indexBox(index)));
    let sight = await readPicture(this.networks, picture, {
      ...quickSearch(area, this.cardLength),
      unchanged,
    });
    const isOdd = !wholeIn(sight) && sight.cards.length + sight.outlines.length > 0;
    if (this.cardLength && isOdd && this.motion?.isStill)
      sight = await readPicture(this.networks, picture, quickSearch(area, null));
    const whole = wholeIn(sight);
    if (whole) this.cardLength = length(whole.box.down);
    return sight;
  }

  private async readMoving(): Promise<Glimpse[]> {
    const step = Math.max(1, this.moving.length / passing.read);
    const frames = [];
    for (let at = step / 2; at < this.moving.length; at += step) {
      const picture = this.moving[Math.floor(at)]?.picture;
      if (!picture) continue;
      const search = quickSearch(upright(0, 0, picture.width, picture.height), this.cardLength);
      frames.push({ picture, cards: sightingsIn(await readPicture(this.networks, picture, search)) });
    }
    return frames;
  }
}

function within({ width, height }: Picture, { middle: [x, y], right, down }: Box): Box {
  const [left, top] = [Math.max(0, x - right[0] / 2), Math.max(0, y - down[1] / 2)];
  return upright(
    left,
    top,
    Math.min(width, x + right[0] / 2) - left,
    Math.min(height, y + down[1] / 2) - top,
  );
}
