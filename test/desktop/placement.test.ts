import { expect, test } from 'vitest';
import { desktopOf, nameOf } from '../../main/monitors';
import { canPlaceWindows, consoleBounds, projector, tableMove, tablePlacement } from '../../main/placement';
import { laptop, monitor } from './monitors';

const wall = monitor('BenQ', -1920, 1920, 1080);
const epson = monitor('EPSON PJ', 1366, 1024, 768);
const chosen = nameOf(epson, [laptop, wall, epson]);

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
    fills: wall.bounds,
  });
});

test('with one display the Table is an ordinary window', () => {
  expect(tablePlacement([laptop], laptop, true)).toEqual({
    bounds: { x: 203, y: 128, width: 960, height: 540 },
    fills: null,
  });
});

test('a mirrored display is not a second one', () => {
  expect(projector([laptop, monitor('', 0, 1024, 768)], laptop)).toBeUndefined();
});

test('the Table avoids whichever display the Console was dragged to', () => {
  expect(projector([laptop, wall], wall)).toBe(laptop);
});

test('of several displays the Table takes an external one, and the largest', () => {
  const small = monitor('', 1366, 800, 600);
  expect(projector([laptop, small, wall], laptop)).toBe(wall);
  expect(projector([laptop, small, wall], wall)).toBe(small);
});

test('a Table that cannot be placed does not go full screen over the Console', () => {
  expect(tablePlacement([laptop, wall], laptop, false).fills).toBeNull();
});

test('the chosen display is found again with another id, in another place, and at another resolution', () => {
  expect(projector([laptop, wall, epson], laptop, chosen)).toBe(epson);
  const nextWeek = monitor('EPSON PJ', -2944, 1024, 768);
  expect(nameOf(nextWeek, [nextWeek, laptop])).toEqual(chosen);
  const coarser = monitor('EPSON PJ', 1366, 800, 600);
  expect(projector([laptop, wall, coarser], laptop, chosen)).toBe(coarser);
  expect(nameOf(coarser, [laptop, coarser]).key).not.toBe(chosen.key);
});

test("changing the system's scaling leaves a display its calibration", () => {
  const scaled = monitor('EPSON PJ', 1366, 512, 384, { scaleFactor: 2 });
  expect(nameOf(scaled, [laptop, scaled]).key).toBe(chosen.key);
});

test('twins with no label and the same id are told apart by where they stand', () => {
  const [left, right] = [1366, 3286].map((x) => monitor('', x, 1920, 1080, { id: 7 }));
  const second = nameOf(right, [right, laptop, left]);
  expect(second.name).toBe('Display (2)');
  expect(projector([laptop, left, right], laptop, second)).toBe(right);
});

test('the Console makes way for the chosen display, and is never covered if it cannot', () => {
  const own = nameOf(laptop, [laptop, wall]);
  expect(consoleBounds([laptop, wall], laptop, own)).toEqual(consoleBounds([wall], wall));
  expect(consoleBounds([laptop], laptop, own)).toEqual(laptop.workArea);
  expect(projector([laptop, wall], laptop, own)).toBe(wall);
  expect(projector([laptop], laptop, own)).toBeUndefined();
});

const filling = ({ bounds }) => ({ is: 'open', fills: { ...bounds }, fullScreen: true });
const windowed = { is: 'open', fills: null, fullScreen: false };
const dragged = { ...windowed, fullScreen: true };
const mirror = monitor('EPSON PJ', 0, 1024, 768);

test.each([
  ['the projector is pulled out', filling(epson), [laptop], { unplugged: true }, 'wait'],
  ['it is still out', { is: 'waiting' }, [laptop], {}, 'stay'],
  ['it is plugged in again', { is: 'waiting' }, [laptop, epson], {}, 'open'],
  ['it returns while the Table is on a spare display', filling(wall), [laptop, wall, epson], {}, 'open'],
  ['it is switched to mirroring', filling(epson), [laptop, mirror], {}, 'wait'],
  ["the lid is shut, and the Console lands on the Table's display", filling(epson), [epson], {}, 'wait'],
  ['another display is plugged in', filling(epson), [laptop, wall, epson], {}, 'stay'],
  ['it is plugged in after the umpire closed the Table', { is: 'closed' }, [laptop, epson], {}, 'stay'],
  ['the Console is moved beside a Table that was asked for', windowed, [laptop], {}, 'stay'],
  ['it is plugged in beside such a Table', windowed, [laptop, epson], {}, 'open'],
  ['it is pulled out under Wayland', dragged, [laptop], { unplugged: true, canPlace: false }, 'wait'],
  ['one of two is pulled out there', dragged, [laptop, wall], { unplugged: true, canPlace: false }, 'open'],
  ['nothing is pulled out there', dragged, [laptop, epson], { canPlace: false }, 'stay'],
])('when %s', (_, table, monitors, how, move) => {
  const own = projector(monitors, monitors[0], chosen);
  expect(tableMove(table, own, { canPlace: true, unplugged: false, ...how })).toBe(move);
});

test('one display, a mirrored pair and an extended desktop are told apart', () => {
  const layouts = [[laptop], [laptop, mirror], [laptop, epson]].map((all) =>
    desktopOf(all, laptop, null, true),
  );
  expect(layouts.map(({ layout, monitors }) => [layout, monitors.length])).toEqual([
    ['single', 1],
    ['mirrored', 1],
    ['extended', 2],
  ]);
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
