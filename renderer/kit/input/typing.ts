import { onMounted, ref, shallowRef, watch } from 'vue';
import { useNotice } from '../connection/notice';
import type { Half } from './card-keys';
import { keyOf } from './keystroke';
import { type Desk, Typist } from './typist';
import { isField } from '../widgets/focus';

/** A field keeps all its keys. Once reached with Tab, a button keeps Enter and Space, and a list that scrolls its arrows. */
function belongsToControl({ target }: KeyboardEvent, key: string): boolean {
  if (!(target instanceof Element)) return false;
  if (target.matches('[tabindex="0"]:focus-visible') && key.startsWith('Arrow')) return true;
  return isField(target) || (target.matches('button') && ['Enter', ' '].includes(key));
}

/** A clicked button must not keep the focus, or the next Enter would press it again. */
export function keepKeyboard(event: MouseEvent): void {
  if (event.target instanceof Element && event.target.closest('button')) event.preventDefault();
}

/** Nor must a clicked list, whose text can still be selected. */
export function leaveList(): void {
  document.querySelector<HTMLElement>('[tabindex="0"]:focus:not(:focus-visible)')?.blur();
}

/** Connects a typist to the keyboard and to the screen. */
export function useTyping(desk: Omit<Desk, 'showHalf' | 'showWaiting' | 'refuse'>) {
  const notice = useNotice();
  const half = shallowRef<Half | null>(null);
  const waiting = ref('');
  const typist = new Typist({
    ...desk,
    showHalf: (now) => (half.value = now),
    showWaiting: (keys) => (waiting.value = keys.join(' ')),
    refuse: notice.refuse,
  });
  watch([() => desk.asking()?.number, () => desk.early?.due()], () => typist.questionChanged());
  onMounted(() => typist.questionChanged());

  /** A key that has no time of its own stands for a button. */
  const press = (key: string, time?: number) =>
    typist.press(key, time ?? performance.now(), time === undefined);

  function onKeydown(event: KeyboardEvent): void {
    const key = keyOf(event, desk.adjust !== undefined);
    if (key === null || belongsToControl(event, key)) return;
    // Any other key says that the game has the keyboard again.
    if (event.target instanceof HTMLElement && !event.target.closest('dialog')) event.target.blur();
    if (key !== 'Escape') event.preventDefault();
    if (!event.repeat) press(key, event.timeStamp);
  }

  return { half, waiting, press, onKeydown };
}
