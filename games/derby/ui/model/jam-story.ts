import type { Seat } from '../../../../engine/game';
import { sum } from '../../../../engine/lists';
import { type Bout, forBoth, of, other, seats } from '../../rules/bout';
import type { Highlight } from '../../rules/state';
import { shortName } from '../../rules/words/names';

export interface Note {
  kind: Highlight['kind'];
  text: string;
}

/** One round of a jam, or several of a long one. */
export interface StoryRow {
  rounds: string;
  sides: [StorySide, StorySide];
}

interface StorySide {
  points: number;
  notes: Note[];
}

const mostRows = 8;

/** In the order in which they are kept when there is no room for all. `name` is of the highlight's member. */
const wordings: Record<Highlight['kind'], (name: string, points: number) => string> = {
  'called-off': () => 'Calls it off',
  lead: () => 'Lead',
  penalty: (name) => `${name} sent off`,
  'score-set': () => 'Umpire',
  scored: (_, points) => `Passes ${points}`,
  down: (name) => `Floored by ${name}`,
  out: (name) => `Put out by ${name}`,
  stopped: (name) => `Stopped by ${name}`,
  'star-pass': () => 'Star pass',
  foul: (name) => `${name} fouls`,
  whipped: () => 'Whipped on',
  jostled: (name) => `Jostled by ${name}`,
  dodged: (name) => `Gets by ${name}`,
};
const ranking = Object.keys(wordings);
const ofRivals: Highlight['kind'][] = ['penalty', 'down', 'out', 'stopped', 'jostled', 'dodged'];

const pointsIn = (highlights: readonly Highlight[]) => sum(highlights.map(({ points }) => points));

function sideOf(bout: Bout, seat: Seat, highlights: Highlight[], mostNotes: number): StorySide {
  const own = highlights.filter((highlight) => highlight.seat === seat);
  // A pass that a block interrupts scores in several goes.
  const passes = own.filter(({ kind }) => kind === 'scored');
  const told = own.filter((each) => each.kind !== 'scored' || each === passes.at(-1));
  const kept = told.toSorted((a, b) => ranking.indexOf(a.kind) - ranking.indexOf(b.kind)).slice(0, mostNotes);
  const notes = told
    .filter((each) => kept.includes(each))
    .map(({ kind, member }) => {
      const side = ofRivals.includes(kind) ? other(seat) : seat;
      const name = member === null ? '' : shortName(bout, { seat: side, member });
      return { kind, text: wordings[kind](name, pointsIn(passes)) };
    });
  return { points: pointsIn(own), notes };
}

/**
 * How the last jam's points were won, in about `lines` lines. Rounds in which nothing happened are left out. It is
 * empty for a jam that was stored before highlights were kept, or only part of which has them.
 */
export function storyOfJam(bout: Bout, lines = 9): StoryRow[] {
  const { jam, results, phase } = bout.state;
  const result = results.at(-1);
  if (!jam || !result || phase === 'skating') return [];
  const { highlights } = jam;
  const addsUp = (seat: Seat) =>
    pointsIn(highlights.filter((each) => each.seat === seat)) === of(result.points, seat);
  if (!seats.every(addsUp)) return [];

  const span = Math.ceil(result.rounds / Math.min(mostRows, lines));
  const firstOf = ({ round }: Highlight) => round - ((round - 1) % span);
  const firsts = [...new Set(highlights.map(firstOf))];
  const mostNotes = Math.max(1, Math.floor(lines / firsts.length));
  return firsts.map((first) => {
    const last = Math.min(result.rounds, first + span - 1);
    const within = highlights.filter((each) => firstOf(each) === first);
    return {
      rounds: last > first ? `${first}–${last}` : String(first),
      sides: forBoth((seat) => sideOf(bout, seat, within, mostNotes)),
    };
  });
}
