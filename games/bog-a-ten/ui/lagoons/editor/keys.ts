import type { Point } from '../../../rules/chart/geometry';
import { readKey } from '../../../../../renderer/kit/input/keystroke';
import type { Editor } from './editor';
import { move, remove } from './edits/changes';
import { movePhoto } from './edits/photo';
import type { Gestures } from './gestures';
import { tools } from './tools';

const arrows: Record<string, Point | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export function removeSelected({ chart, selected, edit }: Editor): void {
  if (selected.value && edit(remove(chart.value, selected.value))) selected.value = null;
}

/** What a key does in the editor, if anything. */
export function actionOf(
  event: KeyboardEvent,
  editor: Editor,
  gestures: Gestures,
  save: () => void,
): (() => unknown) | undefined {
  const { target, shiftKey } = event;
  const { drawing, chart, tool, selected, ruler } = editor;
  const { sketch, preview } = gestures;
  const key = readKey(event);
  const command = event.ctrlKey || event.metaKey;
  const sketching = sketch.points.value.length > 0;
  const field = target instanceof HTMLElement && target.matches('input, select') ? target : null;

  function backOut(): void {
    if (sketching || preview.value) gestures.cancel();
    else if (ruler.value) ruler.value = null;
    else if (tool.value !== 'select') tool.value = 'select';
    else selected.value = null;
  }

  function nudge([x, y]: Point): void {
    const by: Point = shiftKey ? [x * 10, y * 10] : [x, y];
    const { backdrop } = drawing.value;
    if (tool.value === 'photo' && backdrop) editor.editPhoto(movePhoto(backdrop, by));
    else if (selected.value) editor.edit(move(chart.value, selected.value, by));
  }

  if (command && key === 'S') return save;
  if (key === 'Escape') return field && !ruler.value ? () => field.blur() : backOut;
  if (field?.matches('input:not([type=range], [type=radio])') || event.altKey) return undefined;
  if (command && key === 'Z' && !shiftKey) return sketching ? sketch.back : editor.undo;
  if (command) return key === 'Z' || key === 'Y' ? editor.redo : undefined;
  if (key === 'Enter') return sketching ? sketch.finish : undefined;
  if (key === 'Backspace' && sketching) return sketch.back;
  if (key === 'Backspace' || key === 'Delete') return event.repeat ? undefined : () => removeSelected(editor);
  const arrow = arrows[key];
  if (arrow) return field ? undefined : () => nudge(arrow);
  const chosen = tools.find((each) => each.key === key);
  return chosen && (() => (tool.value = chosen.id));
}
