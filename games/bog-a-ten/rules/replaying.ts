import { same } from '../../../engine/json';
import type { Input } from '../../../engine/position';
import type { StaticData } from './play';
import type { Crew, State } from './state';
import { hasCardToTurn } from './turn/encounters';
import { isForcedOn, seatsToOrder } from './turn/orders';
import { stoneDue } from './turn/temple';

/* What a correction needs to know, to enter the later answers again. */

/** Reads a question's key, as made in `questions.ts` and `chances.ts`. */
function partsOf(key: string) {
  const [turn, seat, purpose] = key.split('/');
  return { turn: Number(turn), seat: Number(seat), purpose };
}

/** B6: the crews give their orders and turn their encounter cards side by side, so none has missed its go by being last. */
export function mayYetAsk(state: State, key: string): boolean {
  const { turn, seat, purpose } = partsOf(key);
  const crew = state.crews[seat];
  if (!crew || turn !== state.turn) return false;
  if (purpose === 'move' || purpose === 'repair')
    return state.phase === 'movement' && seatsToOrder(state).includes(seat);
  const isEncounterCard = purpose === 'encounter' || purpose === 'size';
  return isEncounterCard && state.phase === 'encounters' && !state.bogATen && hasCardToTurn(crew);
}

/** B23: up to rules version 2, someone had to tell each crew on the stones to go on, or hold course for them all. */
export function isImplied(
  staticData: StaticData,
  state: State,
  { kind, key, chapter, value }: Input,
): boolean {
  if (chapter !== state.turn) return false;
  const goesOn = (crew: Crew) =>
    state.phase === 'movement'
      ? crew.order?.move === 'keep' && isForcedOn(staticData, crew)
      : stoneDue(crew) !== null;
  if (kind === 'command') return same(value, { do: 'hold-course' }) && state.crews.some(goesOn);
  const crew = same(value, { move: 'keep' }) ? state.crews[partsOf(key).seat] : undefined;
  return crew !== undefined && goesOn(crew);
}
