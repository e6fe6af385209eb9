import { arrows, arrowStep } from '../../../../../renderer/kit/board/board-keys';
import type { Action } from '../../../../../renderer/kit/input/actions';
import { shortcuts } from '../../../../../renderer/kit/input/shortcuts';
import { isField, isWriting } from '../../../../../renderer/kit/widgets/focus';
import type { Editor } from './editor';
import { move } from './edits/changes';
import { movePhoto } from './edits/photo';
import type { Gestures } from './gestures';
import { tools } from './tools';

const nudgeKeys = Object.keys(arrows).flatMap((key) => [key, `Shift+${key}`]);

/** What the keys do in the editor. Text keeps all but two of them while it is `focused`, and any field keeps the arrows. */
export function editorActions(
  editor: Editor,
  gestures: Gestures,
  save: () => void,
  focused: Element | null,
): Action[] {
  const { drawing, chart, tool, selected, ruler } = editor;
  const { sketch, preview } = gestures;
  const sketching = sketch.points.value.length > 0;

  function backOut(): void {
    if (isField(focused) && focused instanceof HTMLElement && !ruler.value) focused.blur();
    else if (sketching || preview.value) gestures.cancel();
    else if (ruler.value) ruler.value = null;
    else if (tool.value !== 'select') tool.value = 'select';
    else selected.value = null;
  }

  function nudge(key?: string): void {
    const [by, { backdrop }] = [arrowStep(key, 10), drawing.value];
    if (tool.value === 'photo' && backdrop) editor.editPhoto(movePhoto(backdrop, by));
    else if (selected.value) editor.edit(move(chart.value, selected.value, by));
  }

  const always = [
    { label: 'Save', keys: ['Ctrl+S'], run: save },
    { ...shortcuts.cancel, run: backOut },
  ];
  if (isWriting(focused)) return always;
  return [
    ...always,
    { ...shortcuts.undo, repeats: true, run: sketching ? sketch.back : editor.undo },
    { ...shortcuts.redo, repeats: true, run: editor.redo },
    { ...shortcuts.accept, disabled: !sketching, run: sketch.finish },
    { ...shortcuts.takeBack, disabled: !sketching, repeats: true, run: sketch.back },
    { label: 'Delete', keys: ['Delete', 'Backspace'], run: editor.removeSelected },
    { label: 'Nudge', keys: nudgeKeys, disabled: isField(focused), repeats: true, run: nudge },
    ...tools.map(({ id, name, key }) => ({ label: name, keys: [key], run: () => (tool.value = id) })),
  ];
}
