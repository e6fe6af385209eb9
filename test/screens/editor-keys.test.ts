import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { editorActions } from '../../games/bog-a-ten/ui/lagoons/editor/keys';
import { chordOf } from '../../renderer/kit/input/keystroke';

// Only the build has the tools' icons.
vi.mock('../../games/bog-a-ten/ui/lagoons/editor/tools', () => ({ tools: [{ id: 'island', key: 'I' }] }));

beforeEach(() => void vi.stubGlobal('Element', EventTarget));
afterEach(() => void vi.unstubAllGlobals());

test.each([
  ['Latin', { KeyZ: 'z', KeyS: 's', KeyI: 'i' }],
  ['Cyrillic', { KeyZ: 'я', KeyS: 'ы', KeyI: 'ш' }],
])("the lagoon editor's keys work on a %s keyboard", (_, caps) => {
  const editor = { tool: { value: 'select' }, undo() {} };
  const save = () => {};
  const actions = editorActions(editor, { sketch: { points: { value: [] } } }, save, null);
  const press = (code, ctrlKey) =>
    actions.find(({ keys }) => keys.includes(chordOf({ key: caps[code], code, ctrlKey }))).run;
  expect(press('KeyZ', true)).toBe(editor.undo);
  expect(press('KeyS', true)).toBe(save);
  press('KeyI', false)();
  expect(editor.tool.value).toBe('island');
});
