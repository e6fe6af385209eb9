import { assertDefined } from '../../../../engine/refusal';
import { count, listed } from '../../../../engine/words';
import type { Terms } from '../../rules/season/plan';
import { columnOf, headlineOf, type Season } from '../../rules/season/standings';
import type { Tally } from '../../rules/season/tally';
import type { SeasonSummary } from '../../../../renderer/kit/campaign/season-summary';
import { crewColours } from '../model/look';

const termsInWords = ({ points, length, ended, veterans }: Terms): string =>
  `${length ? `A season of ${count(length, 'game')}` : ended ? 'The season has ended' : 'A season with no set end'}. Points by place: ${points.join(', ')}.${veterans ? ' With veterans.' : ''}`;

export function resultInWords({ crews, turns, lagoon }: Tally): string {
  const winners = crews.filter(({ won }) => won).map(({ name }) => name);
  return `${winners.length > 0 ? `Won by ${listed(winners)}` : 'No winner'}, in ${count(turns, 'turn')} on ${lagoon}`;
}

const chartOf = ({ all, games, standings }: Season) => ({
  label: 'Points after each game',
  unit: 'Game',
  steps: games.length,
  stepName: (step: number) => columnOf({ all }, assertDefined(games[step - 1], 'a game')),
  lines: standings
    .filter((crew) => crew.games > 0)
    .map(({ name, colour, totals }) => ({ name, colour: crewColours[colour], totals })),
});

/** So many of the latest games have a column of their own. */
const gameColumns = 8;

/** `veterans` says how many each crew has, by its id. */
export function summaryOf(season: Season, veterans?: Map<number | null, number>): SeasonSummary {
  const latest = [...season.games.entries()].slice(-gameColumns);
  const columns = [
    ...latest.map(([, game]) => ({
      heading: columnOf(season, game),
      title: game.name,
      minor: true,
      faint: true,
    })),
    ...['Played', 'Won', 'Idols', 'Points'].map((heading) => ({ heading })),
  ];
  const rows = season.standings.map(({ id, place, name, colour, scores, games, wins, idols, points }) => {
    const stars = veterans?.get(id);
    return {
      place: games > 0 ? place : null,
      name,
      colour: crewColours[colour],
      note: id === null ? 'guest' : stars ? `★ ${count(stars, 'veteran')}` : undefined,
      figures: [...latest.map(([i]) => scores[i] ?? '–'), games, wins, idols, points],
    };
  });
  return {
    headline: headlineOf(season),
    about: termsInWords(season.terms),
    hasChampion: season.champions.length > 0,
    standings: { title: 'Standings', entrant: 'Crew', columns, rows },
    chart: chartOf(season),
  };
}
