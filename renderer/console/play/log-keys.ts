import { nextTick } from 'vue';
import { useHost } from '../../app/host';
import { useNotice } from '../../app/notice';

/** Walks the log's typed cards with the arrow keys, fetching earlier lines as they are needed. */
export function useLogKeys(log: () => HTMLElement | null) {
  const host = useHost();
  const notice = useNotice();
  const pencils = () => [...(log()?.querySelectorAll<HTMLElement>('[data-line]') ?? [])];

  /** False if no card was typed before that one. */
  async function goUp(from?: HTMLElement): Promise<boolean> {
    for (;;) {
      const all = pencils();
      const above = all[(from ? all.indexOf(from) : all.length) - 1];
      above?.focus();
      if (above) return true;
      const first = host.live?.lines[0];
      if (first?.by !== 'start') await host.loadOlderLines();
      if (host.live?.lines[0] === first) return false;
      await nextTick();
    }
  }

  async function enter(): Promise<void> {
    if (!(await goUp())) notice.refuse('No card has been typed, and a dealt one cannot be corrected.');
  }

  function onKeydown(event: KeyboardEvent): void {
    const from = pencils().find((pencil) => pencil === event.target);
    if (!from) return;
    if (event.key === 'ArrowUp') void goUp(from);
    else if (event.key === 'ArrowDown') pencils()[pencils().indexOf(from) + 1]?.focus();
    else if (event.key === 'Escape') {
      from.blur();
      log()?.scrollTo(0, 0);
    } else return;
    event.preventDefault();
    event.stopPropagation();
  }

  return { enter, onKeydown };
}
