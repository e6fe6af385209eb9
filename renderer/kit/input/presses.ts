import { doubleTap } from '../../../protocol/limits';
import { readKey } from './keystroke';

/** Two taps within this many pixels of each other are on the same spot. */
const tapRadius = 24;

/** A click, a tap or a key that has been let through to the page. */
interface Press {
  by: 'mouse' | 'touch' | 'key';
  at: number;
  x: number;
  y: number;
  /** Null if what was pressed is not a button, such as a board or a field. */
  button: HTMLButtonElement | null;
  /** The button's text, and the open question. When either changes, the same element counts as another button. */
  label: string | null;
  asking: string | null;
  /** How many of the requests that this press sent the host have yet to be answered. */
  unanswered: number;
}

let last: Press | null = null;
let isTouch = false;
/** The press whose handlers are running. */
let acting: Press | null = null;
const lastOn = new WeakMap<Element, Press>();

function actFor(press: Press): void {
  acting = press;
  setTimeout(() => acting === press && (acting = null));
}

/** Keeps the button that began a request from acting again until that request, and any that follow from it, are answered. */
export async function holdingPress<Result>(request: Promise<Result>): Promise<Result> {
  const press = acting;
  if (!press) return request;
  press.unanswered += 1;
  try {
    return await request;
  } finally {
    press.unanswered -= 1;
    actFor(press);
  }
}

function pressOf({ target, detail, timeStamp, x, y }: MouseEvent): Press {
  const button = target instanceof Element ? target.closest('button') : null;
  return {
    ...{ at: timeStamp, x, y, button, unanswered: 0 },
    by: detail === 0 ? 'key' : isTouch ? 'touch' : 'mouse',
    label: button?.textContent ?? null,
    asking: document.querySelector('[data-asking]')?.getAttribute('data-asking') ?? null,
  };
}

/** A button marked `data-queues` keeps its presses in order, so the next need not wait for the answer to the last. */
const isQueued = ({ button }: Press): boolean => button?.hasAttribute('data-queues') ?? false;

/** Whether it is the second half of a double click, a double tap or a doubled Enter. A mouse counts its own clicks. */
function isSecondHalf(press: Press, first: Press, clicks: number): boolean {
  if (press.by !== first.by) return false;
  // The browser goes on counting clicks while someone clicks steadily through a run of cards.
  const isSteady = clicks > 2 && isQueued(press) && press.at - first.at >= 2 * doubleTap;
  if (press.by === 'mouse') return clicks > 1 && !isSteady;
  if (press.at - first.at >= doubleTap) return false;
  if (press.by === 'key')
    return press.button === first.button || Boolean(first.button?.form && first.button.type === 'submit');
  const isAnotherQuestion = first.asking !== null && press.asking !== first.asking;
  return isAnotherQuestion || Math.hypot(press.x - first.x, press.y - first.y) < tapRadius;
}

/** A board, a field and a switch may be pressed twice for one question. What is marked `data-repeats` always may. */
function mayRepeat({ button, asking }: Press, first: Press): boolean {
  if (button !== first.button) return false;
  if (button?.closest('[data-repeats]')) return true;
  return asking === first.asking && (button?.hasAttribute('aria-pressed') ?? true);
}

function isUnwantedRepeat(press: Press, clicks: number): boolean {
  if (last && isSecondHalf(press, last, clicks) && !mayRepeat(press, last)) return true;
  const earlier = press.button && lastOn.get(press.button);
  if (!earlier?.unanswered || isQueued(press) || mayRepeat(press, earlier)) return false;
  return press.label === earlier.label && press.asking === earlier.asking;
}

function guard(event: MouseEvent): void {
  const press = pressOf(event);
  // Let through the click that a script makes on a hidden field, to open the file chooser.
  if (!event.isTrusted && !press.button) return;
  if (isUnwantedRepeat(press, event.detail)) {
    event.preventDefault();
    event.stopImmediatePropagation();
    return;
  }
  last = press;
  if (press.button) lastOn.set(press.button, press);
  actFor(press);
}

/** A double click's second half must not take the focus from a field that its first half brought up, nor select text. */
function keepFocus(event: MouseEvent): void {
  if (event.detail > 1 && last?.button && pressOf(event).button !== last.button) event.preventDefault();
}

/** Two Enters with typing between them are not a doubled Enter. */
function noteTyping(event: Event): void {
  const isPress = event instanceof KeyboardEvent && ['Enter', ' '].includes(readKey(event));
  if (!isPress && last?.by === 'key') last = null;
}

/** Makes a double click act once, wherever its second half lands. For Enter in a form, the browser clicks its button. */
export function countPressesOnce(): void {
  const first = { capture: true };
  addEventListener('pointerdown', ({ pointerType }) => (isTouch = pointerType !== 'mouse'), first);
  addEventListener('mousedown', keepFocus, first);
  addEventListener('click', guard, first);
  addEventListener('keydown', noteTyping, first);
  addEventListener('input', noteTyping, first);
}

/** For `mousedown`: a clicked button must not take the focus, or the next Enter would press it again. */
export function keepKeyboard(event: MouseEvent): void {
  if (event.target instanceof Element && event.target.closest('button')) event.preventDefault();
}

/** For `mouseup`: a clicked list gives the focus up, so the arrows go to the game. Its text can still be selected. */
export function leaveList(): void {
  document.querySelector<HTMLElement>('[tabindex="0"]:focus:not(:focus-visible)')?.blur();
}
