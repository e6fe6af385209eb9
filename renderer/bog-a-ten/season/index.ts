import type { Seasons } from '../../../rules/bog-a-ten/season';
import type { CampaignScreens } from '../../app/campaign-screens';
import SeasonPage from './SeasonPage.vue';
import SeasonReport from './SeasonReport.vue';
import SeasonSetup from './SeasonSetup.vue';

export const seasonScreens: CampaignScreens<Seasons> = {
  kind: 'bog-a-ten',
  title: 'Bog-A-Ten season',
  takesNewcomers: true,
  seasonsIn: ({ seasons }) => seasons.length,
  Setup: SeasonSetup,
  Page: SeasonPage,
  Report: SeasonReport,
};
