import { type MaybeRefOrGetter, onScopeDispose, toValue } from 'vue';
import { isDialogOpen, isField } from '../widgets/focus';
import { chordOf, readKey } from './keystroke';

/** An action's label and keys. It is plain data, so the Keys dialog can list it while its screen is not up. */
export interface Shortcut {
  label: string;
  /** As `chordOf` writes them: 'V', ' ', 'Alt+P', 'Shift+ArrowUp'. The first is the one that is shown. */
  keys?: readonly string[];
}

export interface Action extends Shortcut {
  /** `key` is the one that was pressed. A click on a button gives none. */
  run(key?: string): unknown;
  /** A disabled action leaves its key to whatever comes next. */
  disabled?: boolean;
  /** For a switch: whether it is on. */
  on?: boolean;
  /** Whether it runs again and again while its key is held down. */
  repeats?: boolean;
}

/** A line of the Keys dialog. A string stands for what is no single key, such as '2–9' or 'Shift+click'. */
export type KeyHelp = [keys: (Shortcut | string)[], meaning: string];

const keyNames: Record<string, string> = {
  ...{ ArrowLeft: '←', ArrowRight: '→', ArrowUp: '↑', ArrowDown: '↓' },
  ...{ ' ': 'Space', Escape: 'Esc', PageUp: 'PgUp', PageDown: 'PgDn', '-': '−' },
};

/** A key, or a shortcut's first key, as it is printed on a button or in the help. */
export function keyName(of: Shortcut | string): string {
  const key = typeof of === 'string' ? of : (of.keys?.[0] ?? '');
  return keyNames[key] ?? key;
}

export interface KeyScope {
  /** Takes keys that the focused field, button or list would otherwise keep. */
  overControls?: boolean;
  /** Takes keys while a dialog is open. */
  inDialogs?: boolean;
  /** Is offered keys before anything else, even the focused element's own listeners. */
  first?: boolean;
  /** Is offered only the keys that nothing else has taken. */
  last?: boolean;
}

const handlers = new Set<KeyScope & { take(event: KeyboardEvent): boolean }>();
let altWasUsed = false;

/** A field keeps all its keys. Once reached with Tab, a button keeps Enter and Space, and a scrolling list the arrows. */
export function belongsToControl(event: KeyboardEvent): boolean {
  const { target } = event;
  const key = readKey(event);
  if (!(target instanceof Element)) return false;
  if (target.matches('[tabindex="0"]:focus-visible') && key.startsWith('Arrow')) return true;
  return isField(target) || (target.matches('button') && ['Enter', ' '].includes(key));
}

function dispatch(event: KeyboardEvent, toFirst: boolean): boolean {
  // A dialog's own handler may have closed it for this very key.
  const inDialog = isDialogOpen() || (event.target instanceof Element && event.target.closest('dialog'));
  const inControl = belongsToControl(event);
  const isTaken = [...handlers]
    .filter(({ first = false }) => first === toFirst)
    .sort((a, b) => Number(a.last ?? false) - Number(b.last ?? false))
    .some((each) => (each.inDialogs || !inDialog) && (each.overControls || !inControl) && each.take(event));
  if (!isTaken) return false;
  event.preventDefault();
  altWasUsed = event.altKey;
  return true;
}

const dispatchFirst = (event: KeyboardEvent) => dispatch(event, true) && event.stopPropagation();
const dispatchRest = (event: KeyboardEvent) => dispatch(event, false);

/** Electron sees only the keys that the page leaves alone. It would take this Alt for a lone one, and focus the menu bar. */
function swallowUsedAlt(event: KeyboardEvent): void {
  if (readKey(event) !== 'Alt') return;
  if (altWasUsed) event.preventDefault();
  altWasUsed = false;
}

/**
 * Offers every key to `take` while the component lasts, for keys that cannot be listed beforehand. It returns whether it
 * took the key. Handlers are asked in the order in which they were set up, so a parent comes before its children.
 */
export function onKey(take: (event: KeyboardEvent) => boolean, scope: KeyScope = {}): void {
  const handler = { ...scope, take };
  // Adding the same listener again does nothing.
  addEventListener('keydown', dispatchFirst, { capture: true });
  addEventListener('keydown', dispatchRest);
  addEventListener('keyup', swallowUsedAlt);
  handlers.add(handler);
  onScopeDispose(() => handlers.delete(handler));
}

/** Runs the actions by their keys while the component lasts. */
export function useShortcuts(actions: MaybeRefOrGetter<readonly Action[]>, scope?: KeyScope): void {
  onKey((event) => {
    const key = chordOf(event);
    const action = toValue(actions).find(({ keys, disabled }) => !disabled && keys?.includes(key));
    if (action && (action.repeats || !event.repeat)) action.run(key);
    return action !== undefined;
  }, scope);
}
