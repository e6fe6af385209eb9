import { count } from '../../../../engine/words';
import { meetingsOf } from '../../rules/career/records';
import type { Squad } from '../../rules/career/squad';
import { type Style, styles } from '../../rules/career/styles';
import { type Club, planOf } from '../../rules/league/plan';
import type { LeagueRecord } from '../../rules/league/table';

/** D50: a style is a bot's, so it lapses while a person has the team. */
export const styleOf = ({ style, player }: Pick<Club, 'style' | 'player'>): Style | undefined =>
  style && player !== 'person' ? styles[style] : undefined;

const resultsShown = 4;

/** D49: how a team stands against each of the others, from its own side. */
export function rivalriesOf(record: LeagueRecord, { club: own, season, skaters }: Squad) {
  const others = planOf(record.plan, season).clubs.filter(({ id }) => id !== own.id);
  return others.map((club) => {
    const results = meetingsOf(record, [own.id, club.id], season).map(({ scores, winner }) => ({
      is: winner === null ? 'Drew' : winner === 0 ? 'Won' : 'Lost',
      score: scores.join('–'),
    }));
    const won = results.filter(({ is }) => is === 'Won').length;
    return {
      club,
      style: styleOf(club),
      standing: results.length === 0 ? 'Yet to meet' : `${count(won, 'win')} in ${results.length}`,
      results: results.slice(-resultsShown),
      grudges: skaters.flatMap(({ sheet, grudges }) =>
        grudges
          .filter((grudge) => grudge.club === club.id)
          .map(({ against }) => `${sheet.name} has a score to settle with ${against}.`),
      ),
    };
  });
}
