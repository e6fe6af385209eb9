import { cardName, type Rank, ranks, suits } from '../../../../engine/cards';
import { capital, count, listed } from '../../../../engine/words';
import { type Terrain, terrainSchema } from '../chart/chart';
import type { Options } from '../options';
import type { CreatureId } from '../wildlife/creatures';
import { type Fauna, firepowerToStop, speciesOf } from '../wildlife/fauna';
import { some } from './phrases';

interface Wildlife {
  fauna: Fauna;
  options: Options;
}

const comings = {
  single: 'Comes alone.',
  pack: 'Comes in a pack of 1 to 6.',
  multitude: 'Comes in a swarm of 2 to 12.',
};

/** How a creature departs from B18 and B19. */
export function quirksOf(wildlife: Wildlife, id: CreatureId): string[] {
  const creature = speciesOf(wildlife, id);
  const { hits, undying, killsOnAce, simultaneous } = creature;
  const stoppedAt = firepowerToStop(creature, wildlife.options);
  return [
    stoppedAt <= hits && `${stoppedAt} drives it off${undying ? ', and it never dies' : ''}.`,
    killsOnAce && 'It kills only on an ace.',
    simultaneous && 'It strikes back even as it dies.',
  ].filter((quirk) => typeof quirk === 'string');
}

/** What a player needs to know of a creature, a sentence at a time. */
export function habitsOf(wildlife: Wildlife, id: CreatureId): string[] {
  const { hits, undying, simultaneous, comes, kind, bounty } = speciesOf(wildlife, id);
  const lineage =
    kind &&
    `${capital(some(speciesOf(wildlife, kind)))} with a price on its head: ${count(bounty ?? 0, 'token')} of each colour.`;
  return [
    lineage ?? (id === 'tentacle' ? 'Comes 2 to 8 at a time.' : comings[comes]),
    !undying && (hits === 0 ? 'Any shot kills it.' : `${hits + 1} kills it.`),
    ...quirksOf(wildlife, id),
    simultaneous && 'Its number cards always miss.',
    id === 'shark' && !wildlife.options.sharksAttackLaunches && 'It leaves launches alone.',
  ].filter((habit) => typeof habit === 'string');
}

const pairs: Record<string, string | undefined> = { SC: 'black', HD: 'red' };

/** "Q", "red K" or "K♥ K♦ K♣": the cards of a rank that bring a creature. */
function cardsOf({ table }: Fauna, terrain: Terrain, rank: Rank, id: CreatureId): string[] {
  const possible = suits.filter((suit) => rank !== 'A' || suit !== 'S');
  const bring = possible.filter((suit) => table[terrain][`${rank}${suit}`]?.creature === id);
  const colour = pairs[bring.join('')];
  if (bring.length === possible.length) return [rank];
  return colour ? [`${colour} ${rank}`] : bring.map((suit) => cardName({ rank, suits: suit }));
}

/** Where it is met, and on which cards: "Deep: K and A". */
export function hauntsOf({ fauna }: Wildlife, id: CreatureId): string[] {
  const haunts = terrainSchema.options.flatMap((terrain) => {
    const cards = ranks.flatMap((rank) => cardsOf(fauna, terrain, rank, id));
    return cards.length > 0 ? [`${capital(terrain)}: ${listed(cards)}`] : [];
  });
  return id === 'tentacle' ? ['Deep: A♠, turned by anyone', ...haunts] : haunts;
}
