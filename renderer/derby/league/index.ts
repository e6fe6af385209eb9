import type { Leagues } from '../../../rules/derby/league';
import type { CampaignScreens } from '../../app/campaign-screens';
import LeaguePage from './LeaguePage.vue';
import LeagueReport from './LeagueReport.vue';
import LeagueSetup from './LeagueSetup.vue';

export const leagueScreens: CampaignScreens<Leagues> = {
  kind: 'derby',
  title: 'Derby league',
  takesNewcomers: false,
  seasonsIn: ({ seasons }) => seasons.length,
  Setup: LeagueSetup,
  Page: LeaguePage,
  Report: LeagueReport,
};
