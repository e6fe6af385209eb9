/** What a small Console shows above its prompt, one at a time. */
export const panes = ['Board', 'Seats', 'Log', 'Menu'] as const;
export type Pane = (typeof panes)[number];
