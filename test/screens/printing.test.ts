import { describe, expect, test } from 'vitest';
import { papers } from '../../protocol/desktop';
import { referenceFor } from '../../games/bog-a-ten/ui/print/reference';
import { addressOf, gameAt } from '../../renderer/kit/navigation/print-address';
import { usableArea, usualPaper } from '../../renderer/kit/print/paper';
import { edgeToEdge, gridOf, overlap, tilingOf } from '../../renderer/kit/print/tiling';
import { referenceFor as derbyReference } from '../../games/derby/ui/print/reference';
import { optionsSchema, usualPreset } from '../../games/bog-a-ten/rules/options';
import { faunaOf } from '../../games/bog-a-ten/rules/wildlife/fauna';
import { houseSchema } from '../../games/bog-a-ten/rules/wildlife/house-rules';

describe.each(papers)('on %s', (paper) => {
  test.each([
    [3050, 1830],
    [420, 297],
    [600, 10_000],
    [370, 60],
  ])('tiles cover %i by %i mm, and each overlaps the neighbours that it names', (width, height) => {
    const { tiles, landscape } = tilingOf({ width, height }, paper);
    const room = usableArea(paper, landscape);
    const byLabel = new Map(tiles.map((tile) => [tile.label, tile]));
    expect(byLabel.size).toBe(tiles.length);
    expect(tiles[0]).toMatchObject({ label: 'A1', x: 0, y: 0 });
    for (const tile of tiles) {
      const [right, below] = [byLabel.get(tile.neighbours.right), byLabel.get(tile.neighbours.below)];
      expect(tile.x + tile.width).toBeCloseTo(right ? right.x + overlap : width);
      expect(tile.y + tile.height).toBeCloseTo(below ? below.y + overlap : height);
      if (right) expect(right.neighbours.left).toBe(tile.label);
      if (below) expect(below.neighbours.above).toBe(tile.label);
      expect(tile.width <= room.width && tile.height <= room.height).toBe(true);
      expect(Math.min(tile.width, tile.height)).toBeGreaterThan(overlap);
    }
  });
});

test('an A3 board goes on one A3 sheet, unless a printer would cut something off', () => {
  const board = { width: 420, height: 297 };
  expect(edgeToEdge({ ...board, clear: 6 }, 'A3')).toMatchObject({ scale: 1, at: { x: 0, y: 0 } });
  expect(edgeToEdge({ ...board, clear: 2 }, 'A3')).toBeNull();
  expect(edgeToEdge({ ...board, clear: 50 }, 'A4')).toBeNull();
});

test('paper is turned to hold the most cards', () => {
  const grids = papers.map((paper) => gridOf({ width: 63, height: 88 }, paper));
  expect(grids.map(({ columns, rows }) => columns * rows)).toEqual([9, 8, 18]);
});

test('Letter is the usual paper only where it is sold', () => {
  expect(['en-US', 'es-US', 'en-GB', 'de', 'en'].map(usualPaper)).toEqual([
    'Letter',
    'Letter',
    'A4',
    'A4',
    'A4',
  ]);
});

test('the Print page is at the game that it was reached from', () => {
  expect(gameAt(addressOf({ subject: 'a/b&c', from: '#/game/g1' }))).toBe('g1');
  expect(gameAt(addressOf({ from: '#/replay/g1' }))).toBeUndefined();
});

const wordsOf = ({ terms, sides }) =>
  [
    ...terms,
    ...sides
      .flat()
      .flatMap(({ table, points = [] }) => [
        ...(table?.rows ?? []).map(({ cells }) => cells.join(' | ')),
        ...points.filter(Boolean).map((point) => point.join(' ')),
      ]),
  ].join('\n');

function lagoonReference(chosen, house = null) {
  const options = optionsSchema.parse(chosen);
  return referenceFor({ options, fauna: faunaOf(options, house), house: house?.name ?? null });
}

