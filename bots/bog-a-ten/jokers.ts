import { joker } from '../../engine/cards';
import type { Seat } from '../../engine/game';
import { fullCrew, soundLaunch } from '../../rules/bog-a-ten/crew';
import { type Pass, receiversFor } from '../../rules/bog-a-ten/jokers/passing';
import { canRepair } from '../../rules/bog-a-ten/jokers/repair';
import { crewAt, type Scenery } from '../../rules/bog-a-ten/play';
import { chanceToStop } from '../../rules/bog-a-ten/proposed-aim';
import { rank } from '../../rules/bog-a-ten/ranking';
import type { Crew, State } from '../../rules/bog-a-ten/state';
import { firepowerToStop, speciesOf } from '../../rules/bog-a-ten/wildlife/fauna';

export const wantsRepair = (crew: Crew): boolean =>
  canRepair(crew) && crew.integrity <= (soundLaunch * 2) / 3;

export const wantsSalvage = (crew: Crew): boolean => crew.integrity === 0 || crew.men < fullCrew - 1;

/** Only where a 15 makes a great difference. */
export function firesJoker(scenery: Scenery, { fight }: State): boolean {
  const foe = fight?.aim?.[fight.cards.length];
  if (!fight?.aim || foe === undefined) return false;
  const withJoker = { ...fight, cards: [...fight.cards, joker] };
  return (
    chanceToStop(scenery, withJoker, fight.aim, foe) - chanceToStop(scenery, fight, fight.aim, foe) > 0.5
  );
}

/** About what one man's card and weapon come to. */
const firepowerOfMan = 12;

/** Sends its worst encounter after the leader, if that is more than its men can expect to stop. */
export function passOf(scenery: Scenery, state: State, seat: Seat): Pass {
  const { met, men } = crewAt(state, seat);
  const { places } = rank(state);
  const [to = seat] = receiversFor(state, seat).sort((a, b) => (places[a] ?? 0) - (places[b] ?? 0));
  if (state.bogATen) return { encounter: 0, to };
  const loads = met.map(({ creature, count }) => {
    const each = Math.max(firepowerOfMan, firepowerToStop(speciesOf(scenery, creature), scenery.options));
    return each * (count ?? 1);
  });
  const isTooMuch = loads.reduce((a, b) => a + b, 0) > men * firepowerOfMan;
  return isTooMuch ? { encounter: loads.indexOf(Math.max(...loads)), to } : 'keep';
}
