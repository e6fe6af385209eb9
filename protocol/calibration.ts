import { z } from 'zod';

/** Clockwise, so that each is a quarter turn on from the last. */
export const edges = ['bottom', 'left', 'top', 'right'] as const;
export type Edge = (typeof edges)[number];

const pair = (number: z.ZodNumber) => z.tuple([number, number]);
const corner = pair(z.number().min(0).max(1));
const quadrilateral = z.tuple([corner, corner, corner, corner]);

/** Clockwise from the top left, in shares of the display's width and height. */
export type Corners = z.infer<typeof quadrilateral>;

/** Whether each corner turns clockwise, and by enough to leave a picture. */
export const isConvex = (corners: Corners): boolean =>
  corners.every(([x, y], i) => {
    const [[ax, ay] = [x, y], [bx, by] = [x, y]] = [corners[(i + 1) % 4], corners[(i + 3) % 4]];
    return (ax - x) * (by - y) - (ay - y) * (bx - x) > 0.02;
  });

export const pitchLimits = { least: 0.05, most: 50 };
export const baseLimits = { least: 10, most: 100 };

/** How the picture is fitted to one display. Only the corners count in wall mode. */
export const calibrationSchema = z.strictObject({
  mode: z.enum(['wall', 'table']),
  corners: quadrilateral.refine(isConvex, 'the corners may not cross'),
  /** Quarter turns, clockwise. */
  turns: z.int().min(0).max(3),
  mirrored: z.boolean(),
  /** Where each seat's player is, by the display's own edges. Null leaves it to the app. */
  seats: z.array(z.enum(edges).nullable()).max(64),
  scale: z
    .strictObject({
      /** Pixels to the millimetre, across the display and down it. They differ once corners have been moved. */
      pitch: pair(z.number().min(pitchLimits.least).max(pitchLimits.most)),
      /** Where the corners were when it was matched. */
      corners: quadrilateral,
    })
    .nullable(),
  trueScale: z.boolean(),
  /** From 0, where the board's left or top edge is on the picture's, to 1 for the opposite edges. */
  shift: corner,
  /** The width of a model's base in millimetres, for a board that has cells and no size of its own. */
  base: z.int().min(baseLimits.least).max(baseLimits.most),
});
export type Calibration = z.infer<typeof calibrationSchema>;

export const uncalibrated: Calibration = {
  mode: 'wall',
  corners: [
    [0, 0],
    [1, 0],
    [1, 1],
    [0, 1],
  ],
  turns: 0,
  mirrored: false,
  seats: [],
  scale: null,
  trueScale: false,
  shift: [0.5, 0.5],
  base: 30,
};
