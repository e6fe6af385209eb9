import { capital } from '../../../../engine/words';
import type { Club, SeasonPlan } from '../../rules/league/plan';
import {
  type Fixture,
  headlineOf,
  type LeagueRecord,
  resultFor,
  type Season,
} from '../../rules/league/table';
import { presetOf } from '../../rules/presets';
import { budgets } from '../../rules/teams/team';
import { lightened } from '../../rules/teams/colours';
import type { SeasonSummary } from '../../../../renderer/kit/campaign/season-summary';
import { styleOf } from '../career/rivals';
import { lengthInWords } from '../setup/half-length';

function termsInWords({ league, legs, options }: SeasonPlan, isCareer: boolean): string {
  const { name, setSkaters } = presetOf({ options });
  const teams = setSkaters ? 'with set skaters' : `${budgets[league]} points a team`;
  const kind = isCareer ? `A ${name} career` : `${name}. ${capital(league)} league, ${teams}`;
  return `${kind}. Each pair meets ${legs === 1 ? 'once' : 'twice'}, and the top two play a final. Halves of ${lengthInWords(options.halfLength)}.`;
}

/** "31–27", or "v" until there is a result. */
export function scoreOf({ bout, clubs }: Fixture): string {
  const result = resultFor(bout, clubs[0]);
  return result ? `${result.score}–${result.against}${bout?.tally?.forfeit ? ', forfeit' : ''}` : 'v';
}

function chartOf({ rounds, table }: Season) {
  const played = rounds.slice(
    0,
    rounds.findLastIndex(({ fixtures }) => fixtures.some(({ bout }) => bout?.tally)) + 1,
  );
  const lines = table.map(({ club }) => {
    let points = 0;
    const totals = played.map(
      ({ fixtures }) =>
        (points += fixtures.reduce((sum, { bout }) => sum + (resultFor(bout, club)?.points ?? 0), 0)),
    );
    return { name: club.team.short, colour: lightened(club.team.colour), totals };
  });
  return { label: 'League points after each round', unit: 'Round', steps: played.length, lines };
}

/** There is no room beside a team's name for more of its coach's. */
function botInWords(club: Club, isCareer: boolean): string {
  const [name] = (isCareer && styleOf(club)?.coach.split(' ')) || [];
  return name ? `coach ${name}` : 'bot';
}

const signed = (n: number) => (n < 0 ? `−${-n}` : n > 0 ? `+${n}` : '0');

const columns = [
  ...['Played', 'Won', 'Drawn', 'Lost'].map((heading) => ({ heading })),
  ...['For', 'Against'].map((heading) => ({ heading, minor: true })),
  { heading: 'Diff', title: 'Points difference' },
  { heading: 'Points' },
];

export function summaryOf({ plan }: LeagueRecord, season: Season): SeasonSummary {
  const isCareer = plan.career !== undefined;
  const rows = season.table.map(({ club, club: { team, player }, ...row }, i) => ({
    place: i + 1,
    name: team.name,
    colour: lightened(team.colour),
    note: player === 'person' ? undefined : botInWords(club, isCareer),
    figures: [
      row.played,
      row.won,
      row.drawn,
      row.lost,
      row.scored,
      row.against,
      signed(row.difference),
      row.points,
    ],
  }));
  return {
    headline: headlineOf(season),
    about: termsInWords(season.terms, isCareer),
    hasChampion: season.champion !== null,
    standings: { title: 'Table', entrant: 'Team', columns, rows, qualifiers: 2 },
    chart: chartOf(season),
  };
}
