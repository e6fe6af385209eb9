import { copy } from '../../../engine/json';
import type { Fight, State } from './state';

const draftOfFight = (fight: Fight): Fight => ({
  ...fight,
  foes: fight.foes.map((foe) => ({ ...foe })),
  cards: fight.cards.slice(),
});

/**
 * A copy of all that the rules change in place. What they only ever replace, such as a crew's course or its tokens,
 * is shared with the state before, so that neither this copy nor the patch has to go through it.
 */
export function draftOf(state: State): State {
  const draft = { ...state };
  draft.crews = state.crews.map((crew) => ({ ...crew }));
  if (state.fight) draft.fight = draftOfFight(state.fight);
  if (state.clash) draft.clash = copy(state.clash);
  return draft;
}
