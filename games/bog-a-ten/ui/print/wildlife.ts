import { cardName, type Rank, ranks, type Suit } from '../../../../engine/cards';
import { capital } from '../../../../engine/words';
import { type Terrain, terrainSchema } from '../../rules/chart/chart';
import type { StaticData } from '../../rules/play';
import { balls, creatures, packSizes } from '../../rules/wildlife/creatures';
import { firepowerToStop, type Haunt, speciesOf } from '../../rules/wildlife/fauna';
import { runsOf, type Section, stripOf, tableOf } from '../../../../renderer/kit/print/reference';

export type Terms = Omit<StaticData, 'chart'>;

const terrains = terrainSchema.options;
const redFirst: Suit[] = ['H', 'D', 'S', 'C'];
const quiet = '–';
const colours: Record<string, string | undefined> = { SC: 'Black', HD: 'Red' };

const swimmersOnly = ' *';

/** B12. House rules can put sharks on land, where they spare nobody. */
const sparesLaunches = ({ options }: Terms, terrain: Terrain, { creature }: Haunt) =>
  creature === 'shark' && !options.sharksAttackLaunches && (terrain === 'deep' || terrain === 'shallows');

const canBeMet = (terms: Terms, terrain: Terrain, haunt: Haunt | undefined): haunt is Haunt =>
  haunt !== undefined && (terms.options.swimming || !sparesLaunches(terms, terrain, haunt));

function brings(terms: Terms, terrain: Terrain, rank: Rank, suit: Suit): string {
  const haunt = terms.fauna.table[terrain][`${rank}${suit}`];
  if (!canBeMet(terms, terrain, haunt)) return quiet;
  const name = capital(speciesOf(terms, haunt.creature).name);
  return sparesLaunches(terms, terrain, haunt) ? name + swimmersOnly : name;
}

/** The suits of a rank share a row where they bring the same on every terrain. */
function rowsOf(terms: Terms, rank: Rank): string[][] {
  const possible = redFirst.filter((suit) => rank !== 'A' || suit !== 'S');
  const rowOf = (suit: Suit) => terrains.map((terrain) => brings(terms, terrain, rank, suit));
  return possible.flatMap((suit) => {
    const row = rowOf(suit);
    const alike = possible.filter((other) => rowOf(other).every((cell, i) => cell === row[i]));
    if (alike[0] !== suit || row.every((cell) => cell === quiet)) return [];
    const colour = colours[alike.join('')];
    const cards = colour
      ? `${colour} ${rank}`
      : alike.map((each) => cardName({ rank, suits: each })).join(' ');
    return [[alike.length === possible.length ? rank : cards, ...row]];
  });
}

export function encounters(terms: Terms): Section {
  const rows = [...ranks.flatMap((rank) => rowsOf(terms, rank)), ['A♠', ...terrains.map(() => 'Bog-A-Ten')]];
  return {
    title: 'What finds you',
    rule: 'B10–B12',
    wide: true,
    table: tableOf(['Card', ...terrains.map(capital)], rows),
    points: [
      [
        'Keep turning',
        `until a card brings nothing (the closing card), then fight them all.${
          rows.flat().some((cell) => cell.endsWith(swimmersOnly)) ? `${swimmersOnly} Swimmers only.` : ''
        }`,
      ],
    ],
  };
}

const comings = { single: 'Alone', pack: 'Pack', multitude: 'Pack × 2' };

/** Lists only the creatures that can be met. */
export function bestiary(terms: Terms): Section {
  const met = terrains.flatMap((terrain) =>
    Object.values(terms.fauna.table[terrain]).filter((haunt) => canBeMet(terms, terrain, haunt)),
  );
  const all = [...new Set([...met.map(({ creature }) => creature), 'tentacle'])]
    .map((id) => ({ id, ...speciesOf(terms, id) }))
    .sort((a, b) => a.hits - b.hits);
  const fleesAt = (creature: (typeof all)[number]) => {
    const enough = firepowerToStop(creature, terms.options);
    return enough <= creature.hits ? enough : quiet;
  };
  const flees = all.some((creature) => fleesAt(creature) !== quiet);
  return {
    title: 'Creatures',
    rule: terms.options.bestiary ? 'B31, B32' : 'B10',
    table: {
      centred: true,
      head: ['Creature', 'Hits', 'Dies to', ...(flees ? ['Flees'] : []), 'Comes'],
      rows: all.map((creature) => ({
        picture: creature.picture,
        cells: [
          capital(creature.name) + (creature.killsOnAce ? ' †' : '') + (creature.simultaneous ? ' ‡' : ''),
          creature.hits,
          creature.undying ? 'Never' : creature.hits + 1,
          ...(flees ? [fleesAt(creature)] : []),
          creature.id === 'tentacle' ? 'By ball' : comings[creature.comes],
        ],
      })),
    },
    points: [
      flees && ['Flees', 'from that much firepower or more, and does not attack.'],
      all.some(({ killsOnAce }) => killsOnAce) && ['†', 'Kills only on an ace.'],
      all.some(({ simultaneous }) => simultaneous) && [
        '‡',
        `Strikes back even as it dies. Its number cards${terms.options.jokers > 0 ? ' and jokers' : ''} miss.`,
      ],
    ],
  };
}

export const packs: Section = {
  title: 'The size of a pack',
  rule: 'B13',
  table: stripOf(
    'Card',
    'Pack',
    runsOf(ranks, (rank) => packSizes[rank]),
  ),
  points: [['The closing card', 'sizes the first pack. Turn another card for each pack after it.']],
};

export const waking = (terms: Terms): Section => ({
  title: 'Bog-A-Ten wakes',
  rule: 'B14–B16',
  points: [
    ['The ace of spades', 'as an encounter card cancels every other encounter this turn.'],
    [
      'Launches in deep water',
      `draw straws. The short one draws a ball (${balls.join(', ')}) and fights that many ${creatures.tentacle.name}s, of ${speciesOf(terms, 'tentacle').hits} hits each.`,
    ],
  ],
});
