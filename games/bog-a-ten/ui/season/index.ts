import type { Seasons } from '../../rules/season';
import { headlineOf, seasonOf } from '../../rules/season/standings';
import type { CampaignScreens } from '../../../../renderer/kit/campaign/campaign-screens';
import { crewColours } from '../model/look';
import SeasonPage from './SeasonPage.vue';
import SeasonReport from './SeasonReport.vue';
import SeasonSetup from './SeasonSetup.vue';

const seasonScreens: CampaignScreens<Seasons> = {
  kind: 'bog-a-ten',
  title: 'Bog-A-Ten season',
  takesNewcomers: true,
  seasonsIn: ({ seasons }) => seasons.length,
  sheet(campaign, number) {
    const season = seasonOf(campaign, number);
    return {
      headline: headlineOf(season),
      columns: ['Played', 'Won', 'Idols', 'Points'],
      rows: season.standings.map(({ place, name, colour, games, wins, idols, points }) => ({
        place: games > 0 ? place : null,
        name,
        colour: crewColours[colour],
        figures: [games, wins, idols, points].map(String),
      })),
    };
  },
  Setup: SeasonSetup,
  Page: SeasonPage,
  Report: SeasonReport,
};

export default seasonScreens;
