import { defineStore } from 'pinia';
import { computed, ref } from 'vue';
import { useRouter } from 'vue-router';
import type { RequestOf } from '../../../protocol/requests';
import { useHost } from '../connection/host';
import { useNotice } from '../connection/notice';
import { addressOf, type PrintOrder } from './print-address';

type Help =
  | { page: 'keys' | 'about' | 'settings' | 'projector' | 'phones' | 'camera' | 'problem' }
  | { page: 'rules'; rule: string | null };

/** What takes the Console to another page or opens one of its dialogs. The pages are in `screens/console/router.ts`. */
export const useNavigation = defineStore('navigation', () => {
  const host = useHost();
  const notice = useNotice();
  const router = useRouter();
  const hash = computed(() => `#${router.currentRoute.value.fullPath}`);
  const page = computed(() => router.currentRoute.value.name);
  const help = ref<Help | null>(null);
  /** Whether the open game has just been continued, and its recap is due. */
  const resuming = ref(false);

  const go = (address: string) => router.push(address.slice(1));

  async function play(game: string, resume: boolean): Promise<void> {
    if (!(await host.tell({ type: 'open', game }))) return;
    resuming.value = resume;
    await go(`#/game/${game}`);
  }

  /** Whether a new game is on its way, so that the old one's closing is not blamed on another Console. */
  const beginning = ref(false);

  async function begin(
    request: RequestOf<
      'create' | 'again' | 'challenge' | 'daily' | 'learn' | 'play-fixture' | 'play-next' | 'play-on-from'
    >,
  ): Promise<void> {
    if (beginning.value) return;
    beginning.value = true;
    const game = await host.ask(request);
    if (game?.id) await play(game.id, false);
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

  const print = (order: Partial<PrintOrder> = {}) => go(addressOf({ ...order, from: hash.value }));

  const showRule = (rule: string | null) => (help.value = { page: 'rules', rule });

  return { hash, page, help, resuming, beginning, go, play, begin, showTable, showRule, print };
});
