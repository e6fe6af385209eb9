import type { KeyHelp, Shortcut } from '../../../../renderer/kit/input/actions';
import { boardHelp } from '../../../../renderer/kit/input/shortcuts';

export const rinkKeys = {
  // `=` is where `+` is, without Shift.
  moreThrust: { label: 'More thrust', keys: ['+', '='] },
  lessThrust: { label: 'Less thrust', keys: ['-'] },
  fromDeck: { label: 'Strategy from the deck', keys: ['/'] },
  swap: { label: 'Swap speed and strategy', keys: ['S'] },
  decline: { label: 'Decline', keys: ['N'] },
  along: { label: 'Previous or next', keys: ['ArrowLeft', 'ArrowRight'] },
  across: { label: 'Out or in', keys: ['ArrowUp', 'ArrowDown'] },
  pickByRank: { label: 'Pick a card by its rank', keys: [...'2345678901TJQKA'] },
  pickMarked: { label: 'Pick the marked card', keys: [' '] },
  trainer: { label: 'Trainer', keys: ['T'] },
  uncover: { label: 'Show', keys: ['Y'] },
} satisfies Record<string, Shortcut>;

export const keyHelp: KeyHelp[] = [
  [[rinkKeys.moreThrust, rinkKeys.lessThrust], 'Change thrust, before the speed card'],
  [[rinkKeys.fromDeck], 'The strategy card is from the deck'],
  [[rinkKeys.swap], 'In a dealt hand: swap her speed card and her strategy card'],
  [[rinkKeys.decline], 'Decline: a block, a foul, a whip, a card for coherence'],
  [rinkKeys.along.keys, 'Choose a step of the route, or a card of a dealt hand'],
  [rinkKeys.across.keys, 'Move that step a lane out, or in'],
  [['2–A', rinkKeys.pickMarked], 'In a dealt hand: pick a card by its rank, or the one marked'],
  [[rinkKeys.uncover], 'Show a covered hand or line-up'],
  ...boardHelp,
];
