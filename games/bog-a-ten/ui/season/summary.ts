import { assertDefined } from '../../../../engine/refusal';
import type { Played } from '../../../../engine/series';
import { capital, count, listed } from '../../../../engine/words';
import { nightOf } from '../../rules/expedition/nights';
import { columnOf, headlineOf, type Season, type Standing } from '../../rules/season/standings';
import type { Tally } from '../../rules/season/tally';
import type { SeasonSummary } from '../../../../renderer/kit/campaign/season-summary';
import { crewColours } from '../model/look';

function termsInWords({ noun, terms: { points, length, ended, veterans } }: Season): string {
  const kind = noun === 'night' ? 'An expedition' : 'A season';
  const span = length
    ? `${kind} of ${count(length, noun)}`
    : ended
      ? 'The season has ended'
      : `${kind} with no set end`;
  return `${span}. Points by place: ${points.join(', ')}.${veterans ? ' With veterans.' : ''}`;
}

/** A game's column in the standings. */
export const headingOf = (season: Season, game: Played<Tally>): string =>
  season.noun === 'night' ? `N${nightOf(game).night}` : columnOf(season, game);

/** B65: points for a night that was missed are in brackets. */
function scoreIn({ scores, totals }: Standing, game: number): string | number {
  const ashore = (totals[game] ?? 0) - (totals[game - 1] ?? 0);
  return scores[game] ?? (ashore > 0 ? `(${ashore})` : '–');
}

export function resultInWords({ crews, turns, lagoon }: Tally): string {
  const winners = crews.filter(({ won }) => won).map(({ name }) => name);
  return `${winners.length > 0 ? `Won by ${listed(winners)}` : 'No winner'}, in ${count(turns, 'turn')} on ${lagoon}`;
}

const chartOf = (season: Season) => ({
  label: `Points after each ${season.noun}`,
  unit: capital(season.noun),
  steps: season.games.length,
  stepName: (step: number) => headingOf(season, assertDefined(season.games[step - 1], 'a game')),
  lines: season.standings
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
      heading: headingOf(season, game),
      title: game.name,
      minor: true,
      faint: true,
    })),
    ...['Played', 'Won', 'Idols', 'Points'].map((heading) => ({ heading })),
  ];
  const rows = season.standings.map((crew) => {
    const { id, place, name, colour, games, wins, idols, points } = crew;
    const stars = veterans?.get(id);
    return {
      place: games > 0 ? place : null,
      name,
      colour: crewColours[colour],
      note: id === null ? 'guest' : stars ? `★ ${count(stars, 'veteran')}` : undefined,
      figures: [...latest.map(([i]) => scoreIn(crew, i)), games, wins, idols, points],
    };
  });
  return {
    headline: headlineOf(season),
    about: termsInWords(season),
    hasChampion: season.champions.length > 0,
    standings: { title: 'Standings', entrant: 'Crew', columns, rows },
    chart: chartOf(season),
  };
}
