import { seatsWhere } from '../crew';
import type { Event } from '../events';
import { crewAt, type Play } from '../play';
import { nameless } from './names';
import { berthAt, changeTable, type Honour, openLimits, type OpenTable, tableOf } from './state';

/* B54: the roll of honour is for people. The fewer turns the better, and equal escapes share a place. */

const columnOf = (turns: number): number => Math.min(turns, openLimits.slowest);
const sum = (counts: readonly number[]): number => counts.reduce((a, b) => a + b, 0);

export const escapesAt = ({ escapes }: OpenTable): number => sum(escapes);

export const placeOnRoll = ({ escapes }: OpenTable, turns: number): number =>
  1 + sum(escapes.slice(0, columnOf(turns)));

const quickestFirst = (roll: readonly Honour[]): Honour[] => roll.toSorted((a, b) => a.turns - b.turns);

/** At the end of a movement phase. */
export function enrolEscapes({ state, events }: Play): void {
  for (const seat of seatsWhere(state, (crew) => crew.status === 'escaped' && crew.player === 'person')) {
    const { name, colour, men } = crewAt(state, seat);
    const { id, since } = berthAt(state, seat);
    const table = tableOf(state);
    const honour = { id, name, colour, men, turns: state.turn - since + 1 };
    changeTable(state, {
      quickest: quickestFirst([...table.quickest, honour]).slice(0, openLimits.quickest),
      latest: [honour, ...table.latest].slice(0, openLimits.latest),
      escapes: table.escapes.map((count, turns) => count + Number(turns === columnOf(honour.turns))),
    });
    events.push({ type: 'enrolled', rule: 'B54', seat, honour, place: placeOnRoll(table, honour.turns) });
  }
}

/** The whole day's roll, from the log. The state keeps only the top of it. */
export function wholeRoll(events: Event[]): Honour[] {
  const removed = new Set(events.flatMap((event) => (event.type === 'name-removed' ? event.id : [])));
  const roll = events.flatMap((event) => (event.type === 'enrolled' ? event.honour : []));
  return quickestFirst(roll.map((each) => (removed.has(each.id) ? { ...each, name: nameless(each) } : each)));
}
