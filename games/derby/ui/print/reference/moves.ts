import { chainGap, inPlayWithin } from '../../../rules/pack/out-of-play';
import { leastPace } from '../../../rules/pack/pace';
import type { Preset } from '../../../rules/presets';
import type { Section } from '../../../../../renderer/kit/print/reference';

export const formationsDrawn: Section = {
  title: "Your pack card's suit is your formation",
  rule: 'D37',
  wide: true,
  hasFigure: true,
};

export const packCard: Section = {
  title: 'The pack',
  rule: 'D37',
  numbered: true,
  points: [
    [
      'Both play a pack card',
      "in secret, and compare them on the pivots' Strategy. A tie goes to the team that is behind, or else to the one that started inside.",
    ],
    [
      "The winner's rank",
      `is how far the pack's front row moves: ${leastPace} at least, and her pivot's Speed at most. Her blockers take the front two rows, and the others the next two. Her jammer goes first.`,
    ],
  ],
};

export const outOfPlay: Section = {
  title: 'The pack',
  rule: 'D29',
  points: [
    [
      'After each round',
      `it is the largest chain of both teams' blockers, each within ${chainGap} of the next.`,
    ],
    [
      `More than ${inPlayWithin} from it,`,
      'a blocker is out of play, and cannot block or whip. Ahead, she must drop a thrust token. Behind, she must add one.',
    ],
  ],
};

type Points = NonNullable<Section['points']>;

const underStress = ({ speedCard }: Preset): Points => [
  [
    speedCard === 'hand' ? 'Play a speed card.' : 'Turn her speed card.',
    'Her steps are its rank × her thrust. Over her Speed it counts as Speed + 1, and strains her: 1 less Speed for the jam.',
  ],
  [
    'Play a strategy card,',
    'from your hand or the deck. Its rank, up to her Strategy, is her laterals and her grip.',
  ],
  [
    'Over her Strategy',
    'it confuses her: 2 less Strategy after this move, until the end of her next. Play a still higher card, or she is dazed, with no laterals or grip.',
  ],
];

const withoutStress: Points = [
  ['Turn up her card,', 'and play one from your hand. Say which is speed and which is strategy.'],
  ['Her steps', 'are the speed card, up to her Speed, × her thrust.'],
  ['Her laterals', 'are the strategy card, up to her Strategy.'],
];

export function activation(rules: Preset): Section {
  const { thrust, stress, speedCard, blockers } = rules;
  const start = thrust.atStart > 0 ? ` She starts a jam with ${thrust.atStart}.` : '';
  return {
    title: blockers === 'together' ? "A jammer's move" : 'An activation',
    rule: { laid: 'D14–D21', hand: 'D14–D20, D38', either: 'D42' }[speedCard],
    numbered: true,
    points: [
      ['Thrust.', `Add a token, drop one or keep them, from ${thrust.least} to ${thrust.most}.${start}`],
      ...(stress ? underStress(rules) : withoutStress),
      [
        'Skate.',
        'A lateral shifts one step by one lane. If she pulls up behind someone, her thrust drops to 1.',
      ],
      speedCard === 'laid' && ['Lay a new speed card,', 'and fill your hands.'],
      speedCard === 'either' && ['Deal her a new card', 'face down, and fill your hands.'],
    ],
  };
}

export const marks: Section = {
  title: 'Marks on the bends',
  rule: 'D18, D19',
  points: [
    ['A red arrow', 'no higher than her speed card gives an extra step.'],
    [
      'A yellow diamond',
      'higher than her grip flings her next step a lane outward. One lateral holds her lane, and two go inward.',
    ],
  ],
};
