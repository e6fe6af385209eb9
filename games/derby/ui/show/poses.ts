import type { Point } from '../../../../renderer/kit/board/paint';

/** A figure faces right, in a square of 200 with the floor at its foot. Of each pair of limbs the far one is first. */
export interface Pose {
  head: Point;
  /** In degrees, as a skate's is. */
  tilt: number;
  shoulder: Point;
  hip: Point;
  arms: [elbow: Point, hand: Point][];
  legs: [knee: Point, ankle: Point, tilt: number][];
  mood: 'fierce' | 'glad' | 'shocked' | 'glum' | 'whistling';
}

// prettier-ignore
export const poses = {
  sprint: {
    head: [144, 52], tilt: 8, shoulder: [122, 76], hip: [84, 108], mood: 'fierce',
    arms: [[[148, 100], [174, 86]], [[92, 66], [64, 76]]],
    legs: [[[60, 136], [26, 146], 62], [[124, 132], [108, 172], 0]],
  },
  charge: {
    head: [128, 50], tilt: 12, shoulder: [124, 80], hip: [90, 116], mood: 'fierce',
    arms: [[[94, 72], [72, 88]], [[160, 92], [140, 112]]],
    legs: [[[62, 146], [32, 171], 8], [[130, 138], [120, 172], 0]],
  },
  flail: {
    head: [86, 40], tilt: -18, shoulder: [92, 70], hip: [100, 116], mood: 'shocked',
    arms: [[[126, 58], [144, 32]], [[58, 74], [36, 52]]],
    legs: [[[138, 116], [168, 96], -75], [[112, 152], [146, 166], -45]],
  },
  cheer: {
    head: [104, 40], tilt: -8, shoulder: [101, 70], hip: [98, 113], mood: 'glad',
    arms: [[[136, 58], [150, 28]], [[68, 60], [54, 30]]],
    legs: [[[118, 140], [124, 172], 0], [[84, 144], [68, 172], 0]],
  },
  sling: {
    head: [100, 44], tilt: 0, shoulder: [98, 73], hip: [84, 116], mood: 'fierce',
    arms: [[[66, 72], [42, 56]], [[132, 80], [166, 74]]],
    legs: [[[122, 138], [138, 172], 0], [[66, 144], [44, 172], 0]],
  },
  gape: {
    head: [104, 44], tilt: -6, shoulder: [100, 73], hip: [92, 116], mood: 'shocked',
    arms: [[[126, 94], [148, 80]], [[72, 94], [56, 76]]],
    legs: [[[108, 143], [122, 172], 0], [[96, 146], [74, 172], 0]],
  },
  sulk: {
    head: [108, 74], tilt: 14, shoulder: [92, 100], hip: [78, 142], mood: 'glum',
    arms: [[[108, 126], [132, 130]], [[114, 128], [120, 100]]],
    legs: [[[126, 138], [140, 172], 0], [[118, 140], [108, 172], 0]],
  },
  point: {
    head: [96, 40], tilt: -4, shoulder: [94, 70], hip: [92, 114], mood: 'whistling',
    arms: [[[130, 76], [166, 70]], [[62, 58], [58, 24]]],
    legs: [[[104, 143], [112, 172], 0], [[84, 144], [72, 172], 0]],
  },
} satisfies Record<string, Pose>;
