const spikes = (points: number, reach: (point: number) => number) =>
  `M${Array.from({ length: 2 * points }, (_, i) => {
    const angle = (i * Math.PI) / points;
    return [50 + reach(i) * Math.sin(angle), 50 - reach(i) * Math.cos(angle)].map(Math.round);
  }).join('L')}Z`;

/** What stands about in the scenes, each in a square of 100. */
export const shapes = {
  star: spikes(5, (i) => (i % 2 ? 22 : 47)),
  burst: spikes(11, (i) => (i % 2 ? 29 : 48 - ((i * 5) % 9))),
  streaks: 'M0 30L100 26V32ZM18 46L96 42V49ZM4 62L88 59V65ZM30 76L92 74V79Z',
  bench: 'M4 52H96V64H86V98H76V64H24V98H14V64H4Z',
  wheel: 'M8 50a42 42 0 1 0 84 0a42 42 0 1 0-84 0ZM36 50a14 14 0 1 1 28 0a14 14 0 1 1-28 0Z',
};

const scraps = (from: number) =>
  Array.from({ length: 16 }, (_, i) => from + i * 3)
    .map(
      (n) => `M${(n * 137) % 590} ${(n * n * 17) % 280}l9 ${(n % 7) - 3}l${(n % 5) - 2} 7l-9 ${3 - (n % 7)}Z`,
    )
    .join('');

/** A path for each colour, in a box of 600 by 300. */
export const confetti = { '#fff': scraps(0), '#ff3d7f': scraps(1), '#ffd23f': scraps(2) };
