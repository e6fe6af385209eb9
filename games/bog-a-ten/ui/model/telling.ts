import { count, listed, shortened } from '../../../../engine/words';
import type { BogATen } from '../../rules';
import type { Event } from '../../rules/events';
import { namedAsAt } from '../../rules/open/names';
import type { StaticData } from '../../rules/play';
import { speciesOf } from '../../rules/wildlife/fauna';
import { narrate } from '../../rules/words/narrate';
import { longestName, shooterName } from '../../rules/words/phrases';
import type { Line } from '../../../../protocol/messages';
import type { Seen, Telling, Tone, Turned } from '../../../../renderer/kit/game/game-screens';
import { headlineOf } from '../../../../renderer/kit/game/log';
import { fleetInWords, isMove } from './fleet';
import { colourOfSeat } from './look';

const tones: Partial<Record<Event['type'], Tone>> = {
  turn: 'heading',
  ...{ twist: 'big', plundered: 'good', bounty: 'big', closing: 'big', 'shut-in': 'bad' },
  ...{ enrolled: 'big', 'set-out': 'good', queued: 'quiet', unqueued: 'quiet' },
  ...{ over: 'big', escaped: 'big', idol: 'big', woke: 'big', 'time-called': 'big', 'shoe-empty': 'big' },
  ...{ sank: 'bad', 'wiped-out': 'bad', 'odd-card': 'bad', tentacles: 'bad', searched: 'good' },
  ...{ stayed: 'quiet', closed: 'quiet', shot: 'quiet', aimed: 'quiet', stepped: 'quiet' },
  ...{ 'joker-kept': 'good', 'joker-turned': 'good', repaired: 'good', salvaged: 'good', passed: 'big' },
  ...{ 'opened-fire': 'big', boarded: 'big', 'picked-off': 'bad', adrift: 'bad', looted: 'good' },
  ...{ burst: 'bad', natives: 'bad', skipped: 'quiet', 'stopped-digging': 'quiet', stood: 'quiet' },
  ...{ 'joker-unplayed': 'quiet', waited: 'quiet', 'held-fire': 'quiet', peace: 'quiet', punched: 'quiet' },
};

function toneOf(event: Event): Tone {
  if (event.type === 'fired') return event.outcome === 'unharmed' ? 'plain' : 'good';
  if (event.type === 'attacked' || event.type === 'sniped')
    return event.result === 'missed' ? 'plain' : 'bad';
  if (event.type === 'straw') return event.cost === 'man' ? 'bad' : 'plain';
  return tones[event.type] ?? 'plain';
}

export const tell = ({ staticData, view }: Seen<BogATen>, event: Event): Telling => ({
  text: narrate(staticData, view, event),
  tone: toneOf(event),
  colour: colourOfSeat(view, 'seat' in event ? event.seat : null),
});

function drawnIn(staticData: StaticData, event: Event): Pick<Turned, 'drawn' | 'purpose'> | null {
  switch (event.type) {
    case 'met':
    case 'closed':
    case 'woke':
      return { drawn: event.card, purpose: 'encounter card' };
    case 'pack':
      return event.own ? { drawn: event.card, purpose: 'size of the pack' } : null;
    case 'shot':
      return { drawn: event.card, purpose: `card for ${shooterName(event.shooter, event.man)}` };
    case 'attacked':
      return { drawn: event.card, purpose: `the ${speciesOf(staticData, event.creature).name}'s attack` };
    case 'searched':
      if (event.rule === 'B50') return { drawn: event.card, purpose: 'card for digging deeper' };
      return event.card.rank === 'joker' ? null : { drawn: event.card, purpose: 'search card' };
    case 'natives':
      return { drawn: event.card, purpose: 'card for digging deeper' };
    case 'salvaged':
      return event.card.rank === 'joker' ? null : { drawn: event.card, purpose: 'salvage card' };
    case 'joker-turned':
      return { drawn: event.card, purpose: `${event.use} card` };
    case 'joker-kept':
      return { drawn: event.card, purpose: 'a joker, kept' };
    case 'repaired':
      return { drawn: event.card, purpose: 'card for the repair' };
    case 'sniped':
      return { drawn: event.card, purpose: 'a shot at another crew' };
    case 'punched':
      return { drawn: event.card, purpose: 'hand to hand' };
    case 'victim':
      return event.drawn ? { drawn: { lot: 'short' }, purpose: 'the short straw' } : null;
    case 'tentacles':
      return { drawn: { lot: String(event.count) }, purpose: 'ball' };
    case 'straw':
      return {
        drawn: { lot: event.straw },
        purpose: `straw for ${event.hurried ? 'running' : `stone ${event.stone}`}`,
      };
    default:
      return null;
  }
}

export function turned({ staticData, view }: Seen<BogATen>, event: Event): Turned | null {
  const found = drawnIn(staticData, event);
  if (!found || !('seat' in event)) return null;
  return { ...found, who: view.crews[event.seat]?.name ?? '', colour: colourOfSeat(view, event.seat) };
}

/** When one answer does several things, the room is told the first of these that it did, or else the last thing. */
const headlines: Event['type'][] = [
  'enrolled',
  'closing',
  'escaped',
  'shut-in',
  'wiped-out',
  'idol',
  'sank',
  'woke',
  'bounty',
  'plundered',
  'fired',
  'traded',
  'burst',
  'set-out',
];
const asides: Event['type'][] = ['turn', 'over', 'restarted', 'shoe-empty', 'odd-card', 'queued', 'unqueued'];

const hasNews = ({ events }: Line<BogATen>): boolean => events.some(({ type }) => !asides.includes(type));

/** A forced step on the stones follows by itself, and must not hide the card or the straw that ended the turn. */
function untilNextTurn(line: Line<BogATen>): Line<BogATen> {
  const end = line.events.findIndex(({ type }) => type === 'turn');
  const earlier = { ...line, events: line.events.filter(({ type }, i) => i < end || type !== 'stepped') };
  return end >= 0 && hasNews(earlier) ? earlier : line;
}

/** The event that the caption tells of. */
export const headlineIn = (lines: Line<BogATen>[]): Event | null =>
  headlineOf(lines.slice(lines.findLastIndex(hasNews)).map(untilNextTurn), headlines, asides);

/** One line on what has just happened. */
export function captionOf(seen: Seen<BogATen>, lines: Line<BogATen>[]): Telling | null {
  const event = headlineIn(lines);
  if (!event) return null;

  const telling = tell(seen, event);
  const events = lines.findLast((line) => line.events.includes(event))?.events ?? [];
  const view = namedAsAt(seen.view, ...events);
  const fleet = isMove(event) && fleetInWords(view, events);
  if (fleet) return { text: fleet, tone: 'plain', colour: null };
  const volley = events.filter((each) => each.type === 'fired');
  if (event.type !== 'fired' || volley.length === 1) return telling;
  const kills = volley.filter(({ outcome }) => outcome === 'killed').length;
  const who = shortened(view.crews[event.seat]?.name ?? '', longestName);
  const scared = volley.filter(({ outcome }) => outcome === 'driven-off').length;
  const deeds = [
    (kills > 0 || scared === 0) && `kills ${kills || 'none'}`,
    scared > 0 && `drives off ${scared}`,
  ];
  const text = `${who} ${listed([`takes on ${count(volley.length, 'creature')}`, ...deeds.filter((deed) => deed !== false)])}.`;
  return { ...telling, text, tone: kills + scared > 0 ? 'good' : 'plain' };
}
