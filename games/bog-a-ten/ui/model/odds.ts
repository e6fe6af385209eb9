import type { BogATen } from '../../rules';
import { isInland } from '../../rules/crew';
import { isCrossing } from '../../rules/turn/moves';
import { digOf } from '../../rules/gambles/digging';
import { oddsOfBurst, oddsOfHigher, oddsOfRunning } from '../../rules/odds/gambles';
import { oddsOfEncounter, oddsOfWaking, templeOddsOf } from '../../rules/odds/odds';
import { crewAt } from '../../rules/play';
import type { Question } from '../../rules/questions';
import type { Place } from '../../rules/state';
import type { Odds, Seen } from '../../../../renderer/kit/game/game-screens';

const places: [string, Place][] = [
  ['deep', { on: 'deep' }],
  ['shallows', { on: 'shallows' }],
  ['beach', { on: 'beach', beach: 0 }],
  ['island', { on: 'island', island: 0 }],
];

/** The odds that bear on a question. A fight's own are in its scene. */
export function oddsAt({ staticData, view }: Seen<BogATen>, question: Question): Odds[] {
  if (question.seat === null) return [];
  const crew = crewAt(view, question.seat);
  const temple = {
    what: isCrossing(crew) ? 'Surviving the stones' : 'Surviving the temple',
    chance: crew.hurrying ? oddsOfRunning(crew) : templeOddsOf(crew),
  };
  if (question.for === 'straw' || (question.for === 'move' && isCrossing(crew))) return [temple];
  if (question.for === 'deeper') return [{ what: 'A higher card', chance: oddsOfHigher(digOf(view).card) }];
  if (question.for === 'encounter') {
    return [
      {
        what: crew.met.length > 0 ? 'Another encounter' : 'An encounter',
        chance: oddsOfEncounter(staticData, crew),
      },
      { what: 'Bog-A-Ten', chance: oddsOfWaking },
      ...(crew.hurrying ? [{ what: 'A burst pipe', chance: oddsOfBurst() }] : []),
    ];
  }
  if (question.for !== 'move') return [];

  // Terrains with the same odds share a line.
  const terrains = new Map<number, string[]>();
  for (const [name, place] of places.slice(
    isInland(crew) ? 2 : 0,
    crew.place.on === 'beach' || isInland(crew) ? 4 : 3,
  )) {
    const chance = oddsOfEncounter(staticData, { ...crew, place });
    terrains.set(chance, [...(terrains.get(chance) ?? []), name]);
  }
  const encounters = [...terrains].map(([chance, names]) => ({
    what: terrains.size > 1 ? `Encounter: ${names.join(', ')}` : 'An encounter',
    chance,
  }));
  return crew.idol ? encounters : [...encounters, temple];
}
