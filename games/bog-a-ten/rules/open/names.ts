import type { Seat } from '../../../../engine/game';
import { type Colour, nameOfColour } from '../entrants';
import type { Event } from '../events';
import { crewAt, type Play } from '../play';
import type { State } from '../state';
import { berthAt } from './state';

/** What a crew is called once the umpire has removed its name. */
export const nameless = ({ colour }: { colour: Colour }): string => `${nameOfColour(colour)} crew`;

const seatsIn = (event: Event): Seat[] => [
  ...('seat' in event ? [event.seat] : []),
  ...('target' in event ? [event.target] : []),
  ...(event.type === 'passed' ? [event.to] : []),
];

/** Writes into the step's events who has their seats now. It comes before a seat changes hands, and last of all. */
export function noteCast({ state, events }: Play): void {
  for (const event of events) {
    const seats = seatsIn(event);
    if (seats.length > 0)
      event.cast ??= seats.map((seat) => ({
        seat,
        id: berthAt(state, seat).id,
        name: crewAt(state, seat).name,
      }));
  }
}

/** The state, with the names that its seats had at some events. A seat keeps its colour from crew to crew. */
export function namedAsAt(state: State, ...events: Event[]): State {
  const { open } = state;
  if (!open) return state;
  const cast = events.flatMap((event) => event.cast ?? []);
  const crews = state.crews.map((crew, seat) => {
    const then = cast.find((each) => each.seat === seat);
    if (!then || then.id === open.berths[seat]?.id) return crew;
    return { ...crew, name: open.removed.includes(then.id) ? nameless(crew) : then.name };
  });
  return { ...state, crews };
}
