import type { Seat } from '../../../../engine/game';
import type { Refusal } from '../../../../engine/refusal';
import { canPutToSea, isInland } from '../crew';
import { crewAt, type Play, type StaticData } from '../play';
import { refuse } from '../refusals';
import type { Crew } from '../state';
import type { Report } from './move-schema';

/** The players measure the distance themselves. The rest of B7 to B9 and B27 to B29 still holds. */
export function checkReport(staticData: StaticData, crew: Crew, { on, swim }: Report): Refusal | null {
  if (isInland(crew)) return refuse('mustDescend', crew.name);
  if (swim && !staticData.options.swimming) return refuse('noSwimming');
  if (!canPutToSea(staticData, crew)) return refuse('stranded', crew.name);
  return on === 'exit' && !crew.idol ? refuse('exitNeedsIdol') : null;
}

export function report({ state, events }: Play, seat: Seat, { on, hurry }: Report): void {
  const crew = crewAt(state, seat);
  const swimming = crew.integrity === 0;
  crew.place = on === 'beach' ? { on, beach: 0 } : { on: on === 'exit' ? 'deep' : on };
  if (on === 'exit') {
    crew.status = 'escaped';
    events.push({ type: 'escaped', rule: 'B29', seat });
  } else {
    const rule = on === 'beach' ? 'B8' : swimming ? 'B27' : hurry ? 'B48' : 'B7';
    events.push({ type: 'moved', rule, seat, terrain: on, swimming, ...(hurry && { hurried: hurry }) });
  }
}
