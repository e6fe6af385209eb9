import { computed, onScopeDispose, watch } from 'vue';
import { type Attendance, mostLeaders } from '../../../../protocol/between-games';
import type { OpenCampaign } from '../../../../protocol/campaigns';
import { useHost } from '../../../kit/connection/host';
import { campaignScreens } from '../../../kit/game/catalogue';

function attendanceAt(campaign: OpenCampaign | null, season: number): Attendance | null {
  if (!campaign?.stories[season - 1]) return null;
  const hasResult = campaign.played.some((game) => game.season === season && game.tally !== null);
  const rows = hasResult ? campaignScreens.get(campaign.kind)?.sheet(campaign, season).rows : [];
  const leaders = rows
    ?.slice(0, mostLeaders)
    .map(({ place, name, colour, figures }) => ({ place, name, colour, points: figures.at(-1) ?? '' }));
  return { campaign: campaign.id, season, leaders };
}

/** Tells the host which season this Console is at, if that has a story for the Table to tell. */
export function useAttending(campaign: () => OpenCampaign | null, season: () => number): void {
  const host = useHost();
  const attendance = computed(() => attendanceAt(campaign(), season()));
  const attend = (at: Attendance | null) => host.link.is === 'up' && host.tell({ type: 'attend', at });
  watch([() => JSON.stringify(attendance.value), () => host.link.is], () => attend(attendance.value));
  onScopeDispose(() => attend(null));
}
