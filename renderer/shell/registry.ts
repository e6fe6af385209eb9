import type { CampaignScreens } from '../kit/campaign/campaign-screens';
import type { GameScreens } from '../kit/game/game-screens';
import { bogATenScreens } from '../../games/bog-a-ten/ui';
import { seasonScreens } from '../../games/bog-a-ten/ui/season';
import { derbyScreens } from '../../games/derby/ui';
import { leagueScreens } from '../../games/derby/ui/league';

export const allScreens: readonly GameScreens[] = [bogATenScreens, derbyScreens];

export const allCampaignScreens: readonly CampaignScreens[] = [seasonScreens, leagueScreens];
