import { count, shortened } from '../../../../engine/words';
import type { Line } from '../../../../protocol/messages';
import type { BogATen } from '../../rules';
import { isChart } from '../../rules/chart/chart';
import { isInland, standingPoint } from '../../rules/crew';
import type { Event } from '../../rules/events';
import { crewAt, type StaticData } from '../../rules/play';
import type { Colour } from '../../rules/entrants';
import type { Crew } from '../../rules/state';
import { balls } from '../../rules/wildlife/creatures';
import { speciesOf } from '../../rules/wildlife/fauna';
import { longestName } from '../../rules/words/phrases';
import type { Seen } from '../../../../renderer/kit/game/game-screens';
import type { Cue } from '../../../../renderer/kit/show/cues';
import { oneOf } from '../../../../renderer/kit/show/quips';
import { cueOfFire } from './sounds';

/** What is written under a scene, and whose it is. A small scene keeps to its corner. */
export interface Bill {
  title: string;
  remark: string;
  crew: { name: string; colour: Colour } | null;
  small?: boolean;
  corner?: { low: boolean; right: boolean };
}

type Wording = Omit<Bill, 'crew'> & Partial<Bill>;

const moments = {
  ace: { lasts: 2800, cue: 'kraken' },
  'short-straw': { lasts: 1800, cue: 'straw' },
  tentacles: { lasts: 2800, cue: 'kraken' },
  sinking: { lasts: 3200, cue: 'sinking' },
  straw: { lasts: 1500, cue: 'straw' },
  trap: { lasts: 2000, cue: 'trap' },
  idol: { lasts: 3000, cue: 'idol' },
  escape: { lasts: 3500, cue: 'steam-whistle' },
  finale: { lasts: 3500, cue: 'fanfare' },
  lost: { lasts: 3200, cue: 'kraken' },
  burst: { lasts: 1800, cue: 'backfire' },
  natives: { lasts: 2000, cue: 'trap' },
  'wiped-out': { lasts: 2200, cue: 'bad' },
  'big-game': { lasts: 1900, cue: 'gunfire' },
} as const satisfies Record<string, { lasts: number; cue: Cue }>;

/** A moment, before it is given its scene. */
export type Happening = NonNullable<ReturnType<typeof happeningOf>>;

export const traps = ['boulder', 'darts', 'blade', 'block'] as const;
export type Trap = (typeof traps)[number];

const trapWords: Record<Trap, [title: string, epitaph: string]> = {
  boulder: ['A boulder!', 'He has been called away.'],
  darts: ['Poisoned darts!', 'He is having a lie-down.'],
  blade: ['A swinging blade!', 'He has left by the side door.'],
  block: ['The ceiling!', 'He will go home by letter post.'],
};

/** A creature with so many hits is worth a photograph. */
const bigGame = 30;

/** The biggest first. */
const ranking: Event['type'][] = [
  'escaped',
  'over',
  'idol',
  'looted',
  'sank',
  'tentacles',
  'woke',
  'victim',
  'straw',
  'wiped-out',
  'fired',
  'natives',
  'burst',
];

/** Across the board from the crew, and in its half, because a fight is shown in the other. */
function cornerFor({ chart }: StaticData, crew: Crew): { low: boolean; right: boolean } {
  if (!isChart(chart)) return { low: false, right: !isInland(crew) };
  const [x, y] = standingPoint(chart, crew);
  // On the stones there are no fights, and the scenes should not hop about from one straw to the next.
  if (crew.place.on === 'stones') return { low: false, right: chart.temple.centre[0] < 0.45 * chart.width };
  return { low: y > chart.height / 2, right: x < chart.width / 2 };
}

const brief = (named?: { name: string }): string => shortened(named?.name ?? '', longestName);

