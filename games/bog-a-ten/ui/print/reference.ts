import { anySuit, type Card, joker, ranks } from '../../../../engine/cards';
import { same } from '../../../../engine/json';
import { count } from '../../../../engine/words';
import { fullCrew, rangeOf, soundLaunch } from '../../rules/crew';
import { type Options, usualPreset } from '../../rules/options';
import { boardingRange, gunRange } from '../../rules/rivalry/reach';
import { shotDamage } from '../../rules/rivalry/shooting';
import { searchesPerIsland } from '../../rules/turn/search';
import { cardsKept } from '../../rules/shoe';
import { idolStone, lastStone } from '../../rules/turn/temple';
import { isHigh, jokerValue, tokensFor, valueOf, weaponOf } from '../../rules/values';
import { type Reference, runsOf, type Section, stripOf } from '../../../../renderer/kit/print/reference';
import { clubNight } from './club-night';
import { bestiary, encounters, packs, type Terms, waking } from './wildlife';

const cardOf = (rank: Card['rank']): Card => ({ rank, suits: anySuit });
const highCards = ranks.map(cardOf).filter(isHigh);

const turn = (options: Options): Section => ({
  title: 'The turn',
  rule: 'B6–B9',
  numbered: true,
  points: [
    [
      'Move,',
      `all choosing at once. Sail as far as your integrity, ${soundLaunch} at most, and stop if you touch land. Or climb from a beach to its island, or go back down.`,
    ],
    ['Encounters.', 'Each crew turns a card for its terrain.'],
    ['Fight,', `or ${options.rivalry ? 'take one action' : 'search'} if nothing found you.`],
    ['End.', 'All crews finish a phase before the next begins.'],
  ],
});

const fighting = (options: Options): Section => ({
  title: 'Fighting',
  rule: 'B17–B20',
  numbered: true,
  points: [
    options.aimAfterCards
      ? ['Turn, then aim.', 'Turn a card for each man, hero first, and then give each a target.']
      : ['Aim, then turn.', 'Give each man a target, and then turn a card for each, hero first.'],
    [
      'Firepower',
      `is the card (${highCards.map((card) => `${card.rank} ${valueOf(card)}`).join(', ')}), plus ${weaponOf(0, false)} for the hero or ${weaponOf(1, false)} for a retainer. A total of more than its hits kills a creature.`,
    ],
    [
      'Each creature left',
      'turns a card. J, Q, K or A kills a man, the hero last. A number card takes that much integrity in water, and misses on land.',
    ],
  ],
});

const searching = (options: Options): Section => ({
  title: 'Searching an island',
  rule: 'B21, B22',
  table: stripOf(
    'Card',
    'Tokens',
    runsOf([...ranks, ...(options.jokers > 0 ? [joker.rank] : [])], (rank) => tokensFor(cardOf(rank))),
  ),
  points: [
    [
      "The card's colour",
      `is the tokens' colour. Each crew may search ${count(options.islandsPerCrew, 'island')}, with ${searchesPerIsland} searches on each.`,
    ],
  ],
});

const temple = (options: Options): Section => ({
  title: 'The temple, and winning',
  rule: 'B23–B25, B29',
  points: [
    [
      `Cross ${count(options.stonesPerTurn, 'stone')} a turn,`,
      `${lastStone} in all, with no encounters and no turning back. Draw a straw on each. Red or black takes a token of that colour, or else a man.`,
    ],
    [
      `Survive stone ${idolStone}`,
      'and you have an idol. Carry it to the exit to win. Ties go to most men, then most integrity.',
    ],
  ],
});

const disaster = (options: Options): Section => ({
  title: 'Sunk or wiped out',
  rule: options.relief ? 'B26–B28, B53' : 'B26–B28',
  points: [
    [
      'Afloat at integrity 0,',
      options.swimming
        ? `the crew swims ${rangeOf({ integrity: 0 })} a turn. In water it adds nothing to its cards, and number cards miss it.`
        : 'the launch sinks, and its crew is lost.',
    ],
    [
      'A lost crew',
      options.elimination
        ? 'is out of the game.'
        : options.relief
          ? `starts again on its last beach, with ${fullCrew} men, a sound launch and half the tokens of each colour that it found, rounded up.`
          : `starts again on its mark, with ${fullCrew} men, a sound launch and ${options.startingJoker ? 'a joker' : 'nothing else'}.`,
    ],
  ],
});

