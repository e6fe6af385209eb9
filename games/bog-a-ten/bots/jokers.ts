import { joker } from '../../../engine/cards';
import type { Seat } from '../../../engine/game';
import { sum } from '../../../engine/lists';
import { fullCrew, soundLaunch } from '../rules/crew';
import { type Pass, receiversFor } from '../rules/jokers/passing';
import { canRepair } from '../rules/jokers/repair';
import { crewAt, type StaticData } from '../rules/play';
import { chanceToStop } from '../rules/proposals/aim';
import { rank } from '../rules/ranking';
import type { Crew, State } from '../rules/state';
import { firepowerToStop, speciesOf } from '../rules/wildlife/fauna';

export const wantsRepair = (staticData: StaticData, crew: Crew): boolean =>
  canRepair(staticData, crew) && crew.integrity <= (soundLaunch * 2) / 3;

export const wantsSalvage = (crew: Crew): boolean => crew.integrity === 0 || crew.men < fullCrew - 1;

/** Only where a 15 makes a great difference. */
export function firesJoker(staticData: StaticData, { fight }: State): boolean {
  const foe = fight?.aim?.[fight.cards.length];
  if (!fight?.aim || foe === undefined) return false;
  const withJoker = { ...fight, cards: [...fight.cards, joker] };
  return (
    chanceToStop(staticData, withJoker, fight.aim, foe) - chanceToStop(staticData, fight, fight.aim, foe) >
    0.5
  );
}

/** About what one man's card and weapon come to. */
const firepowerOfMan = 12;

/** The firepower that each of a crew's encounters calls for. */
export const loadsOf = (staticData: StaticData, { met }: Crew): number[] =>
  met.map(({ creature, count }) => {
    const toStop = firepowerToStop(speciesOf(staticData, creature), staticData.options);
    return Math.max(firepowerOfMan, toStop) * (count ?? 1);
  });

/** Sends its worst encounter after the leader, if that is more than its men can expect to stop. */
export function passOf(staticData: StaticData, state: State, seat: Seat): Pass {
  const crew = crewAt(state, seat);
  const { places } = rank(state);
  // Among level crews it takes the next round the table, or the first seat would be everyone's victim.
  const order = (other: Seat) =>
    (places[other] ?? 0) + ((other - seat + places.length) % places.length) / places.length;
  const [to = seat] = receiversFor(state, seat).sort((a, b) => order(a) - order(b));
  if (state.bogATen) return { encounter: 0, to };
  const loads = loadsOf(staticData, crew);
  const isTooMuch = sum(loads) > crew.men * firepowerOfMan;
  return isTooMuch ? { encounter: loads.indexOf(Math.max(...loads)), to } : 'keep';
}
