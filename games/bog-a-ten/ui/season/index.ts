import type { Seasons } from '../../rules/season';
import { seasonOf } from '../../rules/season/standings';
import type { CampaignScreens } from '../../../../renderer/kit/campaign/campaign-screens';
import { sheetOf } from '../../../../renderer/kit/campaign/season-summary';
import SeasonPage from './SeasonPage.vue';
import SeasonReport from './SeasonReport.vue';
import SeasonSetup from './SeasonSetup.vue';
import { summaryOf } from './summary';

const seasonScreens: CampaignScreens<Seasons> = {
  kind: 'bog-a-ten',
  title: 'Bog-A-Ten season',
  takesNewcomers: true,
  seasonsIn: ({ seasons }) => seasons.length,
  sheet: (campaign, season) => sheetOf(summaryOf(seasonOf(campaign, season))),
  Setup: SeasonSetup,
  Page: SeasonPage,
  Report: SeasonReport,
};

export default seasonScreens;