test.each([
  [{ bestiary: true }, 'Elasmosaur | 32 | 33 | 22 | Alone'],
  [{ bestiary: true }, 'K♠ | Tylosaur | Elasmosaur | Nanotyrannus | Triceratops'],
  [{ neanderthals: true }, '10 | Shark * | Shark * | Neanderthal | Neanderthal'],
  [{ sharksAttackLaunches: true }, '10 | Shark | Shark | – | –'],
  [{ jokers: 3 }, 'and 3 jokers'],
  [{ rivalry: true }, 'Shoot within 30'],
  [{ swimming: false }, 'its crew is lost'],
  [{ neanderthals: true, jokers: 1 }, 'number cards and jokers miss'],
  [{ elimination: true }, 'is out of the game'],
  [{ aimAfterCards: true }, 'Turn, then aim'],
  [{ islandsPerCrew: 4 }, 'may search 4 islands'],
  [{ stonesPerTurn: 5 }, 'Cross 5 stones a turn'],
  [{ fullSteam: true }, 'sail 10 further'],
  [{ flight: true }, 'Fight, flee or bait'],
  [{ digging: true }, 'A higher card finds its tokens too'],
  [{ templeRun: true, stonesPerTurn: 3 }, '6 stones in a turn'],
  [{ startingJoker: true }, 'sends one creature or pack after a rival'],
  [{ relief: true }, 'on its last beach'],
])('with %j, and not without, the reference says "%s"', (options, words) => {
  expect(wordsOf(lagoonReference(options))).toContain(words);
  expect(wordsOf(lagoonReference({}))).not.toContain(words);
});

test('Classic and Club night each take one side, and house rules are worked into its tables', () => {
  for (const options of [{}, usualPreset.options]) expect(lagoonReference(options).sides).toHaveLength(1);
  const house = houseSchema.parse({
    name: 'Swamp',
    hits: { tylosaur: 20 },
    creatures: [{ id: 'own-1', name: 'Croc', picture: 'crocodile', hits: 9, comes: 'pack', undying: true }],
    encounters: { beach: { '7H': 'own-1', '7D': 'own-1' } },
  });
  const lines = wordsOf(lagoonReference({}, house)).split('\n');
  expect(lines).toEqual(
    expect.arrayContaining([
      'House rules: Swamp',
      'Red 7 | – | – | Croc | –',
      'Croc | 9 | Never | 9 | Pack',
      'Tylosaur | 20 | 21 | – | Alone',
    ]),
  );
});

test('the reference has sharks only for those who can meet them', () => {
  expect(wordsOf(lagoonReference({ swimming: false }))).not.toMatch(/Shark|Swimmers only/);
  const house = houseSchema.parse({ name: 'Land sharks', encounters: { beach: { '7H': 'shark' } } });
  expect(wordsOf(lagoonReference({}, house))).toContain('7♥ | – | – | Shark | –');
});

test("the derby's reference follows the bout's options", () => {
  const friendly = wordsOf(derbyReference({ preset: 'full', halfLength: { jams: 9 } }));
  const final = wordsOf(
    derbyReference({ preset: 'full', halfLength: { minutes: 50 }, jamRounds: 5, stakes: 'final' }),
  );
  expect(friendly).toMatch(/halves of 9 jams.*it is a draw.*lasts 8 rounds/s);
  expect(friendly).not.toContain('by a king');
  expect(final).toMatch(/halves of 50 minutes.*until a team is ahead.*lasts 5 rounds.*by a king/s);
});

test.each([
  [
    'rookie',
    1,
    /one deck.*which is speed.*first time too.*one card/s,
    /foul|whip|strain|tired|lead jammer|diamond/i,
  ],
  [
    'club-night',
    1,
    /from round 2.*hand to 7.*pack card.*formation.*poise.*top of her deck/s,
    /out of play|Pass the star|face down/,
  ],
  [
    'full',
    2,
    /core rule.*every attribute.*out of play.*Speed for the jam.*poise.*jostled.*top of her deck/s,
    /pack card|wild hit/,
  ],
])("the derby's reference for %s takes %i sides, and has only its own rules", (preset, sides, has, lacks) => {
  const reference = derbyReference({ preset, halfLength: { jams: 4 } });
  expect(reference.sides).toHaveLength(sides);
  expect(wordsOf(reference)).toMatch(has);
  expect(wordsOf(reference)).not.toMatch(lacks);
});
