import type { Leagues } from '../../rules/league';
import { headlineOf, seasonOf } from '../../rules/league/table';
import { lightened } from '../../rules/teams/colours';
import type { CampaignScreens } from '../../../../renderer/kit/campaign/campaign-screens';
import LeaguePage from './LeaguePage.vue';
import LeagueReport from './LeagueReport.vue';
import LeagueSetup from './LeagueSetup.vue';
import { signed } from './words';

const leagueScreens: CampaignScreens<Leagues> = {
  kind: 'derby',
  title: 'Derby league',
  takesNewcomers: false,
  seasonsIn: ({ seasons }) => seasons.length,
  sheet(campaign, number) {
    const season = seasonOf(campaign, number);
    return {
      headline: headlineOf(season),
      columns: ['Played', 'Won', 'Drawn', 'Lost', 'Diff', 'Points'],
      rows: season.table.map(({ club: { team }, played, won, drawn, lost, difference, points }, i) => ({
        place: i + 1,
        name: team.name,
        colour: lightened(team.colour),
        figures: [played, won, drawn, lost, signed(difference), points].map(String),
      })),
    };
  },
  Setup: LeagueSetup,
  Page: LeaguePage,
  Report: LeagueReport,
};

export default leagueScreens;
