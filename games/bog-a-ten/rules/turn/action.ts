import { z } from 'zod';
import type { Seat } from '../../../../engine/game';
import type { Refusal } from '../../../../engine/refusal';
import { beginSalvage, canSalvage } from '../jokers/salvage';
import { crewAt, type Play, type StaticData } from '../play';
import { refuse } from '../refusals';
import { deedsOpenTo } from '../rivalry/deeds';
import { useUpAction } from '../rivalry/reach';
import { islandToSearch } from './search';
import type { State } from '../state';

/** To wait is to keep the action for another crew, if one is in reach. */
export const actionSchema = z.enum(['search', 'salvage', 'wait']);
export type Action = z.infer<typeof actionSchema>;

/** B41, B42: the action that a crew with nothing to fight must choose between doing and waiting. Null if it has no choice. */
export function actionToChoose(
  staticData: StaticData,
  state: State,
  seat: Seat,
): Exclude<Action, 'wait'> | null {
  const crew = crewAt(state, seat);
  if (canSalvage(staticData, crew)) return 'salvage';
  const torn =
    islandToSearch(staticData.options, crew) !== null && deedsOpenTo(staticData, state, seat).length > 0;
  return torn ? 'search' : null;
}

export function takeAction(play: Play, seat: Seat, action: Action): Refusal | null {
  const crew = crewAt(play.state, seat);
  if (action === 'wait') {
    crew.done = true;
    play.events.push({ type: 'waited', rule: play.options.rivalry ? 'B42' : 'B41', seat });
    return null;
  }
  if (action !== actionToChoose(play, play.state, seat)) return refuse('cannotAct', crew.name, action);
  useUpAction(play.state, seat);
  if (action === 'salvage') beginSalvage(play, seat);
  return null;
}
