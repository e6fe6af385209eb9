import { type Box, contains, type Point, pointsOver, scaled, shareOf, upright } from '../geometry';
import type { Picture, Size } from '../picture';
import { differ, gainBetween, lightOf, percentile, shadeAt } from './shades';

/** A thing is at rest after this many still milliseconds. Any less, and a camera in dim light would give no new frame in it. */
export const restTime = 100;

/** The longer side of the small pictures that motion is judged by. */
export const thumbnailSide = 192;

const cellSide = 4;
/** So many of a cell's pixels must change, and so many cells, before it is more than noise. */
const [leastPixels, leastCells] = [3, 3];
/** A card at rest has at least so many cells with this much contrast in them. */
const [leastInked, leastContrast] = [14, 60];
/** In cells. */
const armWidth = 5;
const mostHistory = 150;

interface Cell {
  /** In the zone's own pixels. */
  middle: Point;
  movedAt: number;
  /** Whether it has moved since it was last looked at. */
  isUnseen: boolean;
  isAtEdge: boolean;
}

/** Follows which parts of the zone move, and when they come to rest. It runs no network. */
export class Motion {
  private readonly columns: number;
  private readonly cells: Cell[];
  private readonly scale: number;
  /** The frames since the zone was last settled, the first being as it then was. */
  private history: { thumbnail: Picture; time: number }[] = [];
  private latest: Picture;
  private now: number;
  private movedAt: number;

  constructor(first: Picture, [zoneWidth]: Size, time: number) {
    // The first frame is looked at straight away, as the table that the first card is laid on.
    const longAgo = time - 60_000;
    this.columns = Math.ceil(first.width / cellSide);
    this.scale = first.width / zoneWidth;
    const count = this.columns * Math.ceil(first.height / cellSide);
    this.cells = Array.from({ length: count }, (_, i) => ({
      middle: scaled([(i % this.columns) + 0.5, Math.floor(i / this.columns) + 0.5], cellSide / this.scale),
      movedAt: longAgo,
      isUnseen: true,
      isAtEdge: i < this.columns || i >= count - this.columns || (i + 1) % this.columns < 2,
    }));
    this.latest = first;
    this.now = time;
    this.movedAt = longAgo;
  }

  private differing(now: Picture, then: Picture): Cell[] {
    const gain = gainBetween(lightOf(now), lightOf(then));
    const isOther = (at: number) => differ((now.data[at] ?? 0) * gain, then.data[at] ?? 0);
    const counts = new Uint8Array(this.cells.length);
    for (let y = 0, at = 0; y < now.height; y++)
      for (let x = 0; x < now.width; x++, at += 4) {
        // A sleeve may differ from the table in one colour alone.
        if (!isOther(at) && !isOther(at + 1) && !isOther(at + 2)) continue;
        const cell = Math.floor(y / cellSide) * this.columns + Math.floor(x / cellSide);
        counts[cell] = (counts[cell] ?? 0) + 1;
      }
    return this.cells.filter((_, i) => (counts[i] ?? 0) >= leastPixels);
  }

  /** Takes the next frame, and says whether anything moved. */
  see(thumbnail: Picture, time: number): boolean {
    const moved = this.differing(thumbnail, this.latest);
    this.now = time;
    // A still frame is not kept, so that a slow drift adds up until it is noticed.
    if (moved.length < leastCells) return false;
    for (const cell of moved) Object.assign(cell, { movedAt: time, isUnseen: true });
    if (this.history.push({ thumbnail, time }) > mostHistory) this.history.splice(1, 1);
    this.latest = thumbnail;
    this.movedAt = time;
    return true;
  }

  get isStill(): boolean {
    return this.now - this.movedAt >= restTime;
  }

  /** Whether anything has moved since the zone was last settled. */
  get isUnsettled(): boolean {
    return this.history.length > 1;
  }

  private isNewlyAtRest = (cell: Cell) => cell.isUnseen && this.now - cell.movedAt >= restTime;

  private changedCells(): Cell[] {
    const [settled] = this.history;
    return settled ? this.differing(this.latest, settled.thumbnail) : this.cells;
  }

  /** Whether there is something new to look at. While anything moves, it must show ink: a sliding card's blank parts look still. */
  hasNews(): boolean {
    if (!this.cells.some(this.isNewlyAtRest)) return false;
    if (this.isStill) return true;
    const resting = this.changedCells().filter(this.isNewlyAtRest);
    return resting.filter((cell) => this.contrastIn(cell) > leastContrast).length >= leastInked;
  }

  private contrastIn({ middle }: Cell): number {
    const [x, y] = scaled(middle, this.scale);
    const box = upright(x - cellSide / 2, y - cellSide / 2, cellSide, cellSide);
    const shades = pointsOver(box, cellSide).map((at) => shadeAt(this.latest, at));
    return Math.max(...shades) - Math.min(...shades);
  }

  /** What is at rest is about to be read, and is then no longer news. */
  markSeen(): void {
    for (const cell of this.cells.filter(this.isNewlyAtRest)) cell.isUnseen = false;
  }

  /** The state of each part of the zone, to go with a picture from that time. What has moved since is not at rest. */
  changesFor(pictureTime: number): Changes {
    const changed = this.changedCells();
    const within = (box: Box, cells = this.cells) => cells.filter(({ middle }) => contains(box, middle));
    const since = this.history[0]?.time ?? -Infinity;
    return {
      isReachedInto: changed.filter(({ isAtEdge }) => isAtEdge).length >= armWidth,
      around: (margin) => boundsOf(changed, margin),
      isChanged: (box) => within(box, changed).length >= 2,
      wasCrossed: (box) => shareOf(within(box), ({ movedAt }) => movedAt > since) > 0.3,
      restOf: (box) => {
        const times = within(box).map(({ movedAt }) => movedAt);
        const movedAt = percentile(times, 0.93);
        return movedAt > pictureTime ? 0 : this.now - movedAt;
      },
      arrivalOf: (box) => this.arrivalOf(box),
    };
  }

  /** When a part of the zone first looked as it does now, even if a hand has crossed it since. */
  private arrivalOf(box: Box): number {
    const points = pointsOver(box, 9).map((point) => scaled(point, this.scale));
    const first = this.history.find(({ thumbnail }) => {
      const gain = gainBetween(lightOf(this.latest), lightOf(thumbnail));
      return (
        shareOf(points, (point) => differ(shadeAt(this.latest, point) * gain, shadeAt(thumbnail, point))) <
        0.06
      );
    });
    return first?.time ?? this.now;
  }

  /** Everything in the zone is accounted for, and changes count from now. */
  settle(): void {
    this.history = [{ thumbnail: this.latest, time: this.now }];
  }
}

/** What has happened in the zone since it was last settled. */
export interface Changes {
  /** Whether something now crosses the zone's edge, as an arm does. */
  isReachedInto: boolean;
  /** The upright box round all that looks different, or null if nothing does. */
  around(margin: number): Box | null;
  isChanged(box: Box): boolean;
  /** Whether something has moved over it, though it may look as it did. */
  wasCrossed(box: Box): boolean;
  /** How many milliseconds it has been still. */
  restOf(box: Box): number;
  arrivalOf(box: Box): number;
}

function boundsOf(cells: Cell[], margin: number): Box | null {
  if (cells.length === 0) return null;
  const [xs, ys] = [cells.map(({ middle }) => middle[0]), cells.map(({ middle }) => middle[1])];
  const [left, top] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return upright(left, top, Math.max(...xs) + margin - left, Math.max(...ys) + margin - top);
}
