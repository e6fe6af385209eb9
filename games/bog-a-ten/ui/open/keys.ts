import type { KeyHelp, Shortcut } from '../../../../renderer/kit/input/actions';

export const openKeys = {
  walkUp: { label: 'Add a crew', keys: ['+', '='] },
  letIn: { label: 'Let in', keys: ['Alt+L'] },
} satisfies Record<string, Shortcut>;

export const openKeyHelp: KeyHelp = [
  [openKeys.walkUp, openKeys.letIn],
  'At an open table: add a crew by name; let the first newcomer in',
];
