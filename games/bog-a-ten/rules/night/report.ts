import { z } from 'zod';
import type { Seat } from '../../../../engine/game';
import { isChart, pointSchema } from '../chart/chart';
import type { Event } from '../events';
import { crewAt, type StaticData } from '../play';
import type { Setup } from '../setup';
import type { State } from '../state';
import { isPublished, publishedIds } from '../wildlife/creatures';
import { speciesOf } from '../wildlife/fauna';
import { some } from '../words/phrases';
import { launchOf } from './crew-perks';
import type { Named, Outfit } from './outfit';
import { beastId, staticDataOf } from './static-data';

const int = z.int();

const manSchema = z.object({
  name: z.string(),
  /** A man who `turned-back` was in a crew that gave up. One who is `shut-in` was still inside when the lagoon closed. */
  fate: z.enum(['escaped', 'survived', 'turned-back', 'shut-in', 'fell']),
  /** "a Tylosaur", "the Widowmaker", "a temple trap", "Ada's guns", "the sea" or "misadventure". */
  fell: z.object({ to: z.string(), turn: int }).nullable(),
  /** What he had a hand in killing: "a Tylosaur". */
  kills: z.array(z.string()),
  /** Whether he lived to see his crew take an idol, and whether he had to swim. */
  tookIdol: z.boolean(),
  swam: z.boolean(),
});

const crewSchema = z.object({
  /** None for a crew with no outfit. */
  men: z.array(manSchema),
  /** A launch is `lost` to a rival, or when it is shot to pieces on a beach. Null with no outfit. */
  launch: z.enum(['kept', 'wrecked', 'lost']).nullable(),
  /** What the seat's last crew held at the end, which may be a fresh one. */
  held: z.object({ idol: z.boolean(), red: int, black: int }),
  escaped: z.boolean(),
  shutIn: z.boolean(),
  /** The names of the wrecks that it looted, and of the named creatures that it killed. */
  looted: z.array(z.string()),
  slew: z.array(z.string()),
});

export const nightReportSchema = z.object({
  crews: z.array(crewSchema),
  /** Big creatures with no name that outlived a volley, the deadliest first, with the named men that each killed. */
  gotAway: z.array(
    z.object({ creature: z.enum(publishedIds), seat: int, kills: int, victims: z.array(z.string()) }),
  ),
  /** Named launches that sank, or were left adrift. With no map they have no place. */
  wrecksMade: z.array(z.object({ seat: int, name: z.string(), at: pointSchema.nullable() })),
  /** Places in the set-up's `relics`. */
  wrecksLooted: z.array(int),
  beastsSlain: z.array(int),
});
export type NightReport = z.infer<typeof nightReportSchema>;
export type CrewReport = NightReport['crews'][number];
export type ManReport = CrewReport['men'][number];

/** A creature with fewer hits is not remembered. */
const memorable = 20;

/** The named man whom an event kills in a seat, and what kills him. */
function deathIn(staticData: StaticData, ending: State, event: Event, seat: Seat): [Named, string] | null {
  if (!('fallen' in event) || !event.fallen || ('target' in event ? event.target : event.seat) !== seat)
    return null;
  if (event.type === 'attacked') return [event.fallen, some(speciesOf(staticData, event.creature))];
  return [
    event.fallen,
    event.type === 'straw' ? 'a temple trap' : `${crewAt(ending, event.seat).name}'s guns`,
  ];
}