const shoe = (options: Options): Section => ({
  title: 'The shoe',
  rule: 'B4',
  points: [
    [
      'From two decks,',
      `set aside both aces of spades. Shuffle, keep ${cardsKept} cards, and shuffle in the aces${options.jokers > 0 ? ` and ${count(options.jokers, 'joker')}` : ''}.`,
    ],
  ],
});

const jokers: Section = {
  title: 'Jokers',
  rule: 'B35–B41',
  points: [
    ['Keep one', "that comes up as an encounter, as a pack's size or against a crew, and turn again."],
    ['Pass', 'one creature or pack on to another crew.'],
    [
      'Fire',
      `it as a card of ${jokerValue}, or search with it for ${tokensFor(joker)} tokens of one colour.`,
    ],
    ['Repair', "before you move, by a card's value."],
    [
      'Salvage',
      'on a quiet beach, by suit: ♥ a retainer, ♦ a red token, ♠ a black token, ♣ repairs or a raft.',
    ],
    ["A creature's joker", `in water kills a man and takes ${jokerValue} integrity. On land it misses.`],
  ],
};

const rivalry: Section = {
  title: 'Crew against crew',
  rule: 'B42–B46',
  points: [
    ['With no encounter,', 'take one action, such as a search or one of these.'],
    [
      `Shoot within ${gunRange}.`,
      `Turn a card for each man. Each J, Q, K or A takes ${shotDamage} off the launch or wounds a man, and two wounds kill. A♠ kills the man you choose.`,
    ],
    [
      'Fight hand to hand',
      `on the same beach or island, or within ${boardingRange} in water. Every man turns a card. Each J, Q or K more than the other side wins a token, the idol or the launch.`,
    ],
    ['Trade', 'tokens, jokers and idols, at the same range.'],
  ],
};

const termsOf = ({ options, house }: Terms): string[] =>
  [
    same(options, usualPreset.options) && usualPreset.name,
    house !== null && `House rules: ${house}`,
    options.bestiary ? 'The larger bestiary' : 'The basic creatures',
    options.neanderthals && 'Neanderthals',
    options.jokers > 0 && count(options.jokers, 'joker'),
    options.rivalry && 'Crew against crew',
    options.swimming ? 'Swimming' : 'No swimming',
    options.sharksAttackLaunches && 'Sharks attack launches',
    options.aimAfterCards && 'Aim after the cards',
    options.elimination && 'Elimination',
    `${count(options.islandsPerCrew, 'island')} for each crew`,
    `${count(options.stonesPerTurn, 'stone')} a turn`,
  ].filter((term) => term !== false);

/** Beyond so many rows of cards and creatures, the two tables need a side to themselves, and then one each. */
const mostRows = { amongTheRules: 17, together: 42 };

function sidesFor(terms: Terms): Section[][] {
  const { options } = terms;
  const [cards, creatures] = [encounters(terms), bestiary(terms)];
  const rows = [cards, creatures].flatMap(({ table }) => table?.rows ?? []).length;
  const extras = [...(options.jokers > 0 ? [jokers] : []), ...(options.rivalry ? [rivalry] : [])];
  const meeting = [packs, waking(terms), fighting(options)];
  const rest = [
    searching(options),
    temple(options),
    disaster(options),
    ...clubNight(options),
    shoe(options),
    ...extras,
  ];
  if (extras.length === 0 && rows <= mostRows.amongTheRules)
    return [[cards, turn(options), creatures, ...meeting, ...rest]];
  if (rows <= mostRows.together)
    return [
      [turn(options), ...rest],
      [cards, creatures, ...meeting],
    ];
  return [
    [cards, turn(options), ...meeting],
    [creatures, ...rest],
  ];
}

export const referenceFor = (terms: Terms): Reference => ({ terms: termsOf(terms), sides: sidesFor(terms) });
