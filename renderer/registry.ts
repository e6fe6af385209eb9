import type { CampaignScreens } from './app/campaign-screens';
import type { GameScreens } from './app/game-screens';
import { bogATenScreens } from './bog-a-ten';
import { seasonScreens } from './bog-a-ten/season';
import { derbyScreens } from './derby';
import { leagueScreens } from './derby/league';

export const allScreens: readonly GameScreens[] = [bogATenScreens, derbyScreens];

export const allCampaignScreens: readonly CampaignScreens[] = [seasonScreens, leagueScreens];
