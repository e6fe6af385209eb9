import type { KeyHelp, Shortcut } from './actions';

/** The kit's own keys. The screen that acts on one adds what it does. */
export const shortcuts = {
  deal: { label: 'Turn the card', keys: [' '] },
  accept: { label: 'Accept', keys: ['Enter'] },
  hint: { label: 'Hint', keys: ['V'] },
  skip: { label: 'Skip', keys: ['Enter'] },
  pause: { label: 'Pause', keys: ['Z'] },
  nextSeat: { label: 'Next', keys: ['N'] },
  takeBack: { label: 'Take back', keys: ['Backspace'] },
  ignoreSeen: { label: 'Ignore', keys: ['Delete'] },
  log: { label: 'Log', keys: ['I'] },
  undo: { label: 'Undo', keys: ['Ctrl+Z'] },
  redo: { label: 'Redo', keys: ['Ctrl+Shift+Z', 'Ctrl+Y', 'Ctrl+Shift+Y'] },
  cancel: { label: 'Cancel', keys: ['Escape'] },

  inWords: { label: 'Board in words', keys: [';'] },
  zoomIn: { label: 'Zoom in', keys: ['.', '>'] },
  zoomOut: { label: 'Zoom out', keys: [',', '<'] },
  pan: { label: 'Pan', keys: ['Shift+ArrowLeft', 'Shift+ArrowRight', 'Shift+ArrowUp', 'Shift+ArrowDown'] },

  // The Table's keys use Alt, which card entry never does.
  point: { label: 'Point', keys: ['Alt+P'] },
  frame: { label: 'Frame a part', keys: ['Alt+F'] },
  wholeBoard: { label: 'Whole board', keys: ['Alt+W'] },
  blank: { label: 'Blank', keys: ['Alt+B'] },
  standings: { label: 'Standings', keys: ['Alt+S'] },
  rule: { label: 'Rule', keys: ['Alt+R'] },
  previousPage: { label: 'Previous page', keys: ['PageUp'] },
  nextPage: { label: 'Next page', keys: ['PageDown'] },
  takeDown: { label: 'Take it down', keys: ['Escape'] },

  play: { label: 'Play', keys: [' '] },
  stepBack: { label: 'Step back', keys: ['ArrowLeft'] },
  stepOn: { label: 'Step on', keys: ['ArrowRight'] },
  previousChapter: { label: 'Previous', keys: ['ArrowUp', 'PageUp'] },
  nextChapter: { label: 'Next', keys: ['ArrowDown', 'PageDown'] },
  start: { label: 'Start', keys: ['Home'] },
  end: { label: 'End', keys: ['End'] },

  keys: { label: 'Keys', keys: ['?'] },
  search: { label: 'Search', keys: ['/'] },
  print: { label: 'Print', keys: ['Ctrl+P'] },
} satisfies Record<string, Shortcut>;

/** For the `keys` of a game that has a board. */
export const boardHelp: KeyHelp[] = [
  [[shortcuts.inWords], 'The board in words'],
  [[shortcuts.zoomIn, shortcuts.zoomOut, 'Shift+arrows'], 'Zoom the board in; out; pan it'],
  [[shortcuts.cancel], 'Back to what was proposed'],
];
