import { cardName, suits } from '../../../../engine/cards';
import { capital, count } from '../../../../engine/words';
import { extraJams } from '../../rules/jam/jam';
import { mostThrust } from '../../rules/activation/thrust';
import { chainGap, inPlayWithin } from '../../rules/pack/out-of-play';
import { roundsInBox } from '../../rules/jam/penalties';
import type { Options } from '../../rules/setup';
import { roundsInJam } from '../../rules/setup';
import { mostPenalties } from '../../rules/skaters';
import { abilities, supportCrew } from '../../rules/teams/team';
import { lap, lanes, startingCells } from '../../rules/track';
import { injuryFrom } from '../../rules/activation/trials';
import { type Reference, type Section, stripOf, tableOf } from '../../../../renderer/kit/print/reference';
import { lengthInWords } from '../setup/half-length';

const bout = (options: Options): Section => ({
  title: 'The bout',
  rule: 'D7, D11, D32',
  points: [
    [
      `Two halves of ${lengthInWords(options.halfLength)}.`,
      `If the scores are level, play single jams that nobody can call off, ${options.stakes === 'final' ? 'until a team is ahead' : `up to ${extraJams}, and then it is a draw`}.`,
    ],
    [
      `A jam lasts ${count(roundsInJam({ options }), 'round')},`,
      'unless the lead jammer calls it off at the end of her activation.',
    ],
    ['Your hand', 'is two cards for each skater on the track. A is 1, J 11, Q 12 and K 13.'],
  ],
});

const jam: Section = {
  title: 'A jam',
  rule: 'D8–D13',
  numbered: true,
  points: [
    [
      'Line up',
      'a pivot, three blockers and a jammer, in secret. A skater has 1 less Speed if she skated the last jam of this half, and 2 less for the last two.',
    ],
    ['Shuffle and draw.', 'Lay a speed card face down on each skater, and fill your hand.'],
    [
      'Each round,',
      'activate everyone from front to back. Ties go to the higher speed card, then the higher Speed, then the inside.',
    ],
  ],
};

const starts: Section = {
  title: 'Starting places',
  rule: 'D9',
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
};

const activation: Section = {
  title: 'An activation',
  rule: 'D14–D21',
  numbered: true,
  points: [
    ['Thrust.', `Add a token, drop one or keep them, from 1 to ${mostThrust}.`],
    [
      'Steps',
      'are her speed card × her thrust. A card above her Speed counts as Speed + 1, and strains her: 1 less Speed for the half.',
    ],
    [
      'Play a strategy card,',
      'from your hand or the deck. Its rank, up to her Strategy, is her laterals and her grip.',
    ],
    [
      'Above her Strategy',
      'it confuses her: 2 less Strategy next time. Play a still higher card, or she is dazed, with no laterals or grip.',
    ],
    [
      'Skate.',
      'A lateral shifts one step by one lane. If she pulls up behind someone, her thrust drops to 1.',
    ],
    ['Lay a new speed card,', 'and fill your hands.'],
  ],
};

const marks: Section = {
  title: 'Marks on the bends',
  rule: 'D18, D19',
  points: [
    ['A red arrow.', 'If it is no higher than her speed card, she takes an extra step.'],
    [
      'A yellow diamond.',
      'If it is higher than her grip, her next step is flung a lane outward. One lateral holds her lane, and two go inward.',
    ],
  ],
};

const scoring: Section = {
  title: 'Scoring',
  rule: 'D30–D33',
  points: [
    ['The lead jammer', 'is the first to get past every blocker who is not out of play ahead.'],
    [
      'A point',
      `for each opposing blocker that your jammer laps, by getting more than ${lap} ahead. An absent blocker counts with her most lapped team-mate.`,
    ],
    ['Pass the star', 'once in a jam, after her move, to her own pivot within one segment and one lane.'],
  ],
};

const pack: Section = {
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

const blocking: Section = {
  title: 'Blocks and whips',
  rule: 'D22–D24, D28',
  points: [
    [
      'Zones',
      "are in a skater's own segment: inner is one lane away, and outer two. She gives one block or whip a round.",
    ],
    [
      'Block',
      'with one card, or up to two in the inner zone. The mover guards with up to two. A card lands unless its suit is matched.',
    ],
    ['Force', "is the highest landed rank within the blocker's Strength."],
    ['Brace', `is the highest guarding rank within the mover's poise.`],
    [
      'A whip',
      "from a team-mate's inner zone gives half the giver's Strength in steps, rounded up, once in a move.",
    ],
  ],
};

const results: Section = {
  title: 'What a block does',
  rule: 'D24',
  wide: true,
  table: tableOf(
    ['Result', 'When', 'The mover'],
    [
      ['Dodged', 'No card lands', 'Goes on'],
      ['Jostled', 'Force is no higher than brace', 'Goes on, then loses a thrust token, but not her last'],
      ['Down', 'Force is higher, and two cards landed', 'Stops, loses all thrust and takes a Soul test'],
      [
        'Out of bounds',
        `Force is higher, one card landed, and she is in lane 1 or ${lanes}`,
        'Stops and loses all thrust',
      ],
      ['Stopped', 'Force is higher in any other case', 'Stops, and her thrust drops to 1'],
    ],
  ),
};

const injuries = ({ stakes }: Options): Section => ({
  title: 'Soul tests and penalties',
  rule: 'D25–D27',
  table: stripOf(
    'Suit',
    'Injures',
    suits.map((suit) => [
      cardName({ rank: 'A', suits: suit }).slice(1),
      capital(injuryFrom({ rank: 'A', suits: suit })),
    ]),
  ),
  points: [
    [
      'Soul test.',
      'Turn the top card of her deck. Above her Soul, she loses 1 from that attribute for the bout.',
    ],
    stakes !== undefined && ['An injury by a king', "also costs her the team's next bout."],
    [
      'A wild hit',
      "is a picture card that lands, above the blocker's Strength. It beats any brace. Turn a card: above the blocker's Soul is a penalty, and a point to the other team.",
    ],
    [
      'The box',
      `holds her for this round and ${roundsInBox - 1} more. With ${mostPenalties} penalties she is out of the bout.`,
    ],
  ],
});

export const referenceFor = (options: Options): Reference => ({
  terms: [
    `Halves of ${lengthInWords(options.halfLength)}`,
    `${count(roundsInJam({ options }), 'round')} in a jam`,
    ...(options.stakes ? [options.stakes === 'final' ? "A league's final" : 'A league bout'] : []),
  ],
  sides: [
    [bout(options), jam, starts, pack, activation, marks, scoring],
    [
      results,
      blocking,
      injuries(options),
      {
        title: 'Abilities',
        rule: 'D3',
        points: Object.entries(abilities).map(([name, { effect }]) => [`${name}.`, effect]),
      },
      {
        title: 'Support crew',
        rule: 'D4',
        points: Object.entries(supportCrew).map(([name, effect]) => [`${name}.`, effect]),
      },
    ],
  ],
});
