import { useReply } from '../../../kit/connection/refresh';
import { useNavigation } from '../../../kit/navigation/navigation';

/** The titles that have a guided first game, and how far each has got. */
export function useGuides() {
  const navigation = useNavigation();
  const [guides] = useReply({ type: 'guides' });
  const guideOf = (kind: string) => guides.value?.find((each) => each.kind === kind);
  return {
    progressOf: (kind: string) => guideOf(kind)?.progress,
    extraOf: (kind: string) => guideOf(kind)?.extra,
    beginExtra: (kind: string) => navigation.begin({ type: 'learn', kind, afresh: true, extra: true }),
    learn: (kind: string, afresh = false) => navigation.begin({ type: 'learn', kind, afresh }),
  };
}
