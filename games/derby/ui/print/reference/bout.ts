import { capital, count } from '../../../../../engine/words';
import { cardsForAMove } from '../../../rules/cards/chores';
import { extraJams } from '../../../rules/jam/jam';
import { type Preset, presetOf } from '../../../rules/presets';
import { type Options, roundsInJam } from '../../../rules/setup';
import { poiseFrom } from '../../../rules/skaters';
import { rookieProfiles } from '../../../rules/teams/rookies';
import { attributes } from '../../../rules/teams/team';
import { lap, startingCells } from '../../../rules/track';
import { type Section, tableOf } from '../../../../../renderer/kit/print/reference';
import { lengthInWords } from '../../setup/half-length';

export function bout(options: Options): Section {
  const { leadJammer, firstCall } = presetOf({ options });
  const from = firstCall > 1 ? `, from round ${firstCall} on` : '';
  return {
    title: 'The bout',
    rule: 'D7, D32, D35',
    points: [
      [
        `Two halves of ${lengthInWords(options.halfLength)}.`,
        `If level, play single jams${leadJammer ? ' that nobody can call off,' : ''} ${options.stakes === 'final' ? 'until a team is ahead' : `up to ${extraJams} times, and then it is a draw`}.`,
      ],
      [
        `A jam lasts ${count(roundsInJam({ options }), 'round')}${leadJammer ? ',' : '.'}`,
        leadJammer ? `unless the lead jammer calls it off after her move${from}.` : '',
      ],
      [
        'The core rule.',
        'A card within its attribute beats one over it. Otherwise the higher wins. A is 1, J 11, Q 12 and K 13.',
      ],
    ],
  };
}

function dealing({ speedCard, handSize }: Preset): [string, string] {
  switch (speedCard) {
    case 'laid':
      return [
        'Shuffle and draw',
        'two cards for each skater on the track. Lay a speed card face down on each, and fill your hand.',
      ];
    case 'hand':
      return [
        'Shuffle.',
        `Fill your hand to ${handSize} as each round begins. A jammer with too few cards draws up to ${cardsForAMove}.`,
      ];
    case 'either':
      return ['Shuffle one deck.', 'Deal ten cards to each coach, and one face down on each skater.'];
  }
}

function round({ blockers, speedCard }: Preset): string {
  if (blockers === 'together') return 'move the pack, and then the two jammers.';
  return speedCard === 'either'
    ? 'activate everyone from front to back. Level skaters all play their cards first: the higher speed card goes first, then the higher strategy card, then the inside.'
    : 'activate everyone from front to back. Ties go to the higher speed card, then the higher Speed, then the inside.';
}

export const jam = (rules: Preset): Section => ({
  title: 'A jam',
  rule: rules.setSkaters ? 'D40–D42' : rules.refill === 'round' ? 'D8–D10, D36' : 'D8–D13',
  numbered: true,
  points: [
    rules.setSkaters
      ? ['Line up', 'the five set skaters. Your pivot may change places with any of your blockers.']
      : [
          'Line up',
          'a pivot, three blockers and a jammer, in secret. A skater is tired, with 1 less in every attribute, if she skated the last jam of this half, or 2 for the last two.',
        ],
    rules.blockers === 'together' && [
      'Start',
      "on the track's P, B and J. The home team is outside first, and the teams swap for every jam.",
    ],
    dealing(rules),
    ['Each round,', round(rules)],
  ],
});

export const setSkatersTable: Section = {
  title: 'The set skaters',
  rule: 'D40',
  wide: true,
  table: tableOf(
    ['Post', ...attributes.map(capital), 'Poise'],
    Object.entries(rookieProfiles).map(([post, profile]) => [
      capital(post),
      ...attributes.map((attribute) => profile[attribute]),
      poiseFrom(profile),
    ]),
    true,
  ),
};

export const starts = ({ setSkaters }: Preset): Section => ({
  title: 'Starting places',
  rule: setSkaters ? 'D9, D40' : 'D9',
  table: tableOf(
    ['Post', 'Pivot', '1st', '2nd', '3rd', 'Jammer'],
    [
      ['Behind the line', ...startingCells(false).map(({ distance }) => Math.abs(distance))],
      ['Lane, if inside', ...startingCells(false).map(({ lane }) => lane)],
      ['Lane, if outside', ...startingCells(true).map(({ lane }) => lane)],
    ],
    true,
  ),
  points: [
    ['The blockers', 'are 1st, 2nd and 3rd.'],
    ['The home team', 'starts outside, and the teams swap for every jam.'],
  ],
});

export const scoring = ({ leadJammer, outOfPlay, firstPassScores, starPass }: Preset): Section => ({
  title: 'Scoring',
  rule: firstPassScores ? 'D44' : starPass ? 'D30–D33' : 'D30, D31, D39',
  points: [
    leadJammer && [
      'The lead jammer',
      `is the first to get past every blocker${outOfPlay ? ' who is not out of play ahead' : ''}.`,
    ],
    [
      'A point',
      firstPassScores
        ? 'for each opposing blocker that your jammer passes, the first time too.'
        : `for each opposing blocker that your jammer laps, by getting more than ${lap} ahead. An absent one counts with her most lapped team-mate.`,
    ],
    starPass && [
      'Pass the star',
      'once in a jam, after her move, to her own pivot within one segment and one lane.',
    ],
  ],
});
