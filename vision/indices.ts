import { distinct, isSameMark, type Mark } from './finding';
import { type Box, distance, length, plus, rightOf, scaled, turned } from './geometry';
import type { Network } from './networks';
import { likeliest, type Odds, oddsOf, scoreCount, total } from './odds';
import type { Pyramid, Size } from './picture';

/** A mark that has been read. Its `score` is how likely it is to be an index at all. */
export type Index = Mark & Odds;

/** As in `training/samples.py`. */
const size: Size = [40, 56];
const margin = 1.36;

/** A picture has no more indices than two decks would show. */
const mostMarks = 420;

export const indexBox = ({ middle, up }: Mark, zoom = 1): Box => ({
  middle,
  right: scaled(rightOf(up), (margin * zoom * size[0]) / size[1]),
  down: scaled(up, -margin * zoom),
});

/** The network also says, in tenths, how far off the index it was aimed. */
function aimedBetter(mark: Mark, scores: Float32Array): Mark {
  const [across = 0, up = 0, angle = 0, growth = 0] = scores.subarray(scoreCount).map((each) => each / 10);
  return {
    ...mark,
    middle: plus(plus(mark.middle, rightOf(mark.up), across), mark.up, up),
    up: scaled(turned(mark.up, angle), Math.exp(growth)),
  };
}

/** A large index may be marked twice, at two scales, and read alike both times. */
const isSameReading = (a: Index, b: Index) =>
  distance(a.middle, b.middle) < 0.5 * Math.max(length(a.up), length(b.up)) &&
  likeliest(a.ranks) === likeliest(b.ranks) &&
  likeliest(a.suits) === likeliest(b.suits);

/** Looks at each mark once to aim, and then once at each zoom to read it. */
export async function readIndices(
  network: Network,
  pyramid: Pyramid,
  marks: Mark[],
  zooms: number[],
): Promise<Index[]> {
  const look = (boxes: Box[]) =>
    network(
      boxes.map((box) => pyramid.cut(box, size)),
      size,
    );
  const first = await look(marks.slice(0, mostMarks).map((mark) => indexBox(mark)));
  const aimed = marks.flatMap((mark, i) => {
    const scores = first[i];
    return scores && total(oddsOf([scores]).ranks) > 0.04 ? aimedBetter(mark, scores) : [];
  });
  const second = await look(aimed.flatMap((mark) => zooms.map((zoom) => indexBox(mark, zoom))));
  const read = aimed.map((mark, i): Index => {
    const odds = oddsOf(second.slice(i * zooms.length, (i + 1) * zooms.length));
    return { ...mark, ...odds, score: total(odds.ranks) * Math.min(1, mark.score * 1.5) };
  });
  return distinct(
    read.filter(({ score }) => score > 0.3),
    (a, b) => isSameMark(a, b) || isSameReading(a, b),
  );
}
