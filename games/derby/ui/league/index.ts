import type { Leagues } from '../../rules/league';
import { seasonOf } from '../../rules/league/table';
import type { CampaignScreens } from '../../../../renderer/kit/campaign/campaign-screens';
import { sheetOf } from '../../../../renderer/kit/campaign/season-summary';
import LeaguePage from './LeaguePage.vue';
import LeagueReport from './LeagueReport.vue';
import LeagueSetup from './LeagueSetup.vue';
import { summaryOf } from './summary';

const leagueScreens: CampaignScreens<Leagues> = {
  kind: 'derby',
  title: 'Derby league',
  takesNewcomers: false,
  seasonsIn: ({ seasons }) => seasons.length,
  sheet: (campaign, season) => sheetOf(summaryOf(campaign, seasonOf(campaign, season))),
  Setup: LeagueSetup,
  Page: LeaguePage,
  Report: LeagueReport,
};

export default leagueScreens;
