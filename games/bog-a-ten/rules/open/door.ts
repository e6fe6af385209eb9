import type { Door, Visit } from '../../../../engine/door';
import { count, ordinal } from '../../../../engine/words';
import type { StaticData } from '../play';
import type { State } from '../state';
import type { OpenCommand } from './commands';
import { escapesAt, placeOnRoll } from './roll';
import { type Farewell, openLimits, type OpenTable, tableOf } from './state';
import { briefing } from './words';

function wordsFor(table: OpenTable, { why, turns }: Farewell): [heading: string, words: string] {
  switch (why) {
    case 'escaped':
      return [
        'You got out with the idol!',
        `It took ${count(turns, 'turn')}. You are ${ordinal(placeOnRoll(table, turns))} of ${escapesAt(table)} on today’s roll of honour.`,
      ];
    case 'lost':
      return ['The lagoon got you', 'Your crew was wiped out.'];
    case 'idle':
      return ['Your crew has gone home', `It was passed over in ${openLimits.idleTurns} turns running.`];
    case 'left':
      return ['Your crew has gone home', 'Thank you for playing.'];
    case 'turned-away':
      return ['The umpire has turned you away', 'Have a word at the table.'];
  }
}

function visitOf(state: State, phone: string): Visit {
  const table = tableOf(state);
  const seat = table.berths.findIndex((each) => each.phone === phone && !each.hasGone);
  const berth = table.berths[seat];
  if (berth && state.phase !== 'over') return { is: 'seated', id: berth.id, seat };

  const queued = table.queue.find((each) => each.phone === phone);
  if (queued) {
    const place = table.queue.filter(({ isLetIn }) => isLetIn).indexOf(queued) + 1;
    const [heading, words] = queued.isLetIn
      ? [`You are ${ordinal(place)} in the queue`, 'You set out as soon as a start mark is free.']
      : ['Waiting for the umpire', 'You set out once you have been let in.'];
    return { is: 'waiting', id: queued.id, heading, words };
  }

  const farewell = table.farewells.find((each) => each.phone === phone);
  if (!farewell || berth) return { is: 'new' };
  const [heading, words] = wordsFor(table, farewell);
  return { is: 'gone', name: farewell.name, heading, words };
}

export const doorOf = (staticData: StaticData): Door<State> => ({
  briefing: briefing(staticData, 'phone'),
  longestName: openLimits.name,
  holders: (state) =>
    tableOf(state).berths.map(({ id, hasGone }) => (hasGone || state.phase === 'over' ? null : id)),
  visitOf,
  arrive: (id, name, phone): OpenCommand => ({ do: 'arrive', id, name, phone }),
  leave: (id): OpenCommand => ({ do: 'leave', id }),
  dropPhone: (state, id): OpenCommand | null =>
    tableOf(state).berths.some((each) => each.id === id && each.phone !== null)
      ? { do: 'drop-phone', id }
      : null,
});
