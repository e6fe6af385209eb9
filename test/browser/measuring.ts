/**
 * Measures the pixels of a real screenshot whose colour is between `least` and `most`, within a part of it:
 * their middle, their extent, and the four that lie furthest toward each corner, clockwise from the top left.
 */
export async function measure(page, [least, most], clip = { x: 0, y: 0, ...page.viewportSize() }) {
  const png = (await page.screenshot({ clip })).toString('base64');
  return page.evaluate(
    async ({ png, least, most, clip }) => {
      const image = await createImageBitmap(
        new Blob([Uint8Array.from(atob(png), (char) => char.charCodeAt(0))]),
      );
      const canvas = new OffscreenCanvas(image.width, image.height).getContext('2d');
      canvas.drawImage(image, 0, 0);
      const { data } = canvas.getImageData(0, 0, image.width, image.height);
      const found = [];
      for (let i = 0; i < data.length / 4; i++)
        if (least.every((low, part) => data[4 * i + part] >= low && data[4 * i + part] <= most[part]))
          found.push([clip.x + (i % image.width) + 0.5, clip.y + Math.floor(i / image.width) + 0.5]);

      const furthest = (dx, dy) =>
        found.reduce((a, b) => (dx * (b[0] - a[0]) + dy * (b[1] - a[1]) > 0 ? b : a), found[0] ?? [-1, -1]);
      const [[left], [right], [, top], [, bottom]] = [
        furthest(-1, 0),
        furthest(1, 0),
        furthest(0, -1),
        furthest(0, 1),
      ];
      return {
        middle: [(left + right) / 2, (top + bottom) / 2],
        size: [right - left + 1, bottom - top + 1],
        corners: [furthest(-1, -1), furthest(1, -1), furthest(1, 1), furthest(-1, 1)],
      };
    },
    { png, least, most, clip },
  );
}

/** The greatest difference between two lists of numbers, or of points. */
export const error = (found, wanted) =>
  Math.max(...found.flat().map((value, i) => Math.abs(value - wanted.flat()[i])));

/** Where a quadrilateral's diagonals cross, which is where perspective puts a rectangle's middle. */
export function crossing([[ax, ay], [bx, by], [cx, cy], [dx, dy]]) {
  const along =
    ((bx - ax) * (dy - by) - (by - ay) * (dx - bx)) / ((cx - ax) * (dy - by) - (cy - ay) * (dx - bx));
  return [ax + along * (cx - ax), ay + along * (cy - ay)];
}
