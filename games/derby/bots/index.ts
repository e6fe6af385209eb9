import { defineBots } from '../../../engine/define';
import type { Derby } from '../rules';
import { seats } from '../rules/bout';
import { king } from '../rules/cards/cards';
import { mostThrust } from '../rules/activation/thrust';
import { refuse } from '../rules/refusals';
import { presetSchema, usualPreset } from '../rules/presets';
import { jamsInHalf, shippedTeams } from '../rules/setup';
import { lanes, lap } from '../rules/track';
import { type OddsCommand, type SimulationRequest, wholeNumberFlag } from '../../../engine/bots';
import { isRefusal } from '../../../engine/refusal';
import { clubBot } from './club';
import { expertBot } from './expert';
import { figuresOf, type Summary, summaryOf } from './figures';
import { hint } from './hint';
import { noviceBot } from './novice';
import { randomBot } from './random';
import { reach } from './reach';
import { styled } from './styled';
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

function optionsFrom({ 'half-jams': asked = '4', preset }: SimulationRequest['flags']) {
  if (!presetSchema.safeParse(preset).success)
    return refuse('noPreset', String(preset), presetSchema.options.join(', '));
  const jams = jamsInHalf.find((each) => String(each) === asked);
  return jams ? { preset, halfLength: { jams } } : refuse('jamsInHalf', asked);
}

/** The first so many shipped teams, with the bots going round them. */
const entriesFor = (bots: SimulationRequest['bots'], teams: number) =>
  bots.length > teams
    ? refuse('tooManyBots', bots.length, teams, 'teams')
    : shippedTeams
        .slice(0, teams)
        .map((team, i) => ({ team, player: bots[i % bots.length], cards: 'dealt' }));

export const derbyBots = defineBots<Derby, Summary>({
  levels: {
    novice: styled(noviceBot),
    random: randomBot,
    club: styled(clubBot),
    expert: styled(expertBot),
  },
  hint,
  odds: [reachOdds],
  teamSheets,
  flags: {
    'half-jams': 'jams in a half: 2, 4 (the default) or 9',
    preset: 'rookie, club-night (the default for seasons) or full (the default for bouts)',
  },

  choices({ bots, flags }) {
    const options = optionsFrom({ ...flags, preset: flags.preset ?? 'full' });
    if (isRefusal(options)) return options;
    const sides = entriesFor(bots, seats.length);
    return isRefusal(sides) ? sides : { sides, options };
  },
  campaignChoices({ bots, flags }, seed) {
    const options = optionsFrom({ ...flags, preset: flags.preset ?? usualPreset });
    if (isRefusal(options)) return options;
    const entries = entriesFor(bots, shippedTeams.length);
    return isRefusal(entries)
      ? entries
      : { terms: { league: 'minor', legs: 1, options }, entries, career: { seed } };
  },

  summary: summaryOf,
  figures: figuresOf,
});
