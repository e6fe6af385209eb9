import { other, type Play } from '../bout';
import type { Event } from '../events';
import { atPost } from '../skaters';
import type { Highlight, Jam } from '../state';
import { jammerPost } from '../track';

function highlightOf(jam: Jam, event: Event): Omit<Highlight, 'round'> | null {
  if (event.type === 'score-set')
    return { seat: event.seat, kind: 'score-set', member: null, points: event.now - event.was };
  if (!('member' in event)) return null;
  const { seat, member } = event;
  const jams = (side: number, skater: number) => atPost(jam, side, jammerPost)?.member === skater;
  switch (event.type) {
    case 'lead':
    case 'star-pass':
    case 'called-off':
    case 'foul':
      return { seat, kind: event.type, member, points: 0 };
    case 'whipped':
      return jams(seat, member) ? { seat, kind: 'whipped', member, points: 0 } : null;
    case 'scored':
      return { seat, kind: 'scored', member, points: event.points };
    case 'penalty':
      return { seat: other(seat), kind: 'penalty', member, points: 1 };
    case 'blocked':
      return jams(other(seat), event.mover)
        ? { seat: other(seat), kind: event.result, member, points: 0 }
        : null;
    default:
      return null;
  }
}

/** Keeps what a step did for each jammer. A screen holds only the end of the log, which a long jam outruns. */
export function noteHighlights({ state: { jam, phase }, events }: Play): void {
  if (!jam || (phase !== 'skating' && !events.some(({ type }) => type === 'jam-over'))) return;
  let round = jam.round - events.filter(({ type }) => type === 'round').length;
  for (const event of events) {
    if (event.type === 'round') round = event.round;
    const highlight = highlightOf(jam, event);
    if (highlight) jam.highlights = [...jam.highlights, { ...highlight, round: Math.max(1, round) }];
  }
}
