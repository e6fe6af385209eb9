import type { Line, Snapshot } from '../../../../protocol/messages';
import type { Derby } from '../../rules';
import { type Bout, coachOf, of } from '../../rules/bout';
import { isReal } from '../../rules/cards/deck';
import type { Event } from '../../rules/events';
import { shortName, teamName } from '../../rules/words/names';
import { narrate } from '../../rules/words/narrate';
import type { Seen, Telling, Tone, Turned } from '../../../../renderer/kit/game/game-screens';
import { headlineOf } from '../../../../renderer/kit/game/log';
import { jamName } from './jam-name';
import { withQuip } from '../show/announcer';

export const boutOf = ({ staticData, view }: Seen<Derby>): Bout => ({ ...staticData, state: view });

export const colourOf = ({ staticData }: Seen<Derby>, seat: number | null): string | null =>
  seat === null ? null : of(staticData.teams, seat).colour;

const tones: [Tone, Event['type'][]][] = [
  ['heading', ['jam', 'round']],
  ['big', ['over', 'pace', 'foul', 'lead', 'jam-over', 'half-over', 'time-up', 'star-pass', 'called-off']],
  ['good', ['scored', 'whipped', 'saved']],
  ['bad', ['penalty', 'injured', 'dazed', 'odd-card']],
  ['quiet', ['chores', 'pack-card', 'shown', 'speed', 'strategy', 'block-card', 'let-by']],
];

/** The log calls a jam what the scoreboard does. */
function textOf(seen: Seen<Derby>, event: Event): string {
  const text = narrate(seen.staticData, event);
  if (event.type !== 'jam' && event.type !== 'jam-over') return text;
  const [numbered, name] = [`Jam ${event.jam}`, jamName(boutOf(seen), event.jam)];
  if (event.type === 'jam') return name;
  return name === numbered ? text : text.replace(numbered, 'The jam');
}

export const tell = (seen: Seen<Derby>, event: Event): Telling => ({
  text: textOf(seen, event),
  tone:
    event.type === 'blocked' && !['dodged', 'jostled'].includes(event.result)
      ? 'bad'
      : (tones.find(([, types]) => types.includes(event.type))?.[0] ?? 'plain'),
  colour: colourOf(seen, 'seat' in event ? event.seat : null),
});

const purposes = {
  'pack-card': 'pack card',
  shown: 'speed card',
  speed: 'speed card',
  strategy: 'strategy card',
  coherent: 'card for coherence',
  'block-card': 'card in a block',
  foul: 'card for a foul',
  trial: 'card against Soul',
};

export function turned(seen: Seen<Derby>, event: Event): Turned | null {
  if (
    !('card' in event) ||
    !event.card ||
    event.type === 'odd-card' ||
    (event.type === 'speed' && !event.turned)
  )
    return null;
  return {
    drawn: event.card,
    purpose: event.type === 'shown' && event.rule === 'D42' ? 'dealt card' : purposes[event.type],
    who: 'member' in event ? shortName(seen.staticData, event) : teamName(seen.staticData, event.seat),
    colour: colourOf(seen, event.seat),
  };
}

/** When one answer does several things, the room is told the first of these that it did, or else the last thing. */
const headlines: Event['type'][] = [
  'half-over',
  'jam-over',
  'penalty',
  'injured',
  'foul',
  'blocked',
  'scored',
  'lead',
  'pace',
  'star-pass',
  'whipped',
  'pulled-up',
  'skated',
];
const asides: Event['type'][] = ['jam', 'round', 'over', 'chores', 'odd-card', 'remade'];

export function captionOf(seen: Seen<Derby>, lines: Line<Derby>[]): Telling | null {
  if (seen.view.phase === 'over') return null;
  const event = headlineOf(lines, headlines, asides);
  if (!event) return null;
  const told = tell(seen, event);
  const line = lines.findLast(({ events }) => events.includes(event));
  return { ...told, text: withQuip(told.text, event, line?.number ?? 0) };
}

/**
 * What the coaches with real decks have still to do with them. A chore stands until a person next skates or
 * that coach shows a card, however quickly a bot plays meanwhile. Those of moves that a correction enters again
 * were done at the time.
 */
export function choresDue(seen: Seen<Derby> & Pick<Snapshot, 'catchUp'>, lines: Line<Derby>[]): Telling[] {
  if (seen.catchUp?.isOn) return [];
  let due: Extract<Event, { type: 'chores' | 'remade' }>[] = [];
  for (const { by, events } of lines.slice(-80)) {
    for (const event of events) {
      const isReplayed =
        by === 'replay' && 'seat' in event && coachOf(seen.view, event.seat).player === 'person';
      const byPerson = by === 'person' || isReplayed;
      const moved = byPerson && (event.type === 'skated' || event.type === 'pulled-up');
      if (moved || ['jam-over', 'restarted', 'redealt'].includes(event.type)) due = [];
      else if (
        byPerson &&
        (event.type === 'block-card' || event.type === 'strategy' || event.type === 'pack-card')
      )
        due = due.filter(({ seat }) => seat !== event.seat);
      else if (event.type === 'chores' || (event.type === 'remade' && isReal(seen.view, event.seat)))
        due.push(event);
    }
  }
  const warnings = justTurned(lines).filter(({ type }) => type === 'odd-card');
  return [...due, ...warnings].map((event) => tell(seen, event));
}

/** The events of the last line. If that settled a block, the blocker's cards were turned up with it. */
function justTurned(lines: Line<Derby>[]): Event[] {
  const last = lines.at(-1)?.events ?? [];
  const settled = last.find((event) => event.type === 'blocked');
  if (!settled) return last;
  const isBlocking = (event: Event) => event.type === 'block-card' && !event.guard;
  const events = lines.flatMap((line) => line.events);
  const first = events.filter(isBlocking).at(-settled.cards.length);
  return first ? events.slice(events.indexOf(first)) : last;
}