function menOf(
  staticData: StaticData,
  outfit: Outfit,
  ending: State,
  events: Event[],
  seat: Seat,
): ManReport[] {
  const men = outfit.men.map(({ name }): ManReport => ({
    name,
    fate: 'survived',
    fell: null,
    kills: [],
    tookIdol: false,
    swam: false,
  }));
  let turn = 1;
  const living = () => men.filter(({ fell }) => !fell);
  const fall = (man: ManReport | undefined, to: string) =>
    man && Object.assign(man, { fate: 'fell', fell: { to, turn } });
  /** The umpire's count of the dead stands over the events'. */
  function settle(fallen: readonly number[]): void {
    for (const [place, man] of men.entries())
      if (!fallen.includes(place)) Object.assign(man, { fate: 'survived', fell: null });
      else if (!man.fell) fall(man, 'misadventure');
  }
  const befall = (all: ManReport[], what: Partial<ManReport>) =>
    all.forEach((man) => Object.assign(man, what));

  for (const event of events) {
    if (event.type === 'turn') turn = event.turn;
    if (event.type === 'shut-in' && event.seats.includes(seat)) befall(living(), { fate: 'shut-in' });
    const death = deathIn(staticData, ending, event, seat);
    if (death) fall(men[death[0].place], death[1]);
    if (!('seat' in event) || event.seat !== seat) continue;
    if (event.type === 'overridden' && event.dead) settle(event.dead);
    if (event.type === 'fired' && event.outcome === 'killed')
      for (const { place } of event.by ?? [])
        men[place]?.kills.push(some(speciesOf(staticData, event.creature)));
    if (event.type === 'idol') befall(living(), { tookIdol: true });
    if (event.type === 'sank' || event.type === 'abandoned') befall(living(), { swam: true });
    if (event.type === 'escaped') befall(living(), { fate: 'escaped' });
    if (event.type === 'gave-up') befall(living(), { fate: 'turned-back' });
    if (event.type === 'wiped-out') for (const man of living()) fall(man, 'the sea');
    if (event.type === 'gave-up' || event.type === 'wiped-out') break;
  }
  return men;
}

function gotAwayIn(staticData: StaticData, events: Event[]): NightReport['gotAway'] {
  const survivors: NightReport['gotAway'] = [];
  for (const event of events) {
    if (event.type !== 'attacked' && (event.type !== 'fired' || event.outcome !== 'driven-off')) continue;
    const { creature, seat } = event;
    const { hits, comes, undying } = speciesOf(staticData, creature);
    if (!isPublished(creature) || comes !== 'single' || undying || hits < memorable) continue;
    const kills = event.type === 'attacked' && ['killed', 'mauled'].includes(event.result);
    const victims = event.type === 'attacked' && event.fallen ? [event.fallen.name] : [];
    survivors.push({ creature, seat, kills: Number(kills), victims });
  }
  return survivors.sort((a, b) => b.victims.length - a.victims.length || b.kills - a.kills);
}

/** What a finished game leaves to the rest of its expedition. */
export function reportOf(setup: Setup, ending: State, events: Event[]): NightReport {
  const staticData = staticDataOf(setup);
  const wrecksMade = events.flatMap((event) => {
    const lost =
      (event.type === 'sank' || event.type === 'abandoned' || event.type === 'wiped-out') && event.wreck;
    return lost ? [{ seat: event.seat, name: lost.name, at: isChart(setup.chart) ? lost.at : null }] : [];
  });

  const crews = ending.crews.map((crew, seat): CrewReport => {
    const outfit = setup.crews[seat]?.outfit;
    const own = events.filter((event) => 'seat' in event && event.seat === seat);
    const end = own.find((event) => event.type === 'gave-up' || event.type === 'wiped-out');
    const isKept = end ? end.type === 'gave-up' && end.launch !== undefined : launchOf(crew) !== null;
    const fate = isKept ? 'kept' : wrecksMade.some((wreck) => wreck.seat === seat) ? 'wrecked' : 'lost';
    return {
      men: outfit ? menOf(staticData, outfit, ending, events, seat) : [],
      launch: outfit ? fate : null,
      held: { idol: crew.idol, ...crew.tokens },
      escaped: crew.status === 'escaped',
      shutIn: events.some((event) => event.type === 'shut-in' && event.seats.includes(seat)),
      looted: own.flatMap((event) =>
        event.type === 'plundered' ? (staticData.night?.wrecks[event.wreck]?.name ?? []) : [],
      ),
      slew: own.flatMap((event) =>
        event.type === 'bounty' ? speciesOf(staticData, event.creature).name : [],
      ),
    };
  });

  const { wrecks = [], beasts = [] } = setup.relics ?? {};
  return {
    crews,
    gotAway: gotAwayIn(staticData, events),
    // The umpire may have raised a launch again.
    wrecksMade: wrecksMade.filter(
      ({ seat }, i) =>
        crews[seat]?.launch === 'wrecked' && wrecksMade.findLastIndex((each) => each.seat === seat) === i,
    ),
    wrecksLooted: [...wrecks.keys()].filter((index) =>
      ending.plundered?.some(({ wreck }) => wreck === index),
    ),
    beastsSlain: [...beasts.keys()].filter((index) => ending.slain?.includes(beastId(index))),
  };
}
