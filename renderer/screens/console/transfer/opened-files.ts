import { promiseTimeout, until } from '@vueuse/core';
import { nextTick } from 'vue';
import type { DesktopBridge, OpenedFile } from '../../../../protocol/desktop';
import { useHost } from '../../../kit/connection/host';
import { useNotice } from '../../../kit/connection/notice';
import { isDialogOpen } from '../../../kit/widgets/focus';
import { useNavigation } from '../../../kit/navigation/navigation';
import { useImporting } from './importing';

/** Imports the files that are opened with the desktop app, one at a time, as the home screen's button would. */
export function useOpenedFiles(): void {
  const bridge = window.turncard;
  if (!bridge) return;
  const host = useHost();
  const notice = useNotice();
  const navigation = useNavigation();
  // The home screen shows what has been imported.
  const { stage, offer } = useImporting(() => {});

  async function bringIn({ name, bytes }: OpenedFile): Promise<void> {
    if (stage.value.is !== 'idle' || isDialogOpen()) notice.say(`${name} is waiting to be imported.`);
    // Leaving the page would lose whatever is half done in a dialog.
    while (isDialogOpen()) await promiseTimeout(200);
    await navigation.go('#/');
    await until(() => stage.value.is === 'idle' && host.link.is === 'up').toBe(true);
    // The previous import may have just opened its campaign's page, so go home again.
    await nextTick();
    await navigation.go('#/');
    await offer(new File([bytes], name));
  }

  async function takeAll({ takeFile }: DesktopBridge): Promise<void> {
    for (let file = await takeFile(); file; file = await takeFile()) await bringIn(file);
  }

  let taking = takeAll(bridge);
  bridge.onFileWaiting(() => (taking = taking.finally(() => takeAll(bridge))));
}
