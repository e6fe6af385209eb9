import type { KeyHelp } from './actions';
import { followUps, tenKeys } from './card-keys';
import { shortcuts } from './shortcuts';

export const cardHelp: KeyHelp[] = [
  [['2–9', 'J', 'Q', 'K', 'A'], "A card's rank. No Enter is needed"],
  [tenKeys, 'Ten'],
  [followUps.suit.keys, 'Its suit, when asked'],
  [followUps.colour.keys, 'Red or black: a card or a straw'],
  [[shortcuts.deal], 'Turn a dealt card; a clear straw'],
  [[shortcuts.accept], 'Accept what is proposed, or what a digit or suit has picked'],
  [[shortcuts.hint], 'A hint. Press it again to do as it says'],
  [[shortcuts.skip, shortcuts.pause], 'While a bot plays: skip ahead; pause'],
  [[shortcuts.takeBack], 'Take back the last card'],
  [
    [shortcuts.deal, shortcuts.ignoreSeen],
    'When the camera is in doubt: take its best guess; ignore the card',
  ],
  [[shortcuts.log], 'Correct an earlier card: pick it in the log with ↑ and ↓, then Enter'],
  [[shortcuts.undo, shortcuts.redo], 'Undo, redo'],
];

export const tableHelp: KeyHelp[] = [
  [['Alt+click', shortcuts.point], 'Point at the board: once, or with every click'],
  [[shortcuts.frame, shortcuts.wholeBoard], 'Frame a part of the board; show the whole of it'],
  [
    [shortcuts.blank, shortcuts.standings, shortcuts.rule],
    "Blank the Table; put up the standings, or this question's rule",
  ],
  [
    [shortcuts.previousPage, shortcuts.nextPage, shortcuts.takeDown],
    'Turn the pages of what is up; take it down',
  ],
];

export const replayHelp: KeyHelp[] = [
  [[shortcuts.play], 'Play, pause'],
  [[shortcuts.stepBack, shortcuts.stepOn], 'A step back, or on'],
  [[shortcuts.previousChapter, shortcuts.nextChapter], 'A turn or a jam back, or on'],
  [[shortcuts.start, shortcuts.end], 'The start, the end'],
];

export const anywhereHelp: KeyHelp[] = [
  [[shortcuts.keys], 'This list'],
  [[shortcuts.search], 'In the rule book: search it'],
  [[shortcuts.print], 'Print a reference, sheets, cards or a board'],
  [[shortcuts.cancel], 'Close a dialog'],
];
