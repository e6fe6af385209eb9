import { seeded } from '../engine/random';
import { routesFrom } from '../games/derby/rules/activation/routes';
import { firstStride } from '../games/derby/rules/activation/stride';
import { presets } from '../games/derby/rules/presets';
import { allLanes, cellId, lap } from '../games/derby/rules/track';
import { Coach } from '../test/browser/coach';
import { openClub } from '../test/browser/served';
import { percentile, report } from './report';

/** What an activation itself asks. Blocks are the other coach's doing, and are counted apart. */
const ownPurposes = ['tie', 'speed', 'strategy', 'coherence', 'route', 'whip', 'star', 'call'];

async function typeBout(browser, preset) {
  const { page, close } = await openClub(browser);
  try {
    const coach = new Coach(page);
    await coach.startBout(() => page.getByLabel('2 jams').check(), preset);

    while (await coach.coachOne());
    return coach.keys;
  } finally {
    await close();
  }
}

/** From every cell, three times over, with the most laterals there can be and a pack of nine somewhere ahead. */
function timeRoutes() {
  const random = seeded('routes');
  return Array.from({ length: 3 * lap * allLanes.length }, (_, i) => {
    const from = { distance: i % lap, lane: allLanes[Math.floor(i / lap) % allLanes.length] };
    const rear = from.distance + 1 + random.below(28);
    const others = Array.from({ length: 9 }, () => [rear + random.below(6), random.pick(allLanes)]);
    const hazards = new Map();
    for (const [distance, lane] of others.slice(0, 5)) {
      for (const each of allLanes) {
        const cell = cellId(distance, each);
        hazards.set(cell, (hazards.get(cell) ?? 0) + ([0, 5, 2.5][Math.abs(each - lane)] ?? 0));
      }
    }
    const stride = firstStride(from, { thrust: 3, speed: 12, laterals: 11, railRider: i % 2 === 0 });
    const occupied = new Set(others.map(([distance, lane]) => cellId(distance, lane)));
    const start = performance.now();
    routesFrom(stride, occupied, hazards);
    return performance.now() - start;
  });
}

async function countKeys(browser, { name }) {
  console.log(`\nHell on Eight Wheels, ${name}: typing a bout of two-jam halves, with two real decks…`);
  const keys = await typeBout(browser, name);
  const sum = (purposes) => purposes.reduce((total, purpose) => total + (keys[purpose] ?? 0), 0);
  // A skater's activation has one strategy card, and that is one key. Pack cards count among the other keys.
  const activations = keys.strategy;
  report(
    'Keys for each real-deck activation',
    sum(ownPurposes) / activations,
    4,
    `${activations} activations`,
  );
  report(
    '  with blocks, line-ups and all other keys',
    sum(Object.keys(keys)) / activations,
    null,
    `${sum(['block-card', 'guard-card', 'foul-card'])} keys in blocks`,
  );
}

export async function benchDerby(browser) {
  for (const preset of Object.values(presets)) await countKeys(browser, preset);
  const times = timeRoutes();
  report(
    'Routes at thrust 3 and 12 on the card, p95 ms',
    percentile(times, 0.95),
    10,
    `${times.length} searches, median ${percentile(times, 0.5).toFixed(1)} ms`,
  );
}