function happeningOf({ staticData, view }: Seen<BogATen>, event: Event, { number, events }: Line<BogATen>) {
  const crew = 'seat' in event ? crewAt(view, event.seat) : null;
  const whose = crew
    ? { crew: { name: crew.name, colour: crew.colour }, corner: cornerFor(staticData, crew) }
    : { crew };
  function scene<Name extends keyof typeof moments, More>(name: Name, bill: Wording, more?: More) {
    return { name, ...moments[name], props: { bill: { ...whose, ...bill }, ...more } };
  }
  const any = (...ways: [string, ...string[]]) => oneOf(ways, number);
  const has = (type: Event['type']) => events.some((each) => each.type === type);

  switch (event.type) {
    case 'woke': {
      const remark = has('no-victim')
        ? 'But there is no launch on the menu.'
        : any(
            'And it has not breakfasted.',
            'It is never at its best on waking.',
            'Somebody has rung for the management.',
          );
      return scene('ace', { title: 'Bog-A-Ten wakes!', remark, crew: null });
    }
    case 'victim':
      return scene('short-straw', { title: 'The short straw', remark: 'Dinner is served.', small: true });
    case 'tentacles': {
      const remark =
        event.count === Math.max(...balls)
          ? any('It has brought the whole set.', 'Kindly keep your arms inside the boat.')
          : any('It is only toying with its food.', 'The rest are holding the cutlery.');
      return scene('tentacles', { title: `${event.count} tentacles!`, remark }, { count: event.count });
    }
    case 'sank': {
      const { swimmers } = event;
      const remark =
        swimmers > 0
          ? `${count(swimmers, 'man swims', 'men swim')} for it, in good order.`
          : 'The hat, at least, is seaworthy.';
      return scene(
        'sinking',
        { title: event.wreck ? `The ${brief(event.wreck)} is sunk!` : 'Sunk!', remark },
        { swimmers },
      );
    }
    case 'straw': {
      const { straw, cost, hurried } = event;
      // B51: the straw for running passes no stone.
      const stone = event.stone - Number(hurried ?? false);
      const safe = {
        title: hurried ? 'A clean run' : `Stone ${stone}: safe`,
        remark: 'A clear straw.',
        small: true,
      };
      if (cost === 'nothing') return scene('straw', safe, { stone, straw });
      // Neighbouring stones never have the same trap.
      const trap = traps[(stone + event.seat) % traps.length] ?? 'boulder';
      const [title, epitaph] = trapWords[trap];
      const fatal = cost === 'man';
      const remark = fatal
        ? `No ${straw} token. ${event.fallen ? epitaph.replace('He', () => brief(event.fallen)) : epitaph}`
        : `Saved by a ${straw} token.`;
      const sprung = scene('trap', { title, remark, small: !fatal }, { stone, straw, trap, fatal });
      return fatal ? { ...sprung, lasts: 2600 } : sprung;
    }
    case 'burst':
      return scene('burst', {
        title: 'A pipe bursts!',
        remark: `The launch is down to ${event.integrity}.`,
        small: true,
      });
    case 'natives': {
      const { lost } = event;
      const remark =
        lost.red + lost.black > 0
          ? `They take back ${count(lost.red + lost.black, 'token')}.`
          : 'The island is closed.';
      return scene('natives', { title: 'The natives wake!', remark, small: true }, { lost });
    }
    case 'looted': {
      const bill = { title: 'The idol changes hands!', remark: 'For safe keeping, you understand.' };
      return event.item === 'idol' ? { ...scene('idol', bill), lasts: 2800 } : null;
    }
    case 'idol':
      return scene('idol', {
        title: 'The idol!',
        remark: any(
          'Now there is only the small matter of leaving.',
          'It does not look pleased to be rescued.',
          'The curse is probably a misprint.',
        ),
      });
    case 'escaped': {
      const winners = events.find((each) => each.type === 'over')?.winners;
      const won = winners?.length === 1 && winners[0] === event.seat;
      // A crew that is out may have lost or shared the win (B29), and then the result is the news.
      if (winners && !won) return null;
      const remark = event.launch
        ? `Three cheers for the ${brief({ name: event.launch })}!`
        : any('Bog-A-Ten must make do with a hat.', 'Do not trouble to see us out.');
      return scene('escape', { title: won ? 'Escaped, and victorious!' : 'Escaped!', remark }, { won });
    }
    case 'over': {
      if (event.by === 'closed') return null;
      const winners = event.winners.map((seat) => crewAt(view, seat));
      const colours = winners.map(({ colour }) => colour);
      const [first] = winners;
      if (!first) return scene('lost', { title: 'The lagoon wins', remark: 'It thanks you all for coming.' });
      const title =
        winners.length > 1 ? `${winners.length} crews share the win!` : `${shortened(first.name, 20)} wins!`;
      const remark = any('The Society will not believe a word of it.', 'Knighthoods are in the post.');
      return scene('finale', { title, remark }, { colours });
    }
    case 'wiped-out':
      return scene('wiped-out', {
        title: 'Wiped out',
        remark: event.eliminated ? 'No flowers, by request.' : 'Volunteers wanted.',
        small: true,
      });
    case 'fired': {
      const { picture, hits, kind, name } = speciesOf(staticData, event.creature);
      if (event.outcome !== 'killed' || (hits < bigGame && !kind)) return null;
      const [first, ...others] = event.by ?? [];
      const guns = first ? `${brief(first)}${others.length > 0 ? ' and party' : ''}: ` : '';
      const remark = `${guns}${event.firepower} beats ${event.hits}.`;
      return {
        ...scene(
          'big-game',
          { title: kind ? `The ${brief({ name })}, bagged!` : 'Bagged!', remark, small: true },
          { picture },
        ),
        cue: cueOfFire(event),
      };
    }
    default:
      return null;
  }
}

/** The biggest thing that happened in a line of the log, if it is worth a scene. */
export function happeningIn(seen: Seen<BogATen>, line: Line<BogATen>): Happening | null {
  const events = ranking.flatMap((type) => line.events.filter((event) => event.type === type));
  return events.map((event) => happeningOf(seen, event, line)).find((each) => each !== null) ?? null;
}
