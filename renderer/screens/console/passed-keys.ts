import type { PassedKey } from '../../../protocol/desktop';
import { isWriting } from '../../kit/widgets/focus';

/** What the browser would have done with a real key that the page did not take. */
function doDefault(target: Element, key: string): void {
  if (key === 'Escape') target.closest('dialog')?.dispatchEvent(new Event('cancel', { cancelable: true }));
  else if (target instanceof HTMLButtonElement && (key === 'Enter' || key === ' ')) target.click();
  else if (!isWriting(target)) return;
  else if (key === 'Enter')
    target.closest('form')?.querySelector<HTMLElement>(':default:is(button)')?.click();
  else if (key === 'Backspace') document.execCommand('delete');
  else if (key.length === 1) document.execCommand('insertText', false, key);
}

/** Acts on a key that landed on the Table's window as if it had been pressed here. */
export function takePassedKey({ type, ...press }: PassedKey): void {
  const target = document.activeElement ?? document.body;
  const isLeft = target.dispatchEvent(new KeyboardEvent(type, { ...press, bubbles: true, cancelable: true }));
  if (isLeft && type === 'keydown' && !press.ctrlKey && !press.altKey) doDefault(target, press.key);
}
