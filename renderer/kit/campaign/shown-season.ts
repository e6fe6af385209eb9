import { onScopeDispose, type Ref, ref, watch } from 'vue';
import { useNavigation } from '../navigation/navigation';

let awaited: { campaign: string; season: number } | null = null;

/** The campaign's page opens at this season, the next time only. */
export function returnTo(campaign: string, season: number): void {
  awaited = { campaign, season };
}

/** The latest season, unless the user is coming back from a game of an earlier one. `seasons` is 0 until it is known. */
export function useShownSeason(campaign: string, seasons: Ref<number>): Ref<number> {
  const navigation = useNavigation();
  const first = awaited?.campaign === campaign ? awaited.season : Infinity;
  awaited = null;
  const season = ref(1);
  watch(seasons, (latest, was) => (season.value = was === 0 ? Math.min(first, latest) : latest), {
    flush: 'sync',
  });
  onScopeDispose(() => {
    if (/^#\/(game|replay)\//.test(navigation.hash)) returnTo(campaign, season.value);
  });
  return season;
}
