import { defineBots } from '../../../engine/define';
import type { BogATen } from '../rules';
import { fullCrew } from '../rules/crew';
import { oddsOfKill, oddsOfTemple } from '../rules/odds/odds';
import { presets } from '../rules/options';
import { refuse } from '../rules/refusals';
import { maxTokens } from '../rules/umpire/overrides';
import { colours, type Entrant, maxCrews, nameOfColour } from '../rules/entrants';
import { usualNights } from '../rules/expedition/points';
import type { Beginning } from '../rules/season';
import { usualPoints } from '../rules/season/plan';
import { assertDefined, isRefusal, type Refusal } from '../../../engine/refusal';
import { type SimulationRequest, wholeNumberFlag } from '../../../engine/bots';
import { club } from './club';
import { expert } from './expert';
import { figuresOf, type Summary, summaryOf } from './figures';
import { hint } from './hint';
import { novice } from './novice';
import { randomBot } from './random';
import { styled } from './styled';

/** Random bots may never find the exit, so a simulation calls time on this turn. */
const lastTurn = 1000;

const crew = wholeNumberFlag('men in the crew, with the hero', 1, fullCrew);
const tokens = (colour: string) => wholeNumberFlag(`${colour} tokens held`, 0, maxTokens);
const chance = (probability: number) => ({
  json: { probability },
  words: `${(100 * probability).toFixed(4)}%`,
});

function tableFor({ bots, flags }: SimulationRequest, usualPreset: keyof typeof presets) {
  const { crews: asked, preset = usualPreset } = flags;
  const crews = Number(asked ?? (bots.length > 1 ? bots.length : 4));
  const chosen = Object.entries(presets).find(([id]) => id === preset)?.[1];
  if (!chosen) return refuse('noPreset', preset, Object.keys(presets).join(', '));
  if (!Number.isInteger(crews) || crews < 1 || crews > maxCrews)
    return refuse('crewCount', maxCrews, asked ?? String(crews));
  if (bots.length > crews) return refuse('tooManyBots', bots.length, crews, 'crews');
  return {
    options: chosen.options,
    crews: colours.slice(0, crews).map((colour, seat): Entrant => ({
      name: nameOfColour(colour),
      colour,
      player: assertDefined(bots[seat % bots.length], 'a bot'),
      cards: 'dealt',
    })),
  };
}

export const bogATenBots = defineBots<BogATen, Summary>({
  levels: { random: randomBot, novice: styled(novice), club: styled(club), expert: styled(expert) },
  hint,
  odds: [
    {
      name: 'kill',
      about: 'chance that a crew with its hero kills one creature, from a new shoe with no jokers',
      flags: { crew, hits: wholeNumberFlag("the creature's hits", 0, 1000) },
      compute: (flag) => chance(oddsOfKill(flag('crew'), flag('hits'))),
    },
    {
      name: 'temple',
      about: 'chance that someone survives all ten stones',
      flags: { crew, red: tokens('red'), black: tokens('black') },
      compute: (flag) => chance(oddsOfTemple(flag('crew'), flag('red'), flag('black'))),
    },
  ],

  flags: {
    crews: 'how many crews (default: 4, or one for each of several bots)',
    preset: 'classic (the default), club-night (the default for seasons), short-evening or everything',
  },

  choices: (request) => tableFor(request, 'classic'),

  campaignChoices(request, seed): Beginning | Refusal {
    const table = tableFor(request, 'club-night');
    if (isRefusal(table)) return table;
    const terms = { points: usualPoints, length: usualNights, veterans: false };
    return { crews: table.crews, terms, usual: { options: table.options }, expedition: { seed } };
  },

  forceEnd: (state) => (state.turn >= lastTurn && !state.timeCalled ? { do: 'call-time' } : null),

  summary: summaryOf,
  figures: figuresOf,
});
