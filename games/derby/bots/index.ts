import { defineBots } from '../../../engine/define';
import type { Derby } from '../rules';
import { seats } from '../rules/bout';
import { king } from '../rules/cards/cards';
import { mostThrust } from '../rules/activation/thrust';
import { refuse } from '../rules/refusals';
import { presetSchema } from '../rules/presets';
import { jamsInHalf, shippedTeams } from '../rules/setup';
import { lanes, lap } from '../rules/track';
import { type OddsCommand, wholeNumberFlag } from '../../../engine/bots';
import { clubBot } from './club';
import { expertBot } from './expert';
import { figuresOf, type Summary, summaryOf } from './figures';
import { hint } from './hint';
import { noviceBot } from './novice';
import { randomBot } from './random';
import { reach } from './reach';
import { teamSheets } from './team-sheets';

const reachOdds: OddsCommand = {
  name: 'reach',
  about: 'where a coherent skater can end on an empty track',
  flags: {
    from: {
      about: 'her cell',
      numbers: { segment: { least: 0, most: lap - 1 }, lane: { least: 1, most: lanes } },
    },
    thrust: wholeNumberFlag('her thrust', 1, mostThrust),
    'speed-card': wholeNumberFlag('its rank, from 1 for an ace to 13', 1, king),
    'strategy-card': wholeNumberFlag('its rank, from 1 for an ace to 13', 1, king),
    speed: wholeNumberFlag('her Speed', 2, 11),
    strategy: wholeNumberFlag('her Strategy', 2, 11),
  },
  compute(flag) {
    const ends = reach({
      ...{ segment: flag('from'), lane: flag('from', 1), thrust: flag('thrust') },
      ...{
        speedCard: flag('speed-card'),
        strategyCard: flag('strategy-card'),
        speed: flag('speed'),
        strategy: flag('strategy'),
      },
    });
    const lanesAt = (segment: number) => ends.flatMap(([each, lane]) => (each === segment ? lane : []));
    const segments = [...new Set(ends.map(([segment]) => segment))];
    return {
      json: { ends },
      words: segments.map((segment) => `Segment ${segment}: lane ${lanesAt(segment).join(', ')}`).join('\n'),
    };
  },
};

export const derbyBots = defineBots<Derby, Summary>({
  levels: {
    novice: noviceBot,
    random: randomBot,
    club: clubBot,
    expert: expertBot,
  },
  hint,
  odds: [reachOdds],
  teamSheets,
  flags: {
    'half-jams': 'jams in a half: 2, 4 (the default) or 9',
    preset: 'rookie, club-night or full (the default)',
  },

  choices({ bots, flags: { 'half-jams': asked = '4', preset = 'full' } }) {
    if (!presetSchema.safeParse(preset).success)
      return refuse('noPreset', preset, presetSchema.options.join(', '));
    const jams = jamsInHalf.find((each) => String(each) === asked);
    if (!jams) return refuse('jamsInHalf', asked);
    if (bots.length > seats.length) return refuse('tooManyBots', bots.length, seats.length, 'teams');
    return {
      sides: seats.map((seat) => ({
        team: shippedTeams[seat],
        player: bots[seat % bots.length],
        cards: 'dealt',
      })),
      options: { preset, halfLength: { jams } },
    };
  },

  summary: summaryOf,
  figures: figuresOf,
});
