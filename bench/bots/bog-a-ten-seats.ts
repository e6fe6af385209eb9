import { bogATenBots } from '../../games/bog-a-ten/bots';
import { designedLagoons } from '../../games/bog-a-ten/rules/lagoons/designed';
import { generateLagoon } from '../../games/bog-a-ten/rules/lagoons/generator';
import { presets } from '../../games/bog-a-ten/rules/options';
import { cached } from '../../engine/lists';
import type { FigureTable } from './figure-table';

const generated = new Map();

const lagoons = [
  ...designedLagoons.map(({ chart }) => ({ name: chart.name, chartOf: () => chart })),
  ...(['table', 'small'] as const).map((size) => ({
    name: `a generated ${size === 'small' ? 'small' : 'full'} table`,
    chartOf: () => cached(generated, size, () => generateLagoon('bench', size)),
  })),
];

const compared = ['classic', 'club-night'] as const;

/** B3: how many times as often the best of six novices' seats wins as the worst. Luck alone gives about 1.2. */
export const fairSeats: FigureTable[] = lagoons.map(({ name, chartOf }) => ({
  name: `fair seats, ${name}`,
  games: 1200,
  samples: Object.fromEntries(
    compared.map((preset) => [
      preset,
      () => ({
        ...bogATenBots.choices({ bots: ['novice'], flags: { preset, crews: '6' } }),
        lagoon: { chart: chartOf() },
      }),
    ]),
  ),
  figures: compared.map((preset) => ({
    name: `best seat to worst, ${presets[preset].name}`,
    places: 2,
    most: 1.3,
    of: (samples) => samples[preset].bestToWorstSeat,
  })),
}));
