import { createNoise2D, type NoiseFunction2D } from 'simplex-noise';
import type { Random } from '../../../../engine/random';
import { assertDefined } from '../../../../engine/refusal';
import { areaOf, distance, nearestOf, type Outline, type Point, sidesOf, towards } from '../chart/geometry';
import { grown } from '../chart/outlines';

export const fullTurn = 2 * Math.PI;

export const stepFrom = ([x, y]: Point, angle: number, length: number): Point => [
  x + Math.cos(angle) * length,
  y + Math.sin(angle) * length,
];

export const largestOf = (outlines: Point[][]): Point[] =>
  assertDefined(
    nearestOf(outlines, (outline) => -Math.abs(areaOf(outline))),
    'an outline',
  );

/** How far a shape departs from a circle. */
interface Build {
  /** Its length as a multiple of its breadth. */
  stretch: number;
  /** From 0, which is straight, to about 1, which is a crescent. */
  bend: number;
  /** The height of its headlands, as a share of its radius. */
  rough: number;
  /** The depth of its bay, as a share of its radius. */
  bay: number;
  /** The angle of its length, which is any if left out. */
  heading?: number;
}

/** Draws natural shapes. `scale` is the size of their features: 1 suits a table of 305 by 183. */
export class Coasts {
  private readonly noise: NoiseFunction2D;

  constructor(
    private readonly random: Random,
    private readonly scale: number,
  ) {
    this.noise = createNoise2D(() => random.between(0, 1));
  }

  /** A shape round the origin, with about the area of a circle of this radius. */
  shape(radius: number, build: Build): Point[] {
    const { random, noise } = this;
    const patch: Point = [random.between(0, 200), random.between(0, 200)];
    const { stretch, bend, rough, bay, heading = random.between(0, fullTurn) } = build;
    // The bay opens on the hollow side of the bend, which deepens it.
    const bayAt = fullTurn / 4 + random.between(-0.45, 0.45);
    const count = 56;
    return Array.from({ length: count }, (_, i) => {
      const angle = (i / count) * fullTurn;
      const swell = (detail: number) => noise(...stepFrom(patch, angle, detail));
      const inlet = bay * Math.exp(4.5 * (Math.cos(angle - bayAt) - 1));
      const reach = (1 + rough * (0.8 * swell(0.55) + 0.65 * swell(1.2) + 0.25 * swell(2.6))) * (1 - inlet);
      const along = Math.cos(angle) * reach * Math.sqrt(stretch);
      const across =
        (Math.sin(angle) * reach) / Math.sqrt(stretch) + bend * 0.45 * (along * along - stretch / 3);
      return stepFrom(stepFrom([0, 0], heading, along * radius), heading + fullTurn / 4, across * radius);
    });
  }

  /** A winding bar from one point to another, narrowest in the middle. */
  bar(from: Point, to: Point, breadth: number): Point[] {
    const length = distance(from, to);
    const across = Math.atan2(to[1] - from[1], to[0] - from[0]) + fullTurn / 4;
    const bow = this.random.between(-0.2, 0.2) * length;
    const bank = (hand: number) =>
      Array.from({ length: 13 }, (_, i) => {
        const middle = Math.sin((i / 12) * Math.PI);
        const off = bow * middle + hand * breadth * (1 - 0.8 * middle);
        return stepFrom(towards(from, to, (length * i) / 12), across, off);
      });
    return [...bank(1), ...bank(-1).reverse()];
  }

  /** The outline with its points displaced by up to `amount`, in waves of about this length. */
  warped(outline: Outline, amount: number, wave: number): Point[] {
    const [step, size] = [(wave * this.scale) / 6, wave * this.scale];
    const drift = (x: number, y: number) =>
      (this.noise(x / size, y / size) + 0.3 * this.noise((y * 2.7) / size, (x * 2.7) / size)) *
      amount *
      this.scale;
    return sidesOf(outline)
      .flatMap(([a, b]) => {
        const length = distance(a, b);
        const count = Math.ceil(length / step);
        return Array.from({ length: count }, (_, i) => towards(a, b, (length * i) / count));
      })
      .map(([x, y]) => [x + drift(x, y), y + drift(x + 700, y + 300)]);
  }

  /** A ring of uneven breadth round the outlines, never thinner than `least`. */
  ringed(outlines: readonly Outline[], least: number, usual: number, wave: number): Point[][] {
    const spare = usual - least;
    const banks = grown(outlines, spare * this.scale).map((bank) => this.warped(bank, spare, wave));
    return grown([...outlines, ...banks], least * this.scale);
  }
}
