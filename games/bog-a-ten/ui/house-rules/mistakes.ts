import { creatures, publishedIds } from '../../rules/wildlife/creatures';
import { type HouseRules, maxHits } from '../../rules/wildlife/house-rules';

/** Something wrong in one field of the form. */
export interface Mistake {
  creature: string;
  field: 'name' | 'hits';
  text: string;
}

/** A number field that has been emptied holds a string. */
function mistakeInHits(creature: string, name: string, hits: number): Mistake[] {
  if (Number.isInteger(hits) && hits >= 0 && hits <= maxHits) return [];
  return [
    { creature, field: 'hits', text: `The hits of ${name} must be a whole number from 0 to ${maxHits}.` },
  ];
}

/** What can be typed into the form but not saved, from the top of the page down. */
export function mistakesIn(rules: HouseRules): Mistake[] {
  const plain = (name: string) => name.trim().toLowerCase();
  const own = rules.creatures.flatMap(({ id, name, hits }, i): Mistake[] => {
    const called = name.trim() || `your creature number ${i + 1}`;
    const earlier = [...Object.values(creatures), ...rules.creatures.slice(0, i)];
    const text = !name.trim()
      ? `Give ${called} a name.`
      : earlier.some((other) => plain(other.name) === plain(name)) &&
        `There is already a creature called ${called}. Give this one another name.`;
    const inHits = mistakeInHits(id, called, hits);
    return text ? [{ creature: id, field: 'name', text }, ...inHits] : inHits;
  });
  return [
    ...own,
    ...publishedIds.flatMap((id) => mistakeInHits(id, `the ${creatures[id].name}`, rules.hits[id] ?? 0)),
  ];
}
