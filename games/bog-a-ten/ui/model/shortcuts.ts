import { skipTheCards } from '../../rules/chances';
import type { KeyHelp, Shortcut } from '../../../../renderer/kit/input/actions';
import { boardHelp, shortcuts } from '../../../../renderer/kit/input/shortcuts';
import { openKeyHelp } from '../open/keys';

/** The same on every lagoon. No letter here is a card's key, which a typist might add from habit, or looks like a digit. */
export const islandKeys = ['1', '2', '3', '4', '5', 'E', 'M', 'U'];
export const placeKeys = { temple: '6', exit: '7', beach: '8', deep: 'W', shallows: 'L' };

export const lagoonKeys = {
  stay: { label: 'Stay', keys: ['0'] },
  beach: { label: 'Beach', keys: [placeKeys.beach] },
  holdAll: { label: 'All hold course', keys: ['G'] },
  hurry: { label: 'Hurry', keys: ['F'] },
  /** With models, where F is taken by full steam. */
  run: { label: 'Run', keys: ['Y'] },
  waypoint: { label: 'Waypoint', keys: ['W'] },
  dropWaypoint: { label: 'Take the waypoint away', keys: ['Backspace'] },
  repair: { label: 'Repair first', keys: ['P'] },
  shooter: { label: 'Choose a shooter', keys: ['ArrowUp', 'ArrowDown'] },
  target: { label: 'Choose his creature', keys: ['ArrowLeft', 'ArrowRight'] },
} satisfies Record<string, Shortcut>;

const { stay, beach, holdAll, hurry, waypoint, repair, shooter, target } = lagoonKeys;

export const keyHelp: KeyHelp[] = [
  [[`${islandKeys[0]}–${placeKeys.exit}`], 'Head for an island, the temple or the exit'],
  [islandKeys.slice(5), 'The sixth, seventh and eighth islands'],
  [[stay, beach], 'Stay put; go down to the beach'],
  [[holdAll], 'Go on: every crew that has a course holds it'],
  [[shortcuts.nextSeat], 'While several crews are asked: turn to the next'],
  [[hurry], 'Full steam, or run over the stones'],
  [[skipTheCards.key], 'Skip the cards of a volley that no card could change'],
  [['Shift+click', waypoint], 'Add a waypoint. Backspace takes it away'],
  [[...shooter.keys, ...target.keys], 'Aim: choose a shooter, and his creature'],
  [['X'], 'A joker has been turned'],
  [
    [repair],
    "Play a held joker: for a shot, a search, a repair or salvage. To pass an encounter on, first type the crew's number",
  ],
  [
    [placeKeys.deep, placeKeys.shallows, beach],
    'With models: it ended in deep water, in the shallows, on a beach',
  ],
  [['Tab'], 'Type cards that a crew has turned early. Esc goes back'],
  [['Space', 'Delete'], "Use a waiting card; throw a crew's waiting cards away"],
  [['Shift+Tab'], 'Go to the buttons'],
  [['Arrows'], 'At a move: point at any spot. Enter sails there, and W makes it a waypoint'],
  openKeyHelp,
  ...boardHelp,
];
