import { shallowRef } from 'vue';
import type { ResultOf } from '../../../../protocol/messages';
import { useFollowing } from '../../../kit/connection/connected';
import { useHost } from '../../../kit/connection/host';
import { useNavigation } from '../../../kit/navigation/navigation';

/** The titles that have a guided first game, and how far each has got. */
export function useGuides() {
  const host = useHost();
  const navigation = useNavigation();
  const guides = shallowRef<ResultOf<'guides'>>([]);
  useFollowing(async () => (guides.value = (await host.ask({ type: 'guides' })) ?? []));
  return {
    progressOf: (kind: string) => guides.value.find((each) => each.kind === kind)?.progress,
    learn: (kind: string, afresh = false) => navigation.begin({ type: 'learn', kind, afresh }),
  };
}
