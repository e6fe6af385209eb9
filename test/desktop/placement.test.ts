import { expect, test } from 'vitest';
import { canPlaceWindows, consoleBounds, projector, tablePlacement } from '../../main/placement';
import type { Monitor } from '../../main/placement';

function monitor(x: number, width: number, height: number, internal = false): Monitor {
  return { internal, bounds: { x, y: 0, width, height }, workArea: { x, y: 28, width, height: height - 28 } };
}

const laptop = monitor(0, 1366, 768, true);
const wall = monitor(-1920, 1920, 1080);

test('the Console fits a small screen, and is centred on a large one', () => {
  expect(consoleBounds([laptop], laptop)).toEqual(laptop.workArea);
  expect(consoleBounds([wall], wall)).toEqual({ x: -1680, y: 104, width: 1440, height: 900 });
});

test('the Console stays on the laptop when the projector is the primary display', () => {
  expect(consoleBounds([wall, laptop], wall)).toEqual(laptop.workArea);
});

test('the Table fills the second display', () => {
  expect(tablePlacement([laptop, wall], laptop, true)).toEqual({
    bounds: { x: -1440, y: 284, width: 960, height: 540 },
    fullScreen: true,
  });
});

test('with one display the Table is an ordinary window', () => {
  expect(tablePlacement([laptop], laptop, true)).toEqual({
    bounds: { x: 203, y: 128, width: 960, height: 540 },
    fullScreen: false,
  });
});

test('a mirrored display is not a second one', () => {
  expect(projector([laptop, monitor(0, 1024, 768)], laptop)).toBeUndefined();
});

test('the Table avoids whichever display the Console was dragged to', () => {
  expect(projector([laptop, wall], wall)).toBe(laptop);
});

test('of several displays the Table takes an external one, and the largest', () => {
  const small = monitor(1366, 800, 600);
  expect(projector([laptop, small, wall], laptop)).toBe(wall);
  expect(projector([laptop, small, wall], wall)).toBe(small);
});

test('a Table that cannot be placed does not go full screen over the Console', () => {
  expect(tablePlacement([laptop, wall], laptop, false).fullScreen).toBe(false);
});

test.each([
  ['linux', '', 'wayland', false],
  ['linux', 'auto', 'wayland', false],
  ['linux', 'wayland', undefined, false],
  ['linux', 'x11', 'wayland', true],
  ['linux', '', 'x11', true],
  ['darwin', '', 'wayland', true],
  ['win32', '', undefined, true],
])('on %s with the switch "%s" in a %s login, placing is %s', (platform, ozone, login, expected) => {
  expect(canPlaceWindows(platform, ozone, login)).toBe(expected);
});
