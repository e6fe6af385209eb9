import type { Input } from 'electron';
import type { PassedKey } from '../protocol/desktop';

export type KeyPress = Pick<
  Input,
  'type' | 'key' | 'code' | 'isAutoRepeat' | 'shift' | 'control' | 'alt' | 'meta'
>;

/**
 * What to do with a key that is pressed in the Table's window. Most are passed on to the Console. Those with Cmd
 * already reach it through the menu of macOS, and would act twice.
 */
export function keyAtTable(
  press: KeyPress,
  hidesConsole: boolean,
): 'full-screen' | 'leave-full-screen' | 'pass-on' | 'nothing' {
  if (press.meta) return 'nothing';
  const isNew = press.type === 'keyDown' && !press.isAutoRepeat;
  if (press.key === 'F11') return isNew ? 'full-screen' : 'nothing';
  if (press.key === 'Escape' && hidesConsole) return isNew ? 'leave-full-screen' : 'nothing';
  return 'pass-on';
}

export const passedKey = ({ type, key, code, isAutoRepeat, shift, control, alt }: KeyPress): PassedKey => ({
  type: type === 'keyUp' ? 'keyup' : 'keydown',
  key,
  code,
  repeat: isAutoRepeat,
  shiftKey: shift,
  ctrlKey: control,
  altKey: alt,
});
