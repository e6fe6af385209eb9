import { computed, type Ref } from 'vue';
import { type Rank, type Suit, suits } from '../../../../engine/cards';
import type { Terrain } from '../../rules/chart/chart';
import { faunaOf, publishedHaunt } from '../../rules/wildlife/fauna';
import type { HouseRules } from '../../rules/wildlife/house-rules';
import type { Cell } from '../../rules/wildlife/tables';

/** The suits that can be changed. The ace of spades is Bog-A-Ten's. */
export const suitsOf = (rank: Rank): Suit[] => suits.filter((suit) => rank !== 'A' || suit !== 'S');

/** The encounter table of some house rules, as an editor reads and changes it. An empty id is no encounter. */
export function useEncounterCells(rules: Ref<HouseRules>) {
  const fauna = computed(() => faunaOf(rules.value.options, rules.value));

  const creatureAt = (terrain: Terrain, rank: Rank, suit: Suit): string =>
    fauna.value.table[terrain][`${rank}${suit}`]?.creature ?? '';

  const publishedAt = (terrain: Terrain, rank: Rank, suit: Suit): string =>
    publishedHaunt(rules.value.options, terrain, rank, suit)?.creature ?? '';

  /** Only what differs from the published table is kept. */
  function put(terrain: Terrain, rank: Rank, some: Suit[], creature: string): void {
    const cells: Partial<Record<Cell, string | null>> = { ...rules.value.encounters[terrain] };
    for (const suit of some) {
      if (creature === publishedAt(terrain, rank, suit)) Reflect.deleteProperty(cells, `${rank}${suit}`);
      else cells[`${rank}${suit}`] = creature || null;
    }
    rules.value.encounters[terrain] = cells;
  }

  return { fauna, creatureAt, publishedAt, put };
}
