import { nextTick } from 'vue';
import { useHost } from '../../connection/host';
import { useNotice } from '../../connection/notice';
import { readKey } from '../../input/keystroke';

/** Walks the log's typed cards and its rules with the arrow keys, fetching earlier lines as they are needed. */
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

  /** From a card the arrows go to the next card, and from anywhere else to the next rule. */
  function onKeydown(event: KeyboardEvent): void {
    const from = event.target;
    if (!(from instanceof HTMLElement) || event.shiftKey) return;
    const key = readKey(event);
    const isCard = from.matches('[data-line]');
    const stops = isCard
      ? pencils()
      : [...(log()?.querySelectorAll<HTMLElement>('li button:not([data-line])') ?? [])];
    const at = stops.includes(from) ? stops.indexOf(from) : stops.length;
    if (key === 'ArrowUp' && isCard) void goUp(from);
    else if (key === 'ArrowUp') stops[at - 1]?.focus();
    else if (key === 'ArrowDown') stops[at + 1]?.focus();
    else if (key === 'ArrowLeft' || key === 'ArrowRight')
      from.closest('li')?.querySelector<HTMLElement>('button:not(:focus)')?.focus();
    else if (key === 'Escape') {
      from.blur();
      log()?.scrollTo(0, 0);
    } else return;
    event.preventDefault();
    event.stopPropagation();
  }

  return { enter, onKeydown };
}
