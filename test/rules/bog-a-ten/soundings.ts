import { gap, isInside, pointsAlong } from './survey';

// Measures any lagoon by the survey's methods, which share nothing with the rules' geometry.

export function soundingsOf(chart) {
  const beaches = chart.beaches.map(({ outline }) => ({
    outline,
    reach: Math.max(...outline.map((at) => gap(at, outline[0]))),
  }));
  const isLand = (at) =>
    beaches.some(({ outline, reach }) => gap(at, outline[0]) <= reach && isInside(outline, at));
  const isOnMap = ([x, y]) => x >= 0 && x <= chart.width && y >= 0 && y <= chart.height;
  return {
    isLand,
    isDeep: (at) => isOnMap(at) && !chart.shallows.some((outline) => isInside(outline, at)),
    aground: (path) => pointsAlong(path).filter((at) => !isOnMap(at) || isLand(at)),
  };
}

export const box = (left, top, right, bottom) => [
  [left, top],
  [right, top],
  [right, bottom],
  [left, bottom],
];

/** A circle, or with `teeth` a saw blade. */
export const ring = ([x, y], radius, points, teeth = 0) =>
  Array.from({ length: points }, (_, i) => {
    const [angle, reach] = [(2 * Math.PI * i) / points, radius + (i % 2) * teeth];
    return [x + reach * Math.cos(angle), y + reach * Math.sin(angle)];
  });
