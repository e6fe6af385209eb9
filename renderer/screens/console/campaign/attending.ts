import { onScopeDispose, watch } from 'vue';
import { useHost } from '../../../kit/connection/host';

/** Tells the host which season this Console is at, so that the Table tells its story. `season` is 0 until it is known. */
export function useAttending(campaign: string, season: () => number): void {
  const host = useHost();
  watch(
    [season, () => host.link.is],
    ([now, link]) => now > 0 && link === 'up' && host.tell({ type: 'attend', at: { campaign, season: now } }),
  );
  onScopeDispose(() => host.link.is === 'up' && host.tell({ type: 'attend', at: null }));
}
