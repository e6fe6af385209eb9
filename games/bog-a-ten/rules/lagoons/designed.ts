import { type Chart, chartSchema } from '../chart/chart';
import { standardChart } from '../setup';
import coralCrown from './coral-crown.json' with { type: 'json' };
import dragonsTail from './dragons-tail.json' with { type: 'json' };

/** The lagoons that come with Turncard. The first is the usual one. */
export const designedLagoons: { id: string; about: string; chart: Chart }[] = [
  {
    id: 'lost-lagoon',
    about:
      'The full table of the published game, with open water between the islands and two of them on a spar.',
    chart: standardChart,
  },
  {
    id: 'a3',
    about:
      'An A3 sheet. Three volcanoes share one long spar, and the way out is a dash across the deep or a longer creep along the reef.',
    chart: chartSchema.parse(dragonsTail),
  },
  {
    id: 'small',
    about:
      'A small table for a quicker game. Crews start inside an atoll, one move from land, and leave by a gap in the reef.',
    chart: chartSchema.parse(coralCrown),
  },
];
