import { assertDefined } from '../../../../engine/refusal';
import { count, listed } from '../../../../engine/words';
import type { Terms } from '../../rules/season/plan';
import { columnOf, type Season } from '../../rules/season/standings';
import type { Tally } from '../../rules/season/tally';
import { crewColours } from '../model/look';

export const termsInWords = ({ points, length, ended, veterans }: Terms): string =>
  `${length ? `A season of ${count(length, 'game')}` : ended ? 'The season has ended' : 'A season with no set end'}. Points by place: ${points.join(', ')}.${veterans ? ' With veterans.' : ''}`;

export function resultInWords({ crews, turns, lagoon }: Tally): string {
  const winners = crews.filter(({ won }) => won).map(({ name }) => name);
  return `${winners.length > 0 ? `Won by ${listed(winners)}` : 'No winner'}, in ${count(turns, 'turn')} on ${lagoon}`;
}

export const chartOf = ({ all, games, standings }: Season) => ({
  label: 'Points after each game',
  unit: 'Game',
  steps: games.length,
  stepName: (step: number) => columnOf({ all }, assertDefined(games[step - 1], 'a game')),
  lines: standings
    .filter((crew) => crew.games > 0)
    .map(({ name, colour, totals }) => ({ name, colour: crewColours[colour], totals })),
});
