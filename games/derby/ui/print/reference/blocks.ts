import { cardName, suits } from '../../../../../engine/cards';
import { capital } from '../../../../../engine/words';
import { clearEdge, mostGuards } from '../../../rules/activation/block-terms';
import { injuryFrom } from '../../../rules/activation/trials';
import { roundsInBox } from '../../../rules/jam/penalties';
import type { Preset } from '../../../rules/presets';
import type { Options } from '../../../rules/setup';
import { mostPenalties } from '../../../rules/skaters';
import { lanes } from '../../../rules/track';
import { type Section, tableOf } from '../../../../../renderer/kit/print/reference';

const poise = "the mover's poise, which is halfway between her Soul and her Strength, rounded up";

const oneCardEach: Section = {
  title: 'Blocks',
  rule: 'D43',
  points: [
    ['A skater may block', 'once in a round, when a rival comes level with her, one or two lanes away.'],
    ['Each plays one card,', `in secret. The block is on the blocker's Strength, and the guard on ${poise}.`],
    [
      'If the block wins',
      "by the core rule, the mover stops, and her thrust becomes 1. A tie is the mover's. Suits do not matter.",
    ],
  ],
};

export function blocking({ fullBlocks, blockers, thrust }: Preset): Section {
  if (!fullBlocks) return oneCardEach;
  const singly = blockers === 'singly';
  return {
    title: 'Blocks and whips',
    rule: singly ? 'D22–D24, D28' : 'D22–D24, D37',
    points: [
      [
        'Zones',
        `are level with a ${singly ? 'skater' : 'blocker'}: inner is one lane away, and outer two. She gives one block ${singly ? 'or whip a round' : 'a round, if her formation has one left'}.`,
      ],
      [
        'Block',
        `with 1 card, or 2 in the inner zone or if her Strategy is ${clearEdge} or more above the mover's.`,
      ],
      [
        'Guard',
        `with ${mostGuards}: one fewer if her Strategy is the lower, and one fewer at thrust ${thrust.most}. A block card lands unless its suit is matched.`,
      ],
      [
        'Compare',
        `the best landed card, on the blocker's Strength, with the best guard, on ${poise}. A tie is the mover's.`,
      ],
      [
        'A whip',
        `in the inner zone of a team-mate ${singly ? '' : 'in that formation '}adds ${singly ? "half the giver's Strength in steps, rounded up" : "the giver's Strength in steps"}, once in a move.`,
      ],
    ],
  };
}

export const results: Section = {
  title: 'What a block does',
  rule: 'D24',
  table: tableOf(
    ['When', 'The mover'],
    [
      ['None lands', 'Dodges, and goes on'],
      ['Guard wins', "Is jostled, and loses the landed card's rank in steps"],
      ['Block wins', `Stops, with thrust 1. In lane 1 or ${lanes} she is out of bounds, with none`],
      ['…and both land', 'Is down, with no thrust, and takes a Soul test'],
    ],
  ),
};

export const fouls: Section = {
  title: 'Fouls',
  rule: 'D26, D27',
  points: [
    [
      'Once a jam for each team,',
      'whoever is losing a block may swap her best card for the top of her deck. The new card stands.',
    ],
    [
      'If it does better,',
      `turn another. Over her Soul is a penalty: a point to the other team, and the box for this round and ${roundsInBox - 1} more. With ${mostPenalties} penalties she is out of the bout.`,
    ],
  ],
};

const injuriesBySuit = suits
  .map((suit) => ({ rank: 'A' as const, suits: suit }))
  .map((card) => `${cardName(card).slice(1)}\u00a0${capital(injuryFrom(card))}`)
  .join(', ');

export const injuries = ({ stakes }: Options): Section => ({
  title: 'Soul tests',
  rule: 'D25',
  points: [
    ['Turn a card.', `Over her Soul, she loses 1 for the bout: ${injuriesBySuit}.`],
    stakes !== undefined && ['An injury by a king', "also costs her the team's next bout."],
  ],
});
