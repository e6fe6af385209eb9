import type { Input } from 'electron';

export type KeyPress = Pick<Input, 'type' | 'key' | 'isAutoRepeat' | 'control' | 'alt' | 'meta'>;

/**
 * What a key means when it lands on the Table. A `stray` one was meant for the Console. Chords belong to the
 * desktop, which uses them to switch and move windows.
 */
export function keyAtTable(press: KeyPress): 'full-screen' | 'leave-full-screen' | 'stray' | 'nothing' {
  if (press.type !== 'keyDown' || press.isAutoRepeat) return 'nothing';
  if (press.control || press.alt || press.meta) return 'nothing';
  if (press.key === 'F11') return 'full-screen';
  if (press.key === 'Escape') return 'leave-full-screen';
  return press.key.length === 1 || press.key === 'Enter' || press.key === 'Backspace' ? 'stray' : 'nothing';
}
