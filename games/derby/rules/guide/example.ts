import { answer, cards, command, type ScriptStep, lots } from '../../../../engine/guide';

/** Such as `route('3 3 4')`: the lane of each step. */
const route = (lanes: string): ScriptStep => answer({ lanes: lanes.split(' ').map(Number) });
const letBy = lots('none');

export const orders = (block: string, whip: string): ScriptStep[] =>
  [0, 1].map((seat) => command({ do: 'orders', seat, block, whip }));

/**
 * The stretches of Michael Wenman's published example that the guide plays by itself. The skaters, cards and
 * distances are his, and the lanes are ours.
 */
export const example = {
  lineUps: [0, 1].map(() => answer({ skaters: [0, 1, 2, 3, 4], trained: null })),
  veronica: [route('2 1 1 1')],
  toTheBlock: [
    ...[...cards('3H 7H 3C'), route('5 5 5 5 4 4 4')],
    ...[...cards('2H'), route('2 1 1')],
    ...[...cards('7S 6C 5D'), route('3 3 3 3 3 4 4')],
    ...[...cards('4H'), route('4 4 4 3 4 5'), ...letBy],
    ...[...cards('8C 5S 3D'), route('2 2 2 2 2 3 3 3')],
  ],
  toRoundTwo: [
    route('3'),
    ...[...cards('2D'), route('5 5 5 4 4')],
    ...[...cards('9D 8D 5C'), route('4 5 6 6 6 6 6 6 6'), ...letBy],
    ...[...cards('4C'), route('4 4 4 4 4 4 3 3'), ...letBy],
    ...cards('2D 4D'),
  ],
  belle: [route('4 4 3 2 2 2 2 2 2')],
  toTheEnd: [
    ...[command({ do: 'thrust', thrust: 2 }), ...cards('AC'), route('3 3 3 4')],
    ...[...cards('7D 7C 5S'), route('2 2 2 2 1 1 1 1 1')],
    ...[...cards('3H'), route('3 2 1 1 1 1 1 1')],
  ],
};
