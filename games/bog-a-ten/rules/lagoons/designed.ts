import { same } from '../../../../engine/json';
import { assertDefined } from '../../../../engine/refusal';
import { type Chart, chartSchema } from '../chart/chart';
import { standardChart } from '../setup';
import coralCrown from './coral-crown.json' with { type: 'json' };
import dragonsTail from './dragons-tail.json' with { type: 'json' };
import formerMarks from './former-marks.json' with { type: 'json' };

type DesignedId = keyof typeof formerMarks;

/** The lagoons that come with Turncard. The first is the usual one. */
export const designedLagoons: { id: DesignedId; about: string; chart: Chart }[] = [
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

/** A shipped lagoon with the start marks and the exit of earlier releases, which stored games and the first challenges have. */
export function withFormerStarts(id: DesignedId): Chart {
  const { chart } = assertDefined(
    designedLagoons.find((each) => each.id === id),
    `the lagoon ${id}`,
  );
  return { ...chart, ...chartSchema.pick({ exit: true, starts: true }).parse(formerMarks[id]) };
}

/** The shipped lagoon that a game was played on, in this release or an earlier one. */
export const designedAs = (played: unknown) =>
  designedLagoons.find(({ id, chart }) => same(chart, played) || same(withFormerStarts(id), played));
