import { useReply } from '../../../kit/connection/refresh';
import { useNavigation } from '../../../kit/navigation/navigation';

/** The titles that have a guided first game, and how far each has got. */
export function useGuides() {
  const navigation = useNavigation();
  const [guides] = useReply({ type: 'guides' });
  return {
    progressOf: (kind: string) => guides.value?.find((each) => each.kind === kind)?.progress,
    learn: (kind: string, afresh = false) => navigation.begin({ type: 'learn', kind, afresh }),
  };
}
