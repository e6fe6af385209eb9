import { useTimeoutPoll } from '@vueuse/core';
import { ref, shallowRef } from 'vue';
import { type DoorReply, doorReplySchema } from '../../../protocol/door';
import { phoneKey } from '../../kit/connection/phone-key';

const cutOff = 'Turncard cannot be reached. Check that you are on the same Wi-Fi as the umpire.';

/** Where this phone stands at the open table. Once it has a crew, the page gives way to that crew's. */
export function useVisit() {
  const code = new URLSearchParams(location.search).get('code') ?? '';
  const key = phoneKey();
  const door = shallowRef<Exclude<DoorReply, { refused: string }> | null>(null);
  /** Why nobody can join for now, and why the last attempt failed. */
  const [shut, refused] = [ref(''), ref('')];
  let asked = 0;

  async function ask(path: string, fields: Record<string, string> = {}): Promise<string> {
    const turn = ++asked;
    const reply = await fetch(`${path}?${new URLSearchParams({ code, ...fields }).toString()}`, {
      method: 'POST',
      headers: { Authorization: `Bearer ${key}` },
      signal: AbortSignal.timeout(5000),
    })
      .then(async (response) => doorReplySchema.parse(await response.json()))
      .catch(() => ({ refused: cutOff }));
    if ('refused' in reply) return reply.refused;
    if (reply.visit.is === 'seated')
      location.replace(`/hand?${new URLSearchParams({ token: reply.visit.token, join: code }).toString()}`);
    else if (turn === asked) door.value = reply;
    return '';
  }

  useTimeoutPoll(async () => void (shut.value = await ask('/door')), 1000, { immediateCallback: true });

  return {
    ...{ door, shut, refused },
    join: async (name: string) => (refused.value = await ask('/door/join', { name })),
    leave: async () => (refused.value = await ask('/door/leave')),
  };
}
