import type { Seat } from '../../../../engine/game';
import { count, listed } from '../../../../engine/words';
import type { Event } from '../../rules/events';
import type { State } from '../../rules/state';
import { briefCrewNames } from './short-names';

const moveTypes = [
  'sailed',
  'moved',
  'stayed',
  'climbed',
  'descended',
  'stepped',
  'abandoned',
  'gave-up',
] as const;
type MoveEvent = Extract<Event, { type: (typeof moveTypes)[number] }>;

export const isMove = (event: Event): event is MoveEvent => moveTypes.some((type) => type === event.type);

export const moversIn = (events: Event[]): Seat[] => [
  ...new Set(events.filter(isMove).map(({ seat }) => seat)),
];

/** What is worth saying of a move, the best news first: of one crew, and of several. */
const news: [is: (event: MoveEvent) => boolean, one: string, several: string][] = [
  [({ type }) => type === 'gave-up', 'gives up', 'give up'],
  [({ type }) => type === 'abandoned', 'abandons the launch', 'abandon their launches'],
  [(event) => event.type === 'climbed' && event.island === 'temple', 'enters the temple', 'enter the temple'],
  [(event) => event.type === 'stepped' && !!event.hurried, 'runs for it', 'run for it'],
  [(event) => 'terrain' in event && !!event.hurried, 'goes at full steam', 'go at full steam'],
  [(event) => 'terrain' in event && event.terrain === 'beach', 'lands', 'land'],
  [({ type }) => type === 'climbed', 'goes up to search', 'go up to search'],
  [({ type }) => type === 'stepped', 'creeps on', 'creep on'],
  [({ type }) => type === 'descended', 'goes down to the beach', 'go down to the beach'],
  [(event) => 'swimming' in event && event.swimming, 'swims on', 'swim on'],
  [(event) => 'terrain' in event, 'sails on', 'sail on'],
  [({ type }) => type === 'stayed', 'stays put', 'stay put'],
];

/** B6: a caption for several crews' moves, which come in one step. Null if there are not several. */
export function fleetInWords({ crews }: State, events: Event[]): string | null {
  const untold = new Set(moversIn(events));
  if (untold.size < 2) return null;
  const names = briefCrewNames(crews);
  const clauses = news.flatMap(([is, one, several]) => {
    const seats = moversIn(events.filter(isMove).filter(is)).filter((seat) => untold.delete(seat));
    if (seats.length === 0) return [];
    const who = listed(seats.map((seat) => names[seat] ?? ''));
    if (seats.length === 1) return `${who} ${one}.`;
    return `${who.length > 24 ? count(seats.length, 'crew') : who} ${several}.`;
  });
  return clauses.slice(0, 2).join(' ');
}
