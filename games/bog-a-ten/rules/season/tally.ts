import { z } from 'zod';
import type { Seat } from '../../../../engine/game';
import { capital } from '../../../../engine/words';
import { fullCrew, retainersOf } from '../crew';
import type { Event } from '../events';
import { outfitSchema } from '../night/outfit';
import { relicsSchema } from '../night/relics';
import { nightReportSchema, reportOf } from '../night/report';
import { twistSchema } from '../night/twists';
import { staticDataOf } from '../night/static-data';
import { rank } from '../ranking';
import type { Setup } from '../setup';
import { colourSchema } from '../entrants';
import type { State } from '../state';
import { speciesOf } from '../wildlife/fauna';

const int = z.int();

/** How often each of some named things happened. */
const countsSchema = z.array(z.tuple([z.string(), int]));
export type Counts = z.infer<typeof countsSchema>;

const voyageSchema = z.object({
  name: z.string(),
  colour: colourSchema,
  mark: int,
  place: int,
  won: z.boolean(),
  /** Whether it came home with an idol, and how many retainers it then had. */
  home: int.nullable(),
  veteransLost: int,
  kills: countsSchema,
  /** Retainers, by what killed them. */
  lost: countsSchema,
});
/** How one game went for one crew. */
export type Voyage = z.infer<typeof voyageSchema>;

/** What a night of an expedition was played with, and what it left behind. `outfits` are by seat. */
const nightTallySchema = z.object({
  twist: twistSchema.nullable(),
  relics: relicsSchema,
  outfits: z.array(outfitSchema.nullable()),
  report: nightReportSchema,
});
export type NightTally = z.infer<typeof nightTallySchema>;

export const tallySchema = z.object({
  lagoon: z.string(),
  turns: int,
  crews: z.array(voyageSchema),
  night: nightTallySchema.optional(),
});
export type Tally = z.infer<typeof tallySchema>;

/** Most first. */
export function summed(counts: Counts): Counts {
  const sums = new Map<string, number>();
  for (const [name, count] of counts) sums.set(name, (sums.get(name) ?? 0) + count);
  return [...sums].filter(([, count]) => count > 0).sort((a, b) => b[1] - a[1]);
}

export const totalOf = (counts: Counts): number => counts.reduce((sum, [, count]) => sum + count, 0);

const fullRetinue = fullCrew - 1;

/** One crew's kills and its dead retainers. What the umpire takes away is no death. */
function deedsOf(
  seat: Seat,
  events: Event[],
  nameOf: (creature: string) => string,
): Pick<Voyage, 'kills' | 'lost'> {
  const [kills, lost]: [Counts, Counts] = [[], []];
  let retainers = fullRetinue;
  const change = (by: number) => (retainers = Math.max(0, Math.min(fullRetinue, retainers + by)));
  function lose(cause: string, count = 1): void {
    lost.push([cause, count]);
    change(-count);
  }
  for (const event of events) {
    if (event.type === 'sniped' || event.type === 'picked-off') {
      const fatal = event.type === 'picked-off' || event.result === 'killed';
      if (event.target === seat && fatal && event.whom !== 'hero') lose('Rival crews');
    }
    if (!('seat' in event) || event.seat !== seat) continue;
    switch (event.type) {
      case 'fired':
        if (event.outcome === 'killed') kills.push([nameOf(event.creature), 1]);
        break;
      case 'attacked':
        if (['killed', 'mauled'].includes(event.result) && (event.men > 0 || event.heroless))
          lose(nameOf(event.creature));
        break;
      case 'straw':
        if (event.cost === 'man' && (event.men > 0 || event.heroless)) lose('Temple traps');
        break;
      case 'salvaged':
        change(Number(event.found === 'castaway'));
        break;
      case 'overridden':
        if (event.what === 'men') change(event.now - event.was);
        if (event.what === 'hero') change(Number(event.now === 0) - Number(event.was === 0));
        break;
      case 'wiped-out':
        lose('Drowning', retainers);
        retainers = fullRetinue;
    }
  }
  return { kills: summed(kills), lost: summed(lost) };
}

const nightTallyOf = (setup: Setup, ending: State, events: Event[]): NightTally => ({
  twist: setup.twist ?? null,
  relics: setup.relics ?? { beasts: [], wrecks: [] },
  outfits: setup.crews.map(({ outfit }) => outfit ?? null),
  report: reportOf(setup, ending, events),
});

export function tallyOf(setup: Setup, ending: State, events: Event[]): Tally {
  const { places, winners } = rank(ending);
  const { fauna } = staticDataOf(setup);
  return {
    lagoon: setup.chart.name,
    turns: ending.turn,
    crews: ending.crews.map((crew, seat) => ({
      name: crew.name,
      colour: crew.colour,
      mark: crew.mark,
      place: places[seat] ?? places.length,
      won: winners.includes(seat),
      home: crew.status === 'escaped' ? retainersOf(crew) : null,
      veteransLost: (setup.crews[seat]?.veterans ?? 0) - (crew.veterans ?? 0),
      ...deedsOf(seat, events, (creature) => capital(speciesOf({ fauna }, creature).name)),
    })),
    ...(setup.crews.some(({ outfit }) => outfit) && { night: nightTallyOf(setup, ending, events) }),
  };
}
