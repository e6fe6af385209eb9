import { useEventListener } from '@vueuse/core';
import { type Ref, watch } from 'vue';
import { reaction } from '../../../protocol/limits';
import type { RequestOf } from '../../../protocol/requests';
import { useHost } from '../connection/host';
import { useNotice } from '../connection/notice';
import type { InPlay } from './open-game';

export type Answering = (request: RequestOf<'answer' | 'deal'>) => Promise<boolean>;

/**
 * The host turns down a second answer to one question. But people are slower than the network: when a phone and the
 * umpire enter one card together, the later of them already has the next question, and would enter it for that too.
 */
export function useAnswering(play: Readonly<Ref<InPlay>>): Answering {
  const host = useHost();
  const notice = useNotice();
  let overtakenAt = -Infinity;
  /** Only a key or a tap can be late. A card that was waiting for its question is not. */
  let isLate = false;
  let sent: { asking: number; done: Promise<boolean> } | null = null;

  watch(
    play,
    ({ asking, fresh, onPhones }, { asking: was }) => {
      // An override can give a question a new number without answering it.
      if (asking?.question.key === was?.question.key) return;
      isLate = false;
      const wasShared =
        was?.forPerson && (host.role === 'seat' || onPhones.includes(was.question.seat ?? -1));
      if (host.isAsking()) overtakenAt = -Infinity;
      else if (wasShared && fresh[0]?.by === 'person') overtakenAt = performance.now();
    },
    { flush: 'sync' },
  );
  useEventListener(['keydown', 'click'], ({ timeStamp }) => (isLate = timeStamp - overtakenAt < reaction), {
    capture: true,
  });

  return async (request) => {
    if (isLate) {
      notice.refuse(
        `${host.role === 'seat' ? 'Someone else' : 'A phone'} answered that first, and that answer stands.`,
      );
      return false;
    }
    // On slow Wi-Fi a player may tap again. That shares the first request, so that no refusal is shown.
    if (host.role === 'seat' && sent?.asking === request.asking) return sent.done;
    sent = { asking: request.asking, done: host.tell(request).finally(() => (sent = null)) };
    return sent.done;
  };
}
