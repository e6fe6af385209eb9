import { defineStore } from 'pinia';
import { ref } from 'vue';
import type { RequestOf } from '../../../protocol/requests';
import { useHost } from '../connection/host';
import { useNotice } from '../connection/notice';
import { addressOf, type Order } from '../print/address';

type Help =
  | { page: 'keys' | 'about' | 'settings' | 'projector' | 'phones' | 'problem' }
  | { page: 'rules'; rule: string | null };

type Place =
  | `#/${'' | 'new' | 'new-campaign' | 'backups' | 'bin'}`
  | `#/${'new' | 'new-campaign' | 'game' | 'replay' | 'campaign' | 'print'}/${string}`;

/** Where the Console is. The address keeps that, so a reload comes back to the same place. */
export const useNavigation = defineStore('navigation', () => {
  const host = useHost();
  const notice = useNotice();
  const hash = ref(location.hash);
  addEventListener('hashchange', () => (hash.value = location.hash));
  const help = ref<Help | null>(null);
  /** Whether the open game has just been continued, and its recap is due. */
  const resuming = ref(false);

  function go(to: Place): void {
    location.hash = hash.value = to;
  }

  async function play(game: string, resume: boolean): Promise<void> {
    if (!(await host.tell({ type: 'open', game }))) return;
    resuming.value = resume;
    go(`#/game/${game}`);
  }

  /** Whether a new game is on its way, so that the old one's closing is not taken for another Console's doing. */
  const beginning = ref(false);

  async function begin(
    request: RequestOf<'create' | 'again' | 'challenge' | 'learn' | 'play-fixture' | 'play-on-from'>,
  ): Promise<void> {
    if (beginning.value) return;
    beginning.value = true;
    const game = await host.ask(request);
    if (game) await play(game.id, false);
    beginning.value = false;
  }

  async function showTable(): Promise<void> {
    const url = (await host.ask({ type: 'show-table' }))?.url;
    if (!url) return;
    const opened = window.open(url, 'turncard-table', 'popup,width=1280,height=720');
    notice.say(
      opened
        ? 'Drag the Table to the projector, and double-click it to fill the screen.'
        : `Open the Table at ${url}`,
    );
  }

  const print = (order: Partial<Order> = {}) => go(addressOf({ ...order, from: hash.value }));

  const showRule = (rule: string | null) => (help.value = { page: 'rules', rule });

  return { hash, help, resuming, beginning, go, play, begin, showTable, showRule, print };
});
