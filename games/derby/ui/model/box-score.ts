import { coachOf } from '../../rules/bout';
import type { State } from '../../rules/state';

/** Those of a team who have skated, the best first. */
export const boxScoreOf = (state: State, seat: number) =>
  coachOf(state, seat)
    .ledger.forms.map((form, member) => ({ ...form, seat, member }))
    .filter(({ jams }) => jams > 0)
    .sort((a, b) => b.points - a.points || b.hits - a.hits || b.blocks - a.blocks);
