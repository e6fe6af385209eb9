import { useEventListener } from '@vueuse/core';
import { type Ref, watch } from 'vue';
import { reaction } from '../../../protocol/limits';
import type { RequestOf } from '../../../protocol/requests';
import { useHost } from '../connection/host';
import { useNotice } from '../connection/notice';
import type { InPlay } from './open-game';
import { Overtaking } from './overtaking';

export interface Answering {
  send(request: RequestOf<'answer' | 'deal'>): Promise<boolean>;
  overtaking: Overtaking;
}

/**
 * The host turns down a second answer to one question. But people are slower than the network: when a phone and the
 * umpire enter one card together, the later of them already has the next question, and would enter it for that too.
 */
export function useAnswering(play: Readonly<Ref<InPlay>>): Answering {
  const host = useHost();
  const notice = useNotice();
  const overtaking = new Overtaking(host.role === 'seat');
  /** Only a key or a tap can be late. A card that was waiting for its question is not. */
  let isLate = false;
  let sent: { asking: number; done: Promise<boolean> } | null = null;

  watch(
    play,
    (now, before) => {
      if (now.asking?.question.key !== before.asking?.question.key) isLate = false;
      // Another seat's answer may arrive while this screen's own is on its way.
      const isOwn = host.isAsking() && !now.askings.some(({ number }) => number === sent?.asking);
      overtaking.follow(now, before, isOwn, performance.now());
    },
    { flush: 'sync' },
  );
  useEventListener(['keydown', 'click'], ({ timeStamp }) => (isLate = timeStamp - overtaking.at < reaction), {
    capture: true,
  });

  async function send(request: RequestOf<'answer' | 'deal'>): Promise<boolean> {
    if (isLate) {
      notice.refuse(overtaking.reason);
      return false;
    }
    // On slow Wi-Fi a player may tap again. That shares the first request, so that no refusal is shown.
    if (host.role === 'seat' && sent?.asking === request.asking) return sent.done;
    sent = { asking: request.asking, done: host.tell(request).finally(() => (sent = null)) };
    return sent.done;
  }

  return { send, overtaking };
}
