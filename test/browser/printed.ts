import { getDocument, OPS, Util } from 'pdfjs-dist/legacy/build/pdf.mjs';

const millimetresInPoint = 25.4 / 72;
/** How many numbers follow each of a path's commands: move, line, cubic, quadratic and close. */
const operands = [2, 2, 6, 4, 0];

/** Anything longer is a terrain's pattern. */
const longestPath = 3000;

function cornersOf(commands, [a, b, c, d, e, f]) {
  const corners = [];
  for (let i = 0; i < commands.length; i += operands[commands[i]] + 1) {
    const end = i + operands[commands[i]];
    if (end > i) corners.push([commands[end - 1], commands[end]]);
  }
  return corners.map(([x, y]) => [a * x + c * y + e, b * x + d * y + f]);
}

function boxOf(corners) {
  const [xs, ys] = [corners.map(([x]) => x), corners.map(([, y]) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  const [width, height] = [Math.max(...xs) - x, Math.max(...ys) - y];
  return { x, y, width, height, centre: [x + width / 2, y + height / 2] };
}

async function readPage(page) {
  const { width, height, transform } = page.getViewport({ scale: millimetresInPoint });
  const { fnArray, argsArray } = await page.getOperatorList();
  const lines = [];
  const saved = [];
  let pen = { transform, colour: '#000000' };
  for (const [i, op] of fnArray.entries()) {
    const args = argsArray[i];
    if (op === OPS.save) saved.push(pen);
    if (op === OPS.restore) pen = saved.pop();
    if (op === OPS.transform) pen = { ...pen, transform: Util.transform(pen.transform, args) };
    if (op === OPS.setStrokeRGBColor) pen = { ...pen, colour: args[0] };
    if (op === OPS.constructPath && args[1][0]?.length < longestPath) {
      const corners = cornersOf(args[1][0], pen.transform);
      lines.push({ colour: args[0] === OPS.stroke ? pen.colour : null, corners, ...boxOf(corners) });
    }
  }
  const text = (await page.getTextContent()).items.map(({ str }) => str).join('');
  return { width, height, lines, text, hasBitmaps: fnArray.includes(OPS.paintImageXObject) };
}

/** Prints to a PDF, and reads back each sheet's paths, in millimetres from its top left. Only a stroke has a colour. */
export async function printed(page) {
  const data = new Uint8Array(await page.pdf({ preferCSSPageSize: true }));
  const loading = getDocument({ data, verbosity: 0 });
  const pdf = await loading.promise;
  const sheets = [];
  for (let number = 1; number <= pdf.numPages; number++)
    sheets.push(await readPage(await pdf.getPage(number)));
  await loading.destroy();
  return sheets;
}
