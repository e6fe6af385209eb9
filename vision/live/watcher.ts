import { type Box, cornersOf, length, type Point, upright } from '../geometry';
import type { Networks } from '../networks';
import type { Picture } from '../picture';
import { quickSearch, readPicture, type Sight } from '../reader';
import type { Glimpse } from './look';
import { type Changes, Motion } from './motion';
import { sightingsIn } from './sighting';
import { type Arrival, patience, Tracker } from './tracker';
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

const nothing: Sight = { cards: [], outlines: [] };
/** Moving frames are kept at least this many milliseconds apart, and so many of them are kept and read. */
const passing = { gap: 70, kept: 18, read: 4 };

/** Watches the zone, and reads it only when something in it has come to rest. */
export class Watcher {
  private motion: Motion | undefined;
  private readonly tracker = new Tracker();
  private moving: { picture: Picture; time: number }[] = [];
  private lookedAt = -Infinity;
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
    const isDue = this.tracker.isWaiting && time - this.lookedAt >= patience / 2;
    if (!isDue && !motion.hasNews(0.2 * (this.cardLength ?? size[1] / 2) ** 2)) return null;

    this.lookedAt = time;
    const [picture, changes] = [frame.picture(), motion.look()];
    const sight = await this.read(picture, changes);
    let inPassing: Promise<Glimpse[]> | undefined;
    const arrivals = await this.tracker.follow({
      ...{ picture, time, sight, changes },
      // While the hand is still in the zone, its frames are not all in.
      inPassing: () => (inPassing ??= motion.isStill ? this.readMoving() : Promise.resolve([])),
    });
    if (arrivals.length > 0) this.moving = [];
    if (motion.isStill && !this.tracker.isWaiting) {
      motion.settle();
      this.tracker.settle(picture, time);
      this.moving = [];
    }
    const shareOfZone = ([x, y]: Point): Point => [x / size[0], y / size[1]];
    const card = sightingsIn(sight).find(({ isClear, box }) => isClear && changes.isChanged(box));
    return {
      arrivals,
      outlines: this.tracker.onTop.map((box) => cornersOf(box).map(shareOfZone)),
      trouble: troubleWith(picture, card),
    };
  }

  /** Reads what has changed, at the scale of the last card. If that shows no clear card, it tries every scale. */
  private async read(picture: Picture, changes: Changes): Promise<Sight> {
    const changed = changes.around(this.cardLength ?? Math.max(picture.width, picture.height));
    if (!changed) return nothing;
    const area = within(picture, changed);
    const wholeIn = ({ cards }: Sight) => cards.find(({ isWhole, sure }) => isWhole && sure);
    let sight = await readPicture(this.networks, picture, quickSearch(area, this.cardLength));
    if (this.cardLength && !wholeIn(sight) && this.motion?.isStill)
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
